#include "client/screens/screens.h"
#include "protocol/files/ship_file.h"
#include "shared/game/system.h"
#include "shared/math/random.h"
#include "tests/client/screens/frames.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

enum {
    SKIES = 400,
    MOST_FRAMES_TO_SPAWN = 600,
};

static const Scene *fly_until_spawned(FlightScreen *flight, Shell *shell)
{
    ck_assert(ship_file_load("fighter", &shell->ship, &(Error){""}));
    flight_screen_test(flight, shell, &shell->ship);
    for (int frame = 0; !flight->alive; frame++) {
        ck_assert_int_lt(frame, MOST_FRAMES_TO_SPAWN);
        ui_begin(&shell->ui, PIXELS, frame * TICK_SECONDS);
        ck_assert_int_eq(flight_screen_frame(flight, shell, &(Error){""}), ROUTE_STAY);
    }
    return client_scene(flight->connection.client);
}

static double power_of_ten(Random *random, double least, double most)
{
    return pow(10, random_between(random, least, most));
}

static Vec3 any_vector(Random *random, double most_power)
{
    return vec3_scale(random_direction(random), power_of_ten(random, -3, most_power));
}

/* Anywhere in the ranges that a welcome may give, and often exactly where something else is. */
static Planet odd_planet(Random *random, const Vec3 *places, uint32_t place_count)
{
    const uint32_t place = random_below(random, 2 * place_count);
    Planet planet;
    planet.position = place < place_count ? places[place] : any_vector(random, 12);
    planet.velocity = any_vector(random, 7);
    planet.mass = power_of_ten(random, -9, 31);
    planet.radius = power_of_ten(random, -6, 9);
    return planet;
}

static void draw(FlightScreen *flight, Shell *shell, const Scene *scene)
{
    Ui *ui = &shell->ui;
    ui_begin(ui, PIXELS, ui->time_s + TICK_SECONDS);
    const Camera camera = flight_move_camera(flight, shell, scene, TICK_SECONDS);
    match_view_show(&flight->view, shell, scene, camera, VEC3_ZERO, TICK_SECONDS);
    const Course course = course_predict(scene, &flight->helm);
    const HudView view = {scene,
                          client_roster(flight->connection.client),
                          &flight->view.camera,
                          &flight->helm,
                          &flight->view.memory,
                          &course};
    hud_draw_markers(ui, &view);
    hud_draw_instruments(ui, &view);
    hud_draw_map(ui, scene, view.roster);
}

static bool all_finite(const void *floats, size_t size)
{
    bool finite = true;
    for (size_t i = 0; i < size / sizeof(float); i++) {
        finite &= isfinite(((const float *)floats)[i]) != 0;
    }
    return finite;
}

#define LIST_IS_FINITE(list) all_finite((list).items, (list).count * sizeof *(list).items)

START_TEST(any_sky_that_a_server_may_send_can_be_drawn)
{
    Shell *shell = open_shell();
    FlightScreen *flight = memory_allocate(1, sizeof *flight);
    Scene scene = *fly_until_spawned(flight, shell);
    const Vec3 places[] = {VEC3_ZERO, scene.own_ship->centre.position,
                           flight->view.camera.position};
    for (uint32_t seed = 0; seed < SKIES; seed++) {
        Random random = {seed};
        scene.planet_count = 1 + seed % SYSTEM_MAX_PLANETS;
        Planet *planets = memory_allocate(scene.planet_count, sizeof *planets);
        for (uint32_t i = 0; i < scene.planet_count; i++) {
            planets[i] = odd_planet(&random, places, COUNT_OF(places));
        }
        scene.planets = planets;
        draw(flight, shell, &scene);

        const Stage *stage = &shell->stage;
        ck_assert_uint_eq(stage->globes.count, scene.planet_count - 1);
        ck_assert_msg(isfinite(vec3_dot(stage->fill_light, stage->fill_direction)), "sky %u", seed);
        ck_assert_msg(LIST_IS_FINITE(stage->glows), "sky %u", seed);
        ck_assert_msg(LIST_IS_FINITE(stage->shadows), "sky %u", seed);
        for (int model = 0; model < MODEL_COUNT; model++) {
            ck_assert_msg(LIST_IS_FINITE(stage->solids[model]), "sky %u", seed);
        }
        ck_assert_msg(LIST_IS_FINITE(shell->ui.canvas.shapes), "sky %u", seed);
        free(planets);
    }
    flight_screen_leave(flight);
    free(flight);
    close_shell(shell);
}

START_TEST(a_host_is_not_advised_to_try_what_has_just_failed)
{
    Invitation invitation = {.best = address_ipv4(0xC0A80002, DEFAULT_PORT)};
    assert_contains(invitation_advice(&invitation), "box ticked");
    invitation.report.router.kind = NEWS_BAD;
    assert_contains(invitation_advice(&invitation), "with a hub, or forward");
    invitation.report.hub.kind = NEWS_BAD;
    assert_contains(invitation_advice(&invitation), "with another hub, or forward");
}

START_TEST(a_death_that_comes_before_the_roster_is_not_told)
{
    Shell *shell = open_shell();
    MatchView *view = memory_allocate(1, sizeof *view);
    RosterEntry seats[2] = {0};
    const Roster roster = {.seats = seats, .seat_count = 2};
    const ClientEvent death = {CLIENT_EVENT_DEATH, .seat = NO_SEAT, .victim = 1,
                               .cause = DEATH_CRASH};
    match_view_take_event(view, shell, &death, roster, 0);
    ck_assert_str_eq(view->feed.lines[0].text, "");
    seats[1] = (RosterEntry){.present = true, .name = "Ada"};
    match_view_take_event(view, shell, &death, roster, 0);
    ck_assert_str_eq(view->feed.lines[0].text, "Ada crashed");
    particles_free(&view->particles);
    free(view);
    close_shell(shell);
}

START_TEST(the_end_of_a_disabled_ship_names_who_disabled_it)
{
    Shell *shell = open_shell();
    MatchView *view = memory_allocate(1, sizeof *view);
    const RosterEntry seats[] = {{.present = true, .name = "Ada"}, {.present = true, .name = "Bo"}};
    const Roster roster = {.seats = seats, .seat_count = 2};
    ClientEvent death = {CLIENT_EVENT_DEATH, .seat = 1, .victim = 0, .cause = DEATH_DISABLED};
    match_view_take_event(view, shell, &death, roster, 0);
    ck_assert_str_eq(view->feed.lines[0].text, "Bo disabled Ada");
    ck_assert_str_eq(view->fate, "Disabled by Bo");
    ClientEvent scuttling = death;
    scuttling.cause = DEATH_SELF_DESTRUCT;
    match_view_take_event(view, shell, &scuttling, roster, 1);
    ck_assert_str_eq(view->feed.lines[0].text, "Bo finished off Ada");
    scuttling.seat = death.seat = NO_SEAT;
    match_view_take_event(view, shell, &scuttling, roster, 1);
    ck_assert_str_eq(view->feed.lines[0].text, "Ada self-destructed");
    match_view_take_event(view, shell, &death, roster, 0);
    ck_assert_str_eq(view->feed.lines[0].text, "Ada abandoned ship");
    ck_assert_str_eq(view->fate, "You abandoned ship");
    particles_free(&view->particles);
    free(view);
    close_shell(shell);
}

START_TEST(the_list_of_keys_has_nothing_that_classic_rules_lack)
{
    const Rules sets[] = {rules_classic(), rules_standard()};
    for (int standard = 0; standard < 2; standard++) {
        const Rules *rules = &sets[standard];
        ck_assert(flight_suit_key(&(KeyHint){.first = ACTION_BOOST}, rules) == standard);
        ck_assert(flight_suit_key(&(KeyHint){.first = ACTION_FIRE_SECOND}, rules) == standard);
        KeyHint fire = {"Fire the first group", .first = ACTION_FIRE};
        KeyHint eject = {"Eject", .first = ACTION_SELF_DESTRUCT};
        ck_assert(flight_suit_key(&fire, rules) && flight_suit_key(&eject, rules));
        ck_assert_str_eq(fire.meaning, standard ? "Fire the first group" : "Fire");
        ck_assert_str_eq(eject.meaning, standard ? "Eject" : "Hold to self-destruct");
    }
}

/* Until the fight is on, in a ship of that many parts. */
static void await_ship(Screens *screens, Shell *shell, uint32_t part_count)
{
    for (int frame = 0;; frame++) {
        ck_assert_int_lt(frame, MOST_FRAMES_TO_SPAWN);
        run_frame(screens, shell);
        const Scene *scene = client_scene(screens->flight.connection.client);
        if (scene != NULL && scene->round.stage > 0 && scene->own_ship != NULL &&
            scene->own_ship->airframe->blueprint->part_count == part_count) {
            return;
        }
    }
}

START_TEST(a_ship_is_rebuilt_between_waves_within_the_limit_and_the_salvage)
{
    Shell *shell = open_shell();
    Screens *screens = memory_allocate(1, sizeof *screens);
    const FilePath folder = path_format("%s", scratch_folder());
    shell->hangar = hangar_at(&folder);
    shell->preferences.match = (MatchSetup){MODE_SURVIVAL, .ship_class = CLASS_LIGHT};
    Design dearer;
    ck_assert(ship_file_load("kestrel", &shell->ship, &(Error){""}) &&
              ship_file_load("condor", &dearer, &(Error){""}));
    screens_open_match(screens, shell);
    await_ship(screens, shell, shell->ship.part_count);

    Editor *editor = &screens->builder.document.editor;
    tap(screens, shell, GLFW_KEY_F5);
    ck_assert(screens->current == SCREEN_BUILDER &&
              design_same_parts(&editor->design, &shell->ship));
    editor_replace_parts(editor, &dearer);
    tap(screens, shell, GLFW_KEY_F5);
    ck_assert(screens->current == SCREEN_BUILDER);
    assert_contains(screens->builder.message.message, "500");
    tap(screens, shell, GLFW_KEY_ENTER);
    tap(screens, shell, GLFW_KEY_ESCAPE);
    ck_assert(screens->current == SCREEN_FLIGHT && !shell->has_stand_in);

    ((World *)server_world(screens->flight.connection.host->server))->raid.salvage = 1000;
    for (int frame = 0; flight_limits(&screens->flight).max_cost != 1500; frame++) {
        ck_assert_int_lt(frame, MOST_FRAMES_TO_SPAWN);
        run_frame(screens, shell);
    }
    tap(screens, shell, GLFW_KEY_F5);
    editor_replace_parts(editor, &dearer);
    tap(screens, shell, GLFW_KEY_F5);
    await_ship(screens, shell, dearer.part_count);
    screens_free(screens);
    free(screens);
    close_shell(shell);
}

TEST_MAIN(a_ship_is_rebuilt_between_waves_within_the_limit_and_the_salvage,
          the_list_of_keys_has_nothing_that_classic_rules_lack,
          the_end_of_a_disabled_ship_names_who_disabled_it,
          a_death_that_comes_before_the_roster_is_not_told,
          a_host_is_not_advised_to_try_what_has_just_failed,
          any_sky_that_a_server_may_send_can_be_drawn)
