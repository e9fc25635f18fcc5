#include "client/screens/flight_screen.h"

#include <stdio.h>

#include "client/flight/scenery.h"
#include "client/flight/targeting.h"
#include "client/hud/forces.h"

#define WRECK_SLOWING_S 1.5
#define WRECK_VIEW_RADIUS 22.0 /* m: the camera backs off as if from a ship this large */
#define CAMERA_CLEARANCE 3.0   /* m above a planet */
#define WORRYING_SILENCE_S 1.0
#define FEED_WIDTH 420.0

static void choose_target(Helm *helm, const Scene *scene, const Input *input)
{
    const bool lost = scene_enemy(scene, helm->target) == NULL;
    if (lost || input_pressed(input, ACTION_TARGET)) {
        helm->matching &= !lost;
        helm->target =
            targeting_choose(scene, quat_rotate(helm->sight, VEC3_FORWARD), helm->target);
    }
}

static void fly(FlightScreen *flight, const Shell *shell)
{
    const Scene *scene = client_scene(flight->connection.client);
    PilotInput pilot = helm_hands_off(&flight->helm);
    if (!flight->shows_menu && scene != NULL && scene->own_ship != NULL) {
        choose_target(&flight->helm, scene, &shell->input);
        pilot = helm_steer(&flight->helm, &shell->input, scene->own_ship->centre.orientation,
                           shell->frame_s);
    }
    double *destruction = &flight->memory.self_destruct_share;
    *destruction = pilot.self_destruct
                       ? *destruction + shell->frame_s / (SELF_DESTRUCT_TICKS * TICK_SECONDS)
                       : 0;
    client_set_input(flight->connection.client, &pilot);
}

static void track_ship(FlightScreen *flight, const SceneCraft *ship)
{
    const bool new_life = !flight->alive || ship->generation != flight->generation;
    if (new_life) {
        helm_align(&flight->helm, ship->centre.orientation);
        flight->generation = ship->generation;
        flight->fate[0] = '\0';
    }
    const Vec3 force = airframe_wrench(ship->airframe, ship->throttles).force;
    flight->velocity = ship->centre.velocity;
    flight->subject = (ChaseSubject){
        .position = ship->centre.position,
        .acceleration =
            quat_rotate(ship->centre.orientation, vec3_scale(force, 1 / ship->airframe->mass.mass)),
        .heading = flight->helm.sight,
        .radius = ship->airframe->radius,
    };
    if (new_life) {
        const double zoom = flight->chase.zoom;
        flight->chase = chase_camera_create(&flight->subject);
        flight->chase.zoom = zoom > 0 ? zoom : flight->chase.zoom;
    }
}

static void track_wreck(FlightScreen *flight, double frame_s)
{
    ChaseSubject *subject = &flight->subject;
    flight->velocity = vec3_scale(flight->velocity, 1 - easing_share(frame_s, WRECK_SLOWING_S));
    subject->position = vec3_add_scaled(subject->position, flight->velocity, frame_s);
    subject->acceleration = VEC3_ZERO;
    subject->radius = scalar_max(subject->radius, WRECK_VIEW_RADIUS);
}

static Vec3 above_ground(const Scene *scene, Vec3 position)
{
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        const Planet *planet = &scene->planets[i];
        const Vec3 offset = vec3_sub(position, planet->position);
        const double lift = planet->radius + CAMERA_CLEARANCE - vec3_length(offset);
        position =
            vec3_add_scaled(position, vec3_normalize_or(offset, VEC3_UP), scalar_max(lift, 0));
    }
    return position;
}

static Camera move_camera(FlightScreen *flight, const Shell *shell, const Scene *scene,
                          double frame_s)
{
    const Input *input = &shell->input;
    if (scene->own_ship != NULL) {
        track_ship(flight, scene->own_ship);
    } else {
        track_wreck(flight, frame_s);
    }
    flight->alive = scene->own_ship != NULL;
    if (!flight->shows_menu && (!flight->alive || input_held(input, ACTION_LOOK_AROUND))) {
        chase_camera_swing(&flight->chase, helm_look(input, frame_s));
    } else {
        chase_camera_settle(&flight->chase, frame_s);
    }
    chase_camera_zoom(&flight->chase, flight->shows_menu ? 0 : input->wheel);
    chase_camera_follow(&flight->chase, &flight->subject, frame_s);
    Camera camera = chase_camera_view(&flight->chase, shell->ui.canvas.size);
    camera.position = above_ground(scene, camera.position);
    return camera;
}

static void draw_banner(Ui *ui, Colour colour, const char *headline, const char *detail)
{
    const Vec2 at = {ui->canvas.size.x / 2, ui->canvas.size.y * 0.3};
    text_at(&ui->canvas, at,
            (TextStyle){SIZE_HEADING, colour, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true}, "%s",
            headline);
    text_at(&ui->canvas, vec2(at.x, at.y + 34),
            (TextStyle){16, COLOUR_TEXT, ALIGN_CENTRE, .shadow = true}, "%s", detail);
}

static void draw_hud(FlightScreen *flight, Ui *ui, const Scene *scene, const Camera *camera)
{
    const Client *client = flight->connection.client;
    const HudView view = {scene, client_roster(client), camera, &flight->helm, &flight->memory};
    if (scene->own_ship != NULL) {
        const CraftLook look = scene_craft_look(scene->own_ship);
        if (flight->shows_forces) {
            forces_draw(ui, camera, &look, flight->velocity);
        }
        hud_draw_markers(ui, &view);
        hud_draw_instruments(ui, &view);
    } else {
        char countdown[32];
        snprintf(countdown, sizeof countdown, "Next life in %.0f",
                 scalar_max(ceil(scene->respawn_s), 1));
        draw_banner(ui, COLOUR_DANGER, flight->fate, countdown);
    }
    if (!flight->test_flight) {
        hud_draw_score(ui, view.roster, client_status(client)->seat);
    }
    if (client_statistics(client).silence_s > WORRYING_SILENCE_S) {
        text_at(&ui->canvas, vec2(ui->canvas.size.x / 2, 40),
                (TextStyle){SIZE_LARGE, COLOUR_WARNING, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true},
                "No word from the server");
    }
    flight_draw_hints(flight, ui);
    feed_draw(&flight->feed, ui,
              (Rect){ui->canvas.size.x - MARGIN - FEED_WIDTH, MARGIN, FEED_WIDTH, 0}, ALIGN_RIGHT);
}

static void show_match(FlightScreen *flight, Shell *shell, const Scene *scene, double frame_s)
{
    const Camera camera = move_camera(flight, shell, scene, frame_s);
    flight->flown_s += frame_s;
    shell_begin_stage(shell, &camera);
    scenery_stage(&shell->stage, scene, flight->velocity, flight->flown_s);
    particles_stage(&flight->particles, &shell->stage);
    draw_hud(flight, &shell->ui, scene, &camera);
}

static void show_waiting(FlightScreen *flight, Shell *shell, const ClientStatus *status)
{
    const Camera camera =
        camera_create(VEC3_ZERO, QUAT_IDENTITY, 60 * DEGREE, shell->ui.canvas.size);
    shell_begin_stage(shell, &camera);
    flight->alive = false;
    if (status->state == CLIENT_RECONNECTING) {
        draw_banner(&shell->ui, COLOUR_WARNING, "Reconnecting…", status->reason_text);
    } else if (flight->address[0] != '\0') {
        draw_banner(&shell->ui, COLOUR_ACCENT, "Connecting…", flight->address);
    }
}

/* Draws what opens over the flight, and obeys the keys that open it. */
static Route show_overlays(FlightScreen *flight, Shell *shell)
{
    Ui *ui = &shell->ui;
    const Client *client = flight->connection.client;
    if (flight->shows_network) {
        network_graph_draw(&flight->graph, ui, vec2(MARGIN, 84));
    }
    if (flight->shows_menu) {
        return flight_menu_frame(flight, shell);
    }
    if (flight->shows_keys) {
        flight_draw_keys(ui);
    } else if (input_held(ui->input, ACTION_SCORES)) {
        hud_draw_scoreboard(ui, client_roster(client), client_status(client)->seat,
                            client_status(client)->server_name);
    }
    flight->shows_menu = (ui_key(ui, ACTION_BACK) && !flight->shows_keys) || ui->input->focus_lost;
    flight->menu_selected = 0;
    flight->shows_keys = (flight->shows_keys ^ ui_key(ui, ACTION_HELP)) && !ui_key(ui, ACTION_BACK);
    flight->shows_forces ^= ui_key(ui, ACTION_FORCES);
    flight->shows_network ^= ui_key(ui, ACTION_NETWORK);
    return flight->test_flight && ui_key(ui, ACTION_TEST_FLIGHT) ? ROUTE_BACK : ROUTE_STAY;
}

Route flight_screen_frame(FlightScreen *flight, Shell *shell, Error *error)
{
    Client *client = flight->connection.client;
    const bool paused = flight->shows_menu && flight->connection.server != NULL;
    const double frame_s = paused ? 0 : shell->frame_s;
    fly(flight, shell);
    uplink_update(&flight->connection, shell->ui.time_s, frame_s);
    particles_advance(&flight->particles, frame_s);
    flight_take_events(flight, &shell->ui);
    const NetStatistics statistics = client_statistics(client);
    network_graph_record(&flight->graph, &statistics, shell->ui.time_s);

    const ClientStatus *status = client_status(client);
    const Scene *scene = client_scene(client);
    if (scene != NULL) {
        show_match(flight, shell, scene, frame_s);
        snprintf(shell->title, sizeof shell->title, "%s — Dogfight",
                 flight->shows_menu ? "Menu" : status->server_name);
    } else {
        show_waiting(flight, shell, status);
    }
    if (status->state == CLIENT_ENDED) {
        error_set(error, "%s", status->reason_text);
        if (flight->address[0] != '\0') {
            error_prefix(error, "%s", flight->address);
        }
        return ROUTE_FAILED;
    }
    const Route route = show_overlays(flight, shell);
    shell->captures_pointer = scene != NULL && !flight->shows_menu;
    return route;
}
