#include "client/screens/common/match_view.h"

#include <ctype.h>
#include <stdio.h>

#include "client/flight/scenery.h"
#include "client/flight/soundscape.h"
#include "client/flight/targeting.h"
#include "client/hud/standings.h"
#include "client/screens/common/chat_line.h"
#include "client/ui/announcements.h"

#define FEED_WIDTH 420.0

static void tell_death(MatchView *view, const Ui *ui, const ClientEvent *death, Roster roster,
                       SeatId own)
{
    const char *killer = roster_name(roster, death->seat);
    const char *victim = roster_name(roster, death->victim);
    const char *mishap = death->cause == DEATH_SELF_DESTRUCT ? "self-destructed"
                         : death->cause == DEATH_CRASH       ? "crashed"
                         : death->cause == DEATH_DISABLED    ? "abandoned ship"
                                                             : "went down";
    const char *deed = death->cause == DEATH_SHOT            ? "shot down"
                       : death->cause == DEATH_DISABLED      ? "disabled"
                       : death->cause == DEATH_SELF_DESTRUCT ? "finished off"
                                                             : NULL;
    const bool credited = death->seat != NO_SEAT && death->seat != death->victim;
    const Colour colour = death->victim == own             ? COLOUR_DANGER
                          : credited && death->seat == own ? COLOUR_GOOD
                                                           : COLOUR_TEXT;
    if (death->victim == own && credited && deed != NULL) {
        snprintf(view->fate, sizeof view->fate, "%c%s by %s", toupper(deed[0]), deed + 1, killer);
    } else if (death->victim == own) {
        snprintf(view->fate, sizeof view->fate, "You %s", mishap);
    }

    if (death->victim >= roster.seat_count || !roster.seats[death->victim].present) {
        return; /* on joining, a death can arrive before the roster */
    }
    if (!credited) {
        feed_post(&view->feed, ui, colour, "%s %s", victim, mishap);
    } else if (deed != NULL) {
        feed_post(&view->feed, ui, colour, "%s %s %s", killer, deed, victim);
    } else {
        feed_post(&view->feed, ui, colour, "%s %s; the kill is %s’s", victim, mishap, killer);
    }
}

static void note_hit(HudMemory *memory, const ClientEvent *hit, SeatId own, double now_s)
{
    const HitKind kind = hit->stopped ? HIT_STOPPED : HIT_BITE;
    if (hit->victim == own) {
        hit_mark_note(&memory->taken, kind, now_s);
        memory->attacker = hit->seat;
    } else if (hit->seat == own && hit->victim != NO_SEAT) {
        hit_mark_note(&memory->scored, kind, now_s);
    }
}

void match_view_take_event(MatchView *view, Shell *shell, const ClientEvent *event, Roster roster,
                           SeatId own)
{
    const Ui *ui = &shell->ui;
    particles_show(&view->particles, event);
    debris_show(&view->debris, event, view->camera.position);
    shake_take_event(&view->shake, &view->camera, event, own);
    soundscape_event(&shell->audio, &view->camera, event, own);
    switch (event->type) {
    case CLIENT_EVENT_HIT:
    case CLIENT_EVENT_BLAST:
        note_hit(&view->memory, event, own, ui->time_s);
        break;
    case CLIENT_EVENT_DEATH:
        tell_death(view, ui, event, roster, own);
        break;
    case CLIENT_EVENT_ASSIST:
        feed_post(&view->feed, ui, COLOUR_GOOD, "You earned an assist");
        break;
    case CLIENT_EVENT_CHAT:
    case CLIENT_EVENT_NOTICE:
        feed_add(&view->feed, chat_line(ui, event));
        break;
    case CLIENT_EVENT_DESIGN_ACCEPTED:
        feed_post(&view->feed, ui, COLOUR_GOOD,
                  view->refits_at_once ? "You are in the new ship"
                                       : "Your next life is in the new ship");
        break;
    case CLIENT_EVENT_DESIGN_REFUSED:
        feed_post(&view->feed, ui, COLOUR_DANGER, "Ship refused: %s", event->text);
        break;
    default:
        break;
    }
}

static void advance_effects(MatchView *view, const Shell *shell, const Scene *scene,
                            double elapsed_s)
{
    const SceneCraft *ship = scene->own_ship;
    shake_advance(&view->shake,
                  ship != NULL ? quat_unrotate(ship->centre.orientation, scene_craft_thrust(ship))
                               : VEC3_ZERO,
                  elapsed_s);
    view->camera =
        shake_apply(&view->shake, view->camera,
                    preferences_shake(&shell->preferences) / scalar_max(view->magnification, 1));
    view->particles.eye = view->camera.position;
    view->particles.flashes = shell->preferences.flash_percent / 100.0;
    particles_advance(&view->particles, elapsed_s);
    debris_advance(&view->debris, &view->particles, scene, elapsed_s);
}

void match_view_show(MatchView *view, Shell *shell, const Scene *scene, Camera camera,
                     Vec3 viewer_velocity, double elapsed_s)
{
    view->camera = camera_create(camera.position, camera.orientation,
                                 shell->preferences.field_of_view * DEGREE, camera.size);
    view->camera.focal_length *= scalar_max(view->magnification, 1);
    view->shown_s += elapsed_s;
    advance_effects(view, shell, scene, elapsed_s);
    trails_follow(&view->trails, scene, view->shown_s);
    shell_begin_stage(shell, &view->camera);
    scenery_stage(&shell->stage, scene, viewer_velocity, view->shown_s);
    landmarks_stage(&shell->stage, scene, view->shown_s);
    debris_stage(&view->debris, &shell->stage, scene, view->particles.flashes);
    particles_stage(&view->particles, &shell->stage);
    trails_stage(&view->trails, &shell->stage, view->shown_s);
    soundscape_music(&shell->audio, scene);
    if (elapsed_s > 0) {
        soundscape_engines(&shell->audio, &view->camera, scene);
    }
    if (scene->round.phase != view->phase && scene->round.phase >= ROUND_FIGHT) {
        audio_play(&shell->audio, SOUND_ROUND, VEC3_ZERO, 1);
    }
    view->phase = scene->round.phase;
}

bool match_view_shows_scores(const Ui *ui, const Scene *scene)
{
    return !ui->inert &&
           (scene->round.phase == ROUND_RESULTS || input_held(ui->input, ACTION_SCORES));
}

void match_view_draw_panels(MatchView *view, Shell *shell, const Scene *scene, Roster roster,
                            SeatId own, const char *title)
{
    Ui *ui = &shell->ui;
    const RoundView round = {
        scene, roster, own, &view->cues, view->record, view->has_people, view->awaits_ready};
    const Sound cue = cues_follow(&view->cues, scene, roster, own, ui->time_s);
    if (cue != NO_SOUND) {
        audio_play(&shell->audio, cue, VEC3_ZERO, 1);
    }
    soundscape_results(&shell->audio, scene, roster, own);
    if (!view->is_practice) {
        hud_draw_round(ui, &round);
        cues_draw(&view->cues, ui);
    }
    const Rect column = {ui->canvas.size.x - MARGIN - FEED_WIDTH, MARGIN, FEED_WIDTH,
                         ui->canvas.size.y / 2};
    feed_draw(&view->feed, ui, ui_spare_column(ui, column), ALIGN_RIGHT);
    view->shows_map ^= ui_key(ui, ACTION_MAP);
    const bool shows_scores = match_view_shows_scores(ui, scene);
    if (shows_scores && scene->round.phase == ROUND_RESULTS) {
        hud_draw_results(ui, &round);
    } else if (shows_scores) {
        hud_draw_scoreboard(ui, &round, title);
    } else if (view->shows_map && !ui->inert) {
        hud_draw_map(ui, scene, roster);
    }
}
