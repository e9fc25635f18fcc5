#include "client/screens/flight/death_view.h"

#include <stdio.h>

#include "client/flight/scenery.h"
#include "client/flight/targeting.h"

#define WRECK_WATCHED_S 0.5 /* live, before it begins; it plays for as long past the climax */
#define LONGEST_S 4.0
#define SHORTEST_S 1.0 /* with less of a wait, or of a life, there is none */
#define REMEMBERED_SHOT_S 10.0

/* A long lens from well behind the killer shows both ships large, however far apart they are. */
#define SETBACK_PER_RANGE 0.45
#define LEAST_SETBACK 4.5  /* of the killer's radii */
#define MOST_SETBACK 220.0 /* m */
#define FRAMED_RADII 5.5   /* of the killer's, from the top of the picture to the bottom */
#define SHOULDER ((Vec3){1.9, 1.05, 0}) /* radii: to the right and up */

#define ONLOOKER_RADII 7.0
#define ONLOOKER_LENS (50 * DEGREE)

#define CAPTION_AT 78.0 /* above the bottom of the screen */
#define PROGRESS_HEIGHT 4.0

void death_view_free(DeathView *view)
{
    history_free(&view->history);
    flashback_free(&view->flashback);
    particles_free(&view->particles);
    *view = (DeathView){0};
}

void death_view_record(DeathView *view, const Scene *scene, const DamageLog *log, double now_s)
{
    if (scene->own_ship != NULL) {
        view->focus =
            (HistoryFocus){scene->own_ship->id,
                           log->last_shot.kind == HARM_SHOT ? log->last_shot.attacker : NO_SEAT,
                           scene->own_ship->centre.position};
    }
    if (scene->own_ship != NULL || view->state == DEATH_VIEW_DUE) {
        history_record(&view->history, scene, view->focus, now_s);
    }
}

/* The killer's. The server names none who has left, so then it is that of whoever last hit. */
static void choose_side(DeathView *view, const ClientEvent *death, const DamageLog *log,
                        Roster roster, double climax_s)
{
    const Harm *shot = &log->last_shot;
    view->killer = death->cause == DEATH_CRASH ? NO_SEAT : death->seat;
    view->killer_name[0] = '\0';
    if (view->killer < roster.seat_count && roster.seats[view->killer].present) {
        snprintf(view->killer_name, NAME_SIZE, "%s", roster.seats[view->killer].name);
    } else if (death->cause != DEATH_CRASH && shot->kind == HARM_SHOT &&
               climax_s - shot->time_s < REMEMBERED_SHOT_S) {
        view->killer = shot->attacker;
        snprintf(view->killer_name, NAME_SIZE, "%s", shot->name);
    }
}

void death_view_begin(DeathView *view, const ClientEvent *death, const DamageLog *log,
                      const Scene *scene, Roster roster, double now_s)
{
    if (view->history.frame_count == 0 || death->cause == DEATH_SELF_DESTRUCT) {
        return;
    }
    const double wait_s =
        scene->mode->cooperative ? INFINITY : scene->rules->respawn_ticks * TICK_SECONDS;
    const double earliest_s = history_start(&view->history) + WRECK_WATCHED_S; /* when it begins */
    double climax_s = damage_log_climax(log, death->cause, now_s);
    climax_s = climax_s - earliest_s >= SHORTEST_S ? climax_s : now_s;
    choose_side(view, death, log, roster, climax_s);
    view->died_s = now_s;
    view->to_s = climax_s + WRECK_WATCHED_S;
    view->from_s =
        scalar_max(view->to_s - scalar_min(wait_s - WRECK_WATCHED_S, LONGEST_S), earliest_s);
    view->state = view->to_s - view->from_s >= SHORTEST_S ? DEATH_VIEW_DUE : DEATH_VIEW_OFF;
}

/* False if the ship is not in the scene, in which case it drifts on. */
static bool follow(const Scene *past, SeatId seat, Motion *motion, double *radius, double frame_s)
{
    const SceneCraft *ship = scene_ship(past, seat);
    if (ship == NULL) {
        motion->position = vec3_add_scaled(motion->position, motion->velocity, frame_s);
        return false;
    }
    /* The centre of mass and the radius jump as parts go, and the camera must not. */
    *motion = motion_at_offset(
        ship->grid,
        cell_centre(ship->airframe->blueprint->parts[ship->airframe->blueprint->core].at));
    *radius = scalar_max(*radius, ship->airframe->radius);
    return true;
}

static void start_playing(DeathView *view, const Scene *present, double now_s)
{
    flashback_begin(&view->flashback, &view->history, present, view->focus.centre, now_s,
                    view->from_s);
    const Scene *past = flashback_advance(&view->flashback, &view->history, present, 0);
    follow(past, view->focus.own, &view->victim, &view->victim_radius, 0);
    if (!follow(past, view->killer, &view->shooter, &view->shooter_radius, 0)) {
        view->killer = NO_SEAT;
    }
    /* From behind and to one side, so that what it flies into is in the picture. */
    const Vec3 up = quat_rotate(view->victim.orientation, VEC3_UP);
    const Vec3 way = vec3_normalize_or(view->victim.velocity,
                                       quat_rotate(view->victim.orientation, VEC3_FORWARD));
    view->onlooker = quat_rotate(quat_look_at(way, up), vec3_normalize_or(vec3(0.7, 0.3, 0.8), up));
    view->camera.orientation =
        view->killer != NO_SEAT ? view->shooter.orientation : view->victim.orientation;
    view->state = DEATH_VIEW_PLAYING;
}

static Camera frame_the_past(const DeathView *view, const Scene *past, Vec2 size)
{
    const Vec3 up = quat_rotate(view->camera.orientation, VEC3_UP);
    const Vec3 victim = view->victim.position;
    Vec3 eye = vec3_add_scaled(victim, view->onlooker, ONLOOKER_RADII * view->victim_radius);
    double lens = ONLOOKER_LENS;
    if (view->killer != NO_SEAT) {
        const Vec3 line = vec3_sub(victim, view->shooter.position);
        const double radius = view->shooter_radius;
        const double setback =
            scalar_max(scalar_min(SETBACK_PER_RANGE * vec3_length(line), MOST_SETBACK),
                       LEAST_SETBACK * radius);
        const Vec3 boom = vec3_add(vec3_scale(SHOULDER, radius), vec3(0, 0, setback));
        eye = vec3_add(view->shooter.position,
                       quat_rotate(quat_look_at(vec3_normalize_or(line, VEC3_FORWARD), up), boom));
        lens = 2 * atan(FRAMED_RADII * radius / 2 / setback);
    }
    eye = scene_above_ground(past, eye);
    return camera_create(
        eye, quat_look_at(vec3_normalize_or(vec3_sub(victim, eye), VEC3_FORWARD), up), lens, size);
}

static void replay_effects(DeathView *view, const Shell *shell, const Scene *past, double frame_s)
{
    view->particles.eye = view->victim.position;
    view->particles.flashes = shell->preferences.flash_percent / 100.0;
    particles_advance(&view->particles, frame_s);
    debris_advance(&view->debris, &view->particles, past, frame_s);
    for (ClientEvent event; flashback_next_event(&view->flashback, &view->history, &event);) {
        particles_show(&view->particles, &event);
        debris_show(&view->debris, &event, view->particles.eye);
    }
}

const Scene *death_view_show(DeathView *view, Shell *shell, const Scene *present, double now_s,
                             double frame_s)
{
    if (view->state == DEATH_VIEW_DUE && now_s - view->died_s >= WRECK_WATCHED_S) {
        start_playing(view, present, now_s);
    }
    /* It holds on a little past its end, rather than cut to the wreck just before a new ship. */
    const double grace_s = present->respawn_s > 0 ? WRECK_WATCHED_S : 0;
    if (view->state == DEATH_VIEW_PLAYING && view->flashback.time_s > view->to_s + grace_s) {
        view->state = DEATH_VIEW_OFF;
    }
    if (view->state != DEATH_VIEW_PLAYING) {
        return NULL;
    }
    const Scene *past = flashback_advance(&view->flashback, &view->history, present, frame_s);
    follow(past, view->focus.own, &view->victim, &view->victim_radius, frame_s);
    follow(past, view->killer, &view->shooter, &view->shooter_radius, frame_s);
    view->camera = frame_the_past(view, past, shell->ui.canvas.size);
    replay_effects(view, shell, past, frame_s);

    shell_begin_stage(shell, &view->camera);
    scenery_stage(&shell->stage, past,
                  view->killer != NO_SEAT ? view->shooter.velocity : view->victim.velocity,
                  view->flashback.time_s);
    debris_stage(&view->debris, &shell->stage, past, view->particles.flashes);
    particles_stage(&view->particles, &shell->stage);
    return past;
}

static void draw_tag(Ui *ui, const Camera *camera, const SceneCraft *ship, Colour colour,
                     const char *name)
{
    Vec2 at;
    if (ship != NULL && camera_project(camera, ship->centre.position, &at)) {
        at.y += camera_apparent_size(camera, ship->centre.position, ship->airframe->radius) + 14;
        at.y = scalar_min(at.y, ui->canvas.size.y - CAPTION_AT - 2 * MARGIN);
        text_at(&ui->canvas, at,
                (TextStyle){SIZE_BODY, colour, ALIGN_CENTRE, WEIGHT_BOLD, .plate = true}, "%s",
                name);
    }
}

void death_view_draw(const DeathView *view, Ui *ui, const Scene *past)
{
    const SceneCraft *killer = scene_ship(past, view->killer);
    if (killer != NULL) {
        char tag[NAME_SIZE + 32];
        snprintf(tag, sizeof tag, "%s  ·  hull %.0f%%",
                 view->killer_name[0] != '\0' ? view->killer_name : "Someone",
                 100 * airframe_condition(killer->airframe));
        draw_tag(ui, &view->camera, killer, COLOUR_FOE, tag);
    }
    draw_tag(ui, &view->camera, scene_ship(past, view->focus.own), COLOUR_ACCENT, "You");
    const Vec2 size = ui->canvas.size;
    const double share = (view->flashback.time_s - view->from_s) / (view->to_s - view->from_s);
    text_at(&ui->canvas, vec2(size.x / 2, size.y - CAPTION_AT),
            (TextStyle){13, COLOUR_TEXT, ALIGN_CENTRE, WEIGHT_BOLD, .tracking = 2, .plate = true},
            view->killer != NO_SEAT ? "THE LAST SECONDS, FROM THEIR SIDE" : "THE LAST SECONDS");
    ui_bar(ui, rect_around(vec2(size.x / 2, size.y - CAPTION_AT + 18), 300, PROGRESS_HEIGHT),
           scalar_min(share, 1), COLOUR_ACCENT);
}
