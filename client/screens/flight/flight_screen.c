#include "client/screens/flight/flight_screen.h"

#include <stdio.h>

#include "client/flight/holds.h"
#include "client/flight/scenery.h"
#include "client/flight/soundscape.h"
#include "client/flight/subsystems.h"
#include "client/flight/targeting.h"
#include "client/hud/forces.h"
#include "client/screens/flight/vote_card.h"
#include "client/ui/announcements.h"

#define WORRYING_SILENCE_S 1.0

static bool can_boost(const Scene *scene)
{
    return scene != NULL && scene->own_ship != NULL && scene->rules->boost.thrust > 1 &&
           airframe_fuel(scene->own_ship->airframe) > 0;
}

static void fly(FlightScreen *flight, const Shell *shell)
{
    const Scene *scene = client_scene(flight->connection.client);
    PilotInput pilot = helm_hands_off(&flight->helm);
    if (flight_has_controls(flight) && scene != NULL && scene->own_ship != NULL) {
        flight->helm.has_holds =
            client_status(flight->connection.client)->protocol >= FIRST_PROTOCOL_WITH_HOLDS;
        targeting_update(&flight->helm, scene, input_pressed(&shell->input, ACTION_TARGET));
        subsystems_update(&flight->helm, scene, input_pressed(&shell->input, ACTION_AIM_AT));
        holds_update(&flight->helm, scene, &shell->input, shell->frame_s);
        flight->helm.disabled = scene->combat.disablement != NOT_DISABLED;
        pilot = helm_steer(&flight->helm, &shell->input, scene->own_ship->centre.orientation,
                           shell->frame_s);
    }
    flight->view.memory.boosting = pilot.boost && can_boost(scene);
    double *destruction = &flight->view.memory.self_destruct_share;
    *destruction = pilot.self_destruct
                       ? *destruction + shell->frame_s / (SELF_DESTRUCT_TICKS * TICK_SECONDS)
                       : 0;
    client_set_input(flight->connection.client, &pilot);
}

static void draw_banner(Ui *ui, Colour colour, const char *headline, const char *detail)
{
    const Vec2 at = {ui->canvas.size.x / 2, ui->canvas.size.y * 0.3};
    ui_announce(ui, at, (TextStyle){SIZE_HEADING, colour, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                "%s", headline);
    ui_announce(ui, vec2(at.x, at.y + 34), (TextStyle){16, COLOUR_TEXT, .align = ALIGN_CENTRE},
                "%s", detail);
}

Holdup flight_holdup(const FlightScreen *flight)
{
    const Client *client = flight->connection.client;
    const ClientStatus *status = client_status(client);
    if (status->state == CLIENT_RECONNECTING) {
        return (Holdup){"Reconnecting…", status->reason_text, COLOUR_WARNING};
    }
    if (status->state == CLIENT_CONNECTING) {
        return (Holdup){flight->address[0] != '\0' ? "Connecting…" : NULL, flight->address,
                        COLOUR_ACCENT};
    }
    const bool silent = client_statistics(client).silence_s > WORRYING_SILENCE_S;
    return silent ? (Holdup){"No word from the server", "", COLOUR_WARNING}
                  : flight_pause_holdup(flight);
}

/* The menu would cover it, and so says the same itself. */
static void draw_holdup(const FlightScreen *flight, Ui *ui)
{
    const Holdup holdup = flight_holdup(flight);
    if (holdup.headline != NULL && !flight->shows_menu) {
        draw_banner(ui, holdup.colour, holdup.headline, holdup.detail);
    }
}

static void draw_pilots_hud(FlightScreen *flight, Shell *shell, const HudView *view)
{
    Ui *ui = &shell->ui;
    const CraftLook look = scene_craft_look(view->scene, view->scene->own_ship);
    if (flight->shows_forces) {
        forces_draw(ui, view->camera, &look, flight->velocity);
    }
    hud_draw_markers(ui, view);
    hud_draw_instruments(ui, view);
    hud_draw_target(ui, view, &shell->portraits);
    if (flight_has_controls(flight)) {
        flight_draw_hints(flight, shell, view);
        soundscape_cockpit(&shell->audio, view->scene, view->memory->boosting, &flight->heard);
        flight->heard = view->scene->combat;
        if (view->course->hazard != HAZARD_NONE) {
            audio_warn(&shell->audio, SOUND_COLLISION_ALARM, 1);
        } else if (hud_urges_caution(view->scene)) {
            audio_warn(&shell->audio,
                       hud_is_out_of_bounds(view->scene) ? SOUND_CAUTION : SOUND_LOW_FUEL, 1);
        }
    }
}

static void draw_hud(FlightScreen *flight, Shell *shell, const Scene *scene)
{
    Ui *ui = &shell->ui;
    const Client *client = flight->connection.client;
    const ClientStatus *status = client_status(client);
    const Course course =
        scene->own_ship != NULL ? course_predict(scene, &flight->helm) : (Course){.goal = NULL};
    if (course.hazard == HAZARD_GROUND) {
        holds_rescue(&flight->helm, scene);
    }
    const HudView view = {scene,         client_roster(client), &flight->view.camera,
                          &flight->helm, &flight->view.memory,  &course};
    if (scene->own_ship != NULL) {
        draw_pilots_hud(flight, shell, &view);
    } else if (status->seat == NO_SEAT) {
        hud_draw_watched(ui, &view, flight->watcher.free ? NO_SEAT : flight->watcher.followed);
        flight_draw_hints(flight, shell, &view);
    }
    flight_mode_frame(flight, shell, &view);
    feedback_draw(&flight->feedback, &flight->view, shell, scene);
    if (!flight_is_practice(flight)) {
        hud_draw_score(ui, view.roster, status->seat);
    } else if (flight->test_flight && !flight->shows_network) {
        flight_draw_readout(flight, ui);
    }
    if (!status->encrypted) {
        ui_announce(ui, vec2(MARGIN + TEXT_PLATE_MARGIN, 2 * MARGIN),
                    (TextStyle){SIZE_BODY, .colour = COLOUR_WARNING}, "Not encrypted");
    }
    draw_holdup(flight, ui);
    ui->inert = !flight_has_controls(flight);
    flight->view.awaits_ready =
        status->bulletin.awaits_ready && status->bulletin.unready[0] != '\0';
    flight->view.is_practice = flight_is_practice(flight);
    flight->view.has_people = flight_has_people(flight);
    match_view_draw_panels(&flight->view, shell, scene, view.roster, status->seat,
                           status->server_name);
    ui->inert = false;
    flight_bulletin_frame(flight, ui);
}

static Camera watch(FlightScreen *flight, const Shell *shell, const Scene *scene)
{
    const bool steers = flight_has_controls(flight) && !feedback_shows_death(&flight->feedback);
    const Input *input = steers ? &shell->input : NULL;
    const SeatId before = flight->watcher.followed;
    flight->watcher.field_of_view = shell->preferences.field_of_view * DEGREE;
    flight->view.magnification = 1;
    const Camera camera =
        watcher_update(&flight->watcher, scene, client_roster(flight->connection.client), input,
                       input != NULL ? helm_look(input, shell->frame_s) : vec2(0, 0),
                       shell->frame_s, shell->ui.canvas.size);
    if (flight->watcher.followed != before) {
        client_follow(flight->connection.client, flight->watcher.followed);
    }
    flight->velocity = flight->watcher.velocity;
    flight->alive = false;
    return camera;
}

static void show_match(FlightScreen *flight, Shell *shell, const Scene *scene, double frame_s)
{
    Client *client = flight->connection.client;
    const SeatId own = client_status(client)->seat;
    const Camera camera = own == NO_SEAT || flight_sits_out(flight, scene)
                              ? watch(flight, shell, scene)
                              : flight_move_camera(flight, shell, scene, frame_s);
    flight->view.refits_at_once = flight_refits_at_once(flight);
    for (ClientEvent event; client_next_event(client, &event);) {
        chat_box_hear(&flight->chat, &shell->ui, &event);
        if (!flight->chat.open || event.type != CLIENT_EVENT_NOTICE) {
            match_view_take_event(&flight->view, shell, &event, client_roster(client), own);
        }
        if (own != NO_SEAT) {
            feedback_take_event(&flight->feedback, &flight->view, &shell->ui, &event, scene,
                                client_roster(client), own);
        }
    }
    match_view_show(&flight->view, shell, scene, camera, flight->velocity, frame_s);
    flight_stage_cockpit(flight, shell, scene);
    if (own != NO_SEAT) {
        shell->ui.inert = !flight_has_controls(flight);
        feedback_frame(&flight->feedback, &flight->view, shell, scene, frame_s);
        shell->ui.inert = false;
    } else {
        feedback_free(&flight->feedback);
    }
    draw_hud(flight, shell, scene);
}

static void show_waiting(FlightScreen *flight, Shell *shell)
{
    const Camera camera =
        camera_create(VEC3_ZERO, QUAT_IDENTITY, 60 * DEGREE, shell->ui.canvas.size);
    shell_begin_stage(shell, &camera);
    flight->alive = false;
    draw_holdup(flight, &shell->ui);
}

static void open_pilot_ships(FlightScreen *flight, SeatId seat)
{
    pilot_ships_open(&flight->view.ships, seat);
    flight->view.ships.hosts = flight->connection.host != NULL;
}

/* These two return whether they are on the screen, or are about to be. */
static bool show_people(FlightScreen *flight, Ui *ui)
{
    PeoplePanel *people = &flight->people;
    if (!flight_has_people(flight)) {
        people->open = false;
    } else if (people->open) {
        const SeatId seat = people_panel_frame(people, ui, flight->connection.client);
        if (seat != NO_SEAT) {
            open_pilot_ships(flight, seat);
        }
        return true;
    } else if (!flight->view.ships.open && ui_key(ui, ACTION_PEOPLE)) {
        people_panel_open(people);
    }
    return people->open;
}

static bool show_pilot_ships(FlightScreen *flight, Shell *shell)
{
    Client *client = flight->connection.client;
    const Scene *scene = client_scene(client);
    PilotShips *ships = &flight->view.ships;
    if (scene == NULL) {
        ships->open = false;
    } else if (ships->open) {
        pilot_ships_frame(ships, shell, scene, client_roster(client), client_status(client)->seat);
        return true;
    } else if (ui_key(&shell->ui, ACTION_SHARE)) {
        open_pilot_ships(flight, flight->alive ? flight->helm.target : flight->watcher.followed);
    }
    return ships->open;
}

/* Draws what opens over the flight, and obeys the keys that open it. */
static Route show_overlays(FlightScreen *flight, Shell *shell)
{
    Ui *ui = &shell->ui;
    if (flight->shows_network) {
        network_graph_draw(&flight->graph, ui, vec2(MARGIN, 84));
    }
    vote_card_frame(ui, flight->connection.client, flight_has_controls(flight));
    if (flight->shows_menu) {
        return flight_menu_frame(flight, shell);
    }
    if (flight->chat.open) {
        chat_box_frame(&flight->chat, ui, flight->connection.client);
        return ROUTE_STAY;
    }
    if (show_people(flight, ui) || show_pilot_ships(flight, shell)) {
        return ROUTE_STAY;
    }
    if (flight->shows_keys) {
        flight_draw_keys(flight, ui);
        flight->shows_keys = !ui_command(ui, ACTION_BACK, "Close") || ui_key(ui, ACTION_MENU);
    }
    chat_box_obey_keys(&flight->chat, ui, flight->connection.client);
    flight->shows_menu = (ui_key(ui, ACTION_MENU) && !flight->shows_keys) || ui->input->focus_lost;
    shell->preferences.cockpit ^= flight->alive && ui_key(ui, ACTION_CAMERA);
    flight->menu_selected = 0;
    flight->shows_keys = (flight->shows_keys ^ ui_key(ui, ACTION_HELP)) &&
                         !ui_key(ui, ACTION_MENU) && !flight->chat.open;
    flight->shows_forces ^= ui_key(ui, ACTION_FORCES);
    flight->shows_network ^= ui_key(ui, ACTION_NETWORK);
    return ui_key(ui, ACTION_TEST_FLIGHT) ? flight_way_to_builder(flight) : ROUTE_STAY;
}

Route flight_screen_frame(FlightScreen *flight, Shell *shell, Error *error)
{
    Client *client = flight->connection.client;
    const double frame_s = flight_is_paused(flight) ? 0 : shell->frame_s;
    flight->building_until_s = 0;
    client_share_ship(client, shell->preferences.shares_ship);
    fly(flight, shell);
    uplink_update(&flight->connection, shell->ui.time_s, frame_s);
    invitation_update(&flight->invitation, &flight->view.feed, &shell->ui);
    const NetStatistics statistics = client_statistics(client);
    network_graph_record(&flight->graph, &statistics, shell->ui.time_s);

    const ClientStatus *status = client_status(client);
    const Scene *scene = client_scene(client);
    if (scene != NULL) {
        const bool stands = scene->tick == (double)status->bulletin.pause_tick;
        show_match(flight, shell, scene, stands ? 0 : frame_s);
        if (flight->address[0] != '\0') {
            preferences_remember_server(&shell->preferences, flight->address, status->server_name);
            flight_note_key(flight, shell);
        }
        snprintf(shell->title, sizeof shell->title, "%s — Dogfight",
                 flight->shows_menu    ? "Menu"
                 : flight->chat.open   ? "Chat"
                 : flight->people.open ? "People"
                                       : status->server_name);
    } else {
        show_waiting(flight, shell);
    }
    if (status->state == CLIENT_ENDED) {
        flight_explain_failure(flight, shell, error);
        return ROUTE_FAILED;
    }
    const Route route = flight->halted ? ROUTE_STAY : show_overlays(flight, shell);
    shell->captures_pointer = scene != NULL && flight_has_controls(flight);
    return route;
}
