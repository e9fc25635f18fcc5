/* Runs a lesson in the real flight screen and the real builder, and moves between lessons. */
#include "client/screens/screens.h"

#define TOO_SOON_SHOWN_S 4.0

enum {
    FIRST_MATCH_SHIPS = 3 /* the player's, and the two that the first fight's moral promises */
};

static void launch(Screens *screens, const Shell *shell, uint32_t step)
{
    School *school = &screens->school;
    FlightScreen *flight = &screens->flight;
    const Lesson *lesson = &LESSONS[school->lesson];
    Design ship;
    if (school->lesson == LESSON_FIRST_SHIP) {
        ship = screens->builder.document.editor.design;
    } else {
        grounds_trainer(&ship);
    }
    flight_screen_leave(flight);
    const ServerDef server = grounds_server(lesson);
    flight_play_locally(flight, &server,
                        &(ClientDef){shell->preferences.name, &ship, .team = TEAM_ORANGE});
    flight->in_school = flight->view.memory.instructed = true;
    instructor_begin(&school->instructor, lesson, step, school->seed,
                     flight->connection.host->server, &ship);
    school->seed = random_scramble(school->seed + 1);
    screens->current = SCREEN_FLIGHT;
}

/* Whatever the builder had open is set aside, as for any other ship. */
static void open_workshop(Screens *screens, Shell *shell)
{
    flight_screen_leave(&screens->flight);
    shell->to_build = ship_source("");
    screens_open_builder(screens, shell, NULL, &(Error){""}); /* with no source it cannot fail */
    Design design;
    first_ship_unfinished(&design);
    builder_screen_adopt(&screens->builder, &shell->ui, &design);
}

void screens_open_lesson(Screens *screens, Shell *shell, LessonId lesson)
{
    screens->school = (School){true, lesson, .seed = screens->school.seed};
    if (!id_set_has(&shell->preferences.passed_lessons, LESSONS[lesson].id)) {
        shell->preferences.knows_of_school = false; /* so the menu offers to go on */
    }
    if (lesson == LESSON_FIRST_SHIP) {
        open_workshop(screens, shell);
    } else {
        launch(screens, shell, 0);
    }
}

static Route fly(Screens *screens, Shell *shell, Error *error)
{
    School *school = &screens->school;
    FlightScreen *flight = &screens->flight;
    flight->halted = school->recess != RECESS_NONE;
    footprints_add(&shell->ui.panels, school->card); /* drawn last, but first in its place */
    const Route route = flight_screen_frame(flight, shell, error);
    const Scene *scene = client_scene(flight->connection.client);
    if (route != ROUTE_STAY || scene == NULL || flight_is_paused(flight)) {
        return route;
    }
    const Ruling ruling = instructor_follow(&school->instructor, flight->connection.host->server,
                                            scene, &flight->helm, shell->frame_s);
    if (!flight->view.shows_map) {
        school_draw_in_flight(school, shell, &flight->view.camera, &flight->helm);
    }
    if (school_take_ruling(school, shell, ruling)) {
        launch(screens, shell, instructor_checkpoint(&school->instructor));
    } else if (school->lesson == LESSON_FIRST_SHIP && ui_key(&shell->ui, ACTION_TEST_FLIGHT)) {
        flight_screen_leave(flight);
        screens->current = SCREEN_BUILDER;
    }
    return ROUTE_STAY;
}

static void show_idle_builder(Screens *screens, Shell *shell)
{
    const Input attended = shell->input;
    shell->input = (Input){.controls = attended.controls, .fresh_key = NO_KEY};
    builder_screen_frame(&screens->builder, shell);
    shell->input = attended;
}

static void build(Screens *screens, Shell *shell)
{
    School *school = &screens->school;
    BuilderScreen *builder = &screens->builder;
    Ui *ui = &shell->ui;
    ui->pointer_covered |= rect_contains(school->card, shell->input.pointer);
    const Route route = builder_screen_frame(builder, shell);
    const Camera camera = orbit_camera_view(&builder->shown_orbit, ui->canvas.size);
    const BuildingAdvice advice = first_ship_advise(&builder->document.editor.design,
                                                    &builder->appraisal, &builder->brush, &camera);
    if (builder->dialog == DIALOG_NONE) {
        school_draw_in_builder(school, shell, &camera, &advice, builder_view_area(ui));
    }
    if (route == ROUTE_BACK) {
        school_open_recess(school, RECESS_PAUSED);
    } else if (route == ROUTE_TEST_FLIGHT && first_ship_is_ready(&advice)) {
        launch(screens, shell, 0);
    } else if (route == ROUTE_TEST_FLIGHT) {
        school->too_soon_s = ui->time_s + TOO_SOON_SHOWN_S;
    }
}

static void set_up_first_match(MatchSetup *match)
{
    match->mode = MODE_DEATHMATCH;
    match->ship_class = CLASS_LIGHT;
    match->ships = FIRST_MATCH_SHIPS;
    match->bot_skill = BOT_EASY;
    match->bot_ships = BOT_SHIPS_STOCK;
}

/* Returns what is left for the caller to follow. */
static Route follow(Screens *screens, Shell *shell, Route route)
{
    const LessonId next = screens->school.lesson + (route == ROUTE_NEXT_LESSON);
    if (route == ROUTE_STAY || route == ROUTE_FAILED || route == ROUTE_QUIT) {
        return route;
    }
    if ((route == ROUTE_RESTART || route == ROUTE_NEXT_LESSON) && next < LESSON_COUNT) {
        screens_open_lesson(screens, shell, next);
        return ROUTE_STAY;
    }
    shell->preferences.knows_of_school |= next == LESSON_COUNT; /* the last was skipped */
    flight_screen_leave(&screens->flight);
    screens_open_menu(screens);
    if (route == ROUTE_PLAY_BOTS) {
        set_up_first_match(&shell->preferences.match);
        match_dialog_open(&screens->menu.match, shell, false);
    } else if (route == ROUTE_JOIN) {
        join_dialog_open(&screens->menu.join, shell);
    }
    return route == ROUTE_BUILDER ? route : ROUTE_STAY;
}

Route screens_lesson_frame(Screens *screens, Shell *shell, Error *error)
{
    const bool in_recess = screens->school.recess != RECESS_NONE;
    Route route = ROUTE_STAY;
    if (screens->current == SCREEN_FLIGHT) {
        route = fly(screens, shell, error);
    } else {
        (in_recess ? show_idle_builder : build)(screens, shell);
    }
    if (in_recess && route == ROUTE_STAY) {
        route = school_recess_frame(&screens->school, shell);
    }
    return follow(screens, shell, route);
}
