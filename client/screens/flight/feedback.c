#include "client/screens/flight/feedback.h"

#include <stdio.h>

#include "client/flight/targeting.h"
#include "client/hud/death_report.h"
#include "client/hud/pointing.h"
#include "client/ui/key_hints.h"

#define BLAME_S 0.6 /* a hit and the loss that it causes are told apart, but within this */

/* Three seconds are too few to watch and to read, so the report stays into the next life. */
#define REPORT_LINGERS_S 5.0
#define REPORT_FADE_S 0.6

static double time_of(const Scene *scene)
{
    return scene->tick * TICK_SECONDS;
}

void feedback_free(Feedback *feedback)
{
    free(feedback->watch.items);
    death_view_free(&feedback->death);
    *feedback = (Feedback){0};
}

static void note_victim(Feedback *feedback, SeatId seat, double now_s)
{
    RecentVictim *place = &feedback->victims[0];
    for (size_t i = 1; i < MOST_RECENT_VICTIMS && place->seat != seat; i++) {
        RecentVictim *other = &feedback->victims[i];
        place = other->seat == seat || other->until_s < place->until_s ? other : place;
    }
    *place = (RecentVictim){seat, now_s + BLAME_S};
}

static bool was_just_hit(const Feedback *feedback, SeatId seat, double now_s)
{
    for (size_t i = 0; i < MOST_RECENT_VICTIMS; i++) {
        if (feedback->victims[i].seat == seat && now_s < feedback->victims[i].until_s) {
            return true;
        }
    }
    return false;
}

static void take_own_death(Feedback *feedback, MatchView *view, const ClientEvent *death,
                           const Scene *scene, Roster roster)
{
    DeathView *death_view = &feedback->death;
    death_view_begin(death_view, death, &feedback->log, scene, roster, time_of(scene));
    feedback->died_s = time_of(scene);
    feedback->report_end_s = INFINITY;
    feedback->callouts.ours = (LossCallout){0};
    if (death->cause == DEATH_SHOT && death->seat == NO_SEAT &&
        death_view->killer_name[0] != '\0') {
        snprintf(view->fate, sizeof view->fate, "Shot down by %s, who has left",
                 death_view->killer_name);
    }
}

static Summary manner_of(const ClientEvent *kill, const Scene *scene)
{
    static const char *const MANNERS[DEATH_CAUSE_COUNT] = {[DEATH_SHOT] = "Shot down",
                                                           [DEATH_CRASH] = "Crashed",
                                                           [DEATH_SELF_DESTRUCT] = "Finished off",
                                                           [DEATH_DISABLED] = "Disabled"};
    Summary manner = {""};
    summary_add(&manner, "%s", MANNERS[kill->cause]);
    if (kill->cause == DEATH_SHOT && scene->own_ship != NULL) {
        const double range = vec3_distance(scene->own_ship->centre.position, kill->position);
        summary_add(&manner, "%s", range_text(range).text);
    }
    return manner;
}

static void take_own_deed(Feedback *feedback, MatchView *view, const Ui *ui,
                          const ClientEvent *event, const Scene *scene, Roster roster)
{
    const SceneCraft *enemy = scene_enemy(scene, event->victim);
    if (event->type == CLIENT_EVENT_ASSIST) {
        callouts_note_assist(&feedback->callouts, ui->time_s);
    } else if (event->type == CLIENT_EVENT_DEATH) {
        callouts_note_kill(&feedback->callouts, roster_name(roster, event->victim),
                           manner_of(event, scene).text, ++feedback->kills, ui->time_s);
        hit_mark_note(&view->memory.scored, HIT_KILL, ui->time_s);
    } else if ((event->type == CLIENT_EVENT_HIT || event->type == CLIENT_EVENT_BLAST) &&
               enemy != NULL && !enemy->shielded) {
        note_victim(feedback, event->victim, time_of(scene));
        callouts_note_hit(&feedback->callouts, event->stopped, ui->time_s);
    }
}

static bool is_from_a_friend(const ClientEvent *event, Roster roster)
{
    return event->type != CLIENT_EVENT_DEATH && event->seat < roster.seat_count &&
           teams_allied(roster.seats[event->seat].team, roster.seats[event->victim].team);
}

void feedback_take_event(Feedback *feedback, MatchView *view, const Ui *ui,
                         const ClientEvent *event, const Scene *scene, Roster roster, SeatId own)
{
    if (event->victim != own) {
        if (event->seat == own) {
            take_own_deed(feedback, view, ui, event, scene, roster);
        }
        return;
    }
    if (event->type != CLIENT_EVENT_NEAR_MISS) {
        history_record_event(&feedback->death.history, event, time_of(scene));
    }
    if (!is_from_a_friend(event, roster)) {
        damage_log_take_event(&feedback->log, event, scene, roster, time_of(scene));
    }
    if (event->type == CLIENT_EVENT_DEATH) {
        take_own_death(feedback, view, event, scene, roster);
    }
    /* News of the last blow may follow that of the death. */
    if (feedback->report_end_s == INFINITY) {
        feedback->report = feedback->log;
    }
}

static void follow_life(Feedback *feedback, const Scene *scene)
{
    const SceneCraft *ship = scene->own_ship;
    if (scene->round.number != feedback->round ||
        (ship != NULL && (!feedback->alive || ship->generation != feedback->generation))) {
        death_view_free(&feedback->death);
        feedback->log = (DamageLog){0};
        feedback->kills = 0;
        feedback->report_end_s =
            scalar_min(feedback->report_end_s, time_of(scene) + REPORT_LINGERS_S);
    }
    feedback->alive = ship != NULL;
    feedback->generation = ship != NULL ? ship->generation : feedback->generation;
    feedback->round = scene->round.number;
}

static void follow_losses(Feedback *feedback, HudMemory *memory, const Scene *scene, double ui_s)
{
    for (const SceneCraft *ship = scene->crafts;
         ship < scene->crafts + scene->craft_count && ship->is_ship; ship++) {
        const LostParts losses = loss_watch_look(&feedback->watch, ship);
        if (lost_parts_total(&losses) == 0) {
            continue;
        }
        if (ship == scene->own_ship) {
            damage_log_note_losses(&feedback->log, &losses, time_of(scene));
            callouts_note_losses(&feedback->callouts.ours, ship->id, &losses, ui_s);
            hit_mark_note(&memory->taken, HIT_PART_OFF, ui_s);
        } else if (was_just_hit(feedback, ship->id, time_of(scene))) {
            callouts_note_losses(&feedback->callouts.theirs, ship->id, &losses, ui_s);
            hit_mark_note(&memory->scored, HIT_PART_OFF, ui_s);
        }
    }
}

void feedback_frame(Feedback *feedback, MatchView *view, Shell *shell, const Scene *scene,
                    double frame_s)
{
    Ui *ui = &shell->ui;
    DeathView *death = &feedback->death;
    follow_life(feedback, scene);
    follow_losses(feedback, &view->memory, scene, ui->time_s);
    if (scene->own_ship != NULL) {
        damage_log_note_state(&feedback->log, scene->combat.disablement, time_of(scene));
    }
    death_view_record(death, scene, &feedback->log, time_of(scene));
    if (ui_key(ui, ACTION_CAMERA)) {
        death->state = DEATH_VIEW_OFF;
    }
    const Scene *past = death_view_show(death, shell, scene, time_of(scene), frame_s);
    if (past != NULL) {
        death_view_draw(death, ui, past);
        ui_key_row(ui, vec2(ui->canvas.size.x / 2, ui->canvas.size.y - 34),
                   &(KeyHint){"Skip", ACTION_CAMERA, 1, NULL}, 1);
    }
}

void feedback_draw(const Feedback *feedback, const MatchView *view, Shell *shell,
                   const Scene *scene)
{
    Ui *ui = &shell->ui;
    if (scene->round.phase == ROUND_RESULTS) {
        return;
    }
    if (scene->own_ship != NULL) {
        hit_mark_draw_flush(&view->memory.taken, ui, shell->preferences.flash_percent / 100.0);
        callouts_draw(&feedback->callouts, ui);
    }
    hud_draw_death_report(ui, &feedback->report, feedback->died_s,
                          scalar_min((feedback->report_end_s - time_of(scene)) / REPORT_FADE_S, 1));
}
