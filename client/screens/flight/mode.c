/* What a mode adds to a pilot's frame: the try at a record, the task, and the wait for a ship. */
#include <stdio.h>

#include "client/flight/targeting.h"
#include "client/hud/standings.h"
#include "client/hud/task.h"
#include "client/screens/common/career_wording.h"
#include "client/screens/flight/flight_screen.h"
#include "client/screens/flight/ghost.h"
#include "client/ui/announcements.h"

#define BANNER_AT 0.24 /* of the screen's height: between the news and the cues */
#define HINT_AT 142.0  /* under the news */

static void show_ghost(const FlightScreen *flight, Shell *shell, const Scene *scene)
{
    GhostPose pose;
    if (!attempt_ghost(&flight->attempt, scene, &pose)) {
        return;
    }
    ghost_stage(&shell->stage, scene, pose);
    const Camera *camera = &flight->view.camera;
    const double radius = scene->own_ship->airframe->radius;
    Vec2 at;
    if (vec3_distance(pose.position, scene->own_ship->centre.position) > 4 * radius &&
        camera_project(camera, pose.position, &at)) {
        text_at(&shell->ui.canvas,
                vec2(at.x, at.y + camera_apparent_size(camera, pose.position, radius) + 8),
                (TextStyle){SIZE_CAPTION, COLOUR_ACCENT, ALIGN_CENTRE, .plate = true}, "Your best");
    }
}

bool flight_sits_out(const FlightScreen *flight, const Scene *scene)
{
    return scene->mode->cooperative && scene->own_ship == NULL && scene->respawn_s == 0 &&
           roster_has_raiders(client_roster(flight->connection.client));
}

/* Unless the pilot has chosen a ship to follow that still flies. */
static void follow_a_wingman(Watcher *watcher, const Scene *scene, Roster roster)
{
    for (SeatId seat = 0;
         seat < roster.seat_count && !watcher->free && scene_ship(scene, watcher->followed) == NULL;
         seat++) {
        if (roster_lists(roster, seat) && scene_ship(scene, seat) != NULL) {
            watcher_follow(watcher, seat);
        }
    }
}

static void draw_wait(const FlightScreen *flight, Ui *ui, const Scene *scene)
{
    char wait[BRIEFING_GOAL_SIZE];
    if (scene->mode->cooperative && scene->round.phase == ROUND_FIGHT && scene->respawn_s == 0) {
        snprintf(wait, sizeof wait, "You get a new ship when this %s is beaten",
                 scene->mode->stage);
    } else if (scene->mode->cooperative) {
        wait[0] = '\0';
    } else {
        snprintf(wait, sizeof wait, "Next life in %.0f", scalar_max(ceil(scene->respawn_s), 1));
    }
    const Vec2 at = {ui->canvas.size.x / 2, ui->canvas.size.y * BANNER_AT};
    ui_announce(ui, at,
                (TextStyle){SIZE_HEADING, COLOUR_DANGER, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%s",
                flight->view.fate);
    ui_announce(ui, vec2(at.x, at.y + 30), (TextStyle){16, COLOUR_TEXT, .align = ALIGN_CENTRE},
                "%s", wait);
}

static void draw_rebuild_hint(const FlightScreen *flight, Ui *ui, const Scene *scene)
{
    char meaning[64];
    snprintf(meaning, sizeof meaning, "Rebuild your ship, up to a cost of %u",
             scene_cost_limit(scene));
    const KeyHint hints[] = {{meaning, ACTION_TEST_FLIGHT, 1, NULL},
                             {"Watch another ship", ACTION_NEXT_SHIP, 2, NULL}};
    ui_key_row(ui, vec2(ui->canvas.size.x / 2, HINT_AT), hints, 1 + flight_sits_out(flight, scene));
}

static void draw_death_hint(const FlightScreen *flight, Ui *ui)
{
    const bool waits =
        client_status(flight->connection.client)->protocol >= FIRST_PROTOCOL_WITH_STANDBY;
    const KeyHint hint = {flight->test_flight ? "Back to the builder"
                          : waits             ? "Rebuild your ship: your next life will wait"
                                              : "Rebuild your ship",
                          ACTION_TEST_FLIGHT, 1, NULL};
    ui_key_row(ui, vec2(ui->canvas.size.x / 2, ui->canvas.size.y * BANNER_AT + 68), &hint, 1);
}

/* Practice counts for nothing. */
static void keep_career(FlightScreen *flight, Shell *shell, const HudView *view, SeatId own)
{
    const uint32_t fresh = logbook_follow(&flight->logbook, &shell->records, &view->scene->round,
                                          view->roster, flight_is_practice(flight) ? NO_SEAT : own);
    for (CareerBest best = 0; best < CAREER_BEST_COUNT; best++) {
        if ((flight->logbook.beaten >> best & 1) == 0) {
            continue;
        }
        const Phrase figure = career_best_text(best, shell->records.career.bests[best]);
        summary_add(&flight->view.record.bests, "%s: %s", career_best_title(best), figure.text);
        if ((fresh >> best & 1) != 0) {
            feed_post(&flight->view.feed, &shell->ui, COLOUR_GOOD, "Your new best! %s: %s",
                      career_best_title(best), figure.text);
        }
    }
}

void flight_mode_frame(FlightScreen *flight, Shell *shell, const HudView *view)
{
    const Client *client = flight->connection.client;
    const Scene *scene = view->scene;
    const SeatId own = client_status(client)->seat;
    if (own >= view->roster.seat_count) {
        flight->view.record = (RecordNote){0};
        flight->logbook = (Logbook){0};
        return;
    }
    attempt_follow(&flight->attempt, &shell->records, scene, view->roster.seats[own].progress,
                   client_statistics(client).lead_s * TICKS_PER_SECOND);
    flight->view.record = flight->attempt.note;
    keep_career(flight, shell, view, own);
    const Leaderboard *board = client_leaderboard(client);
    if (board != NULL && board->rated_round == scene->round.number) {
        summary_add(&flight->view.record.rating, "%s", leaderboard_change_text(board).text);
    }
    if (flight->in_school) {
        return; /* its card says what comes next */
    }
    show_ghost(flight, shell, scene);
    if (flight_sits_out(flight, scene) && !feedback_shows_death(&flight->feedback)) {
        follow_a_wingman(&flight->watcher, scene, view->roster);
        hud_draw_names(&shell->ui, view, NO_SEAT);
    }
    if (scene->own_ship == NULL) {
        draw_wait(flight, &shell->ui, scene);
    } else if (!flight->shows_network) {
        hud_draw_task(&shell->ui, scene);
    }
    if (round_is_in_break(scene, view->roster) || flight_sits_out(flight, scene)) {
        draw_rebuild_hint(flight, &shell->ui, scene);
    } else if (scene->own_ship == NULL && flight_has_controls(flight)) {
        draw_death_hint(flight, &shell->ui);
    }
}
