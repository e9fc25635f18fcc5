#include "client/hud/cues.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/hud/hud.h"
#include "client/hud/standings.h"
#include "client/ui/announcements.h"

#define SHOWN_S 2.5
#define FADE_S 0.5
#define CUE_AT 0.37 /* of the screen's height: under the warnings, and over the crosshair */

static void cue(ModeCues *cues, Colour colour, const char *format, ...) PRINTF_LIKE(3, 4);

static void cue(ModeCues *cues, Colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cues->text, sizeof cues->text, format, arguments);
    va_end(arguments);
    cues->colour = colour;
}

static Sound cue_capture(ModeCues *cues, const Scene *scene, Team own)
{
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        const Objective *objective = &scene->objectives[i];
        if (objective->holder == cues->holders[i]) {
            continue;
        }
        if (teams_allied(cues->holders[i], own)) {
            cue(cues, COLOUR_DANGER, "%s lost", objective->label);
            return SOUND_SETBACK;
        }
        if (teams_allied(objective->holder, own)) {
            cue(cues, COLOUR_GOOD, "%s is ours", objective->label);
            return SOUND_TRIUMPH;
        }
        if (objective->holder != TEAM_NONE) {
            cue(cues, objective_colour(scene, objective), "%s took %s",
                team_title(scene->mode, objective->holder).text, objective->label);
            return SOUND_MESSAGE;
        }
    }
    return NO_SOUND;
}

static Sound cue_progress(ModeCues *cues, const Scene *scene, StageProgress now)
{
    const StageProgress before = cues->own.progress;
    if (now.time_ticks > 0 && before.time_ticks == 0) {
        cue(cues, COLOUR_GOOD, "Finished in %s", time_text(now.time_ticks).text);
        return SOUND_TRIUMPH;
    }
    if (now.stage > before.stage) {
        cue(cues, COLOUR_GOOD, "%s", stage_text(scene->mode, now.stage).text);
        return SOUND_GATE;
    }
    return NO_SOUND;
}

/* The count goes up as a wave is beaten, and the next one comes after a break. */
static Sound cue_wave(ModeCues *cues, const Scene *scene, Roster roster)
{
    const uint32_t stage = scene->round.stage;
    if (stage > cues->round.stage && cues->round.stage > 0) {
        cue(cues, COLOUR_GOOD, scene->mode->cooperative ? "%s beaten" : "%s done",
            stage_text(scene->mode, cues->round.stage).text);
        return SOUND_TRIUMPH;
    }
    if (roster_has_raiders(roster) && !cues->raided) {
        cue(cues, COLOUR_WARNING, "%s", stage_text(scene->mode, stage).text);
        return SOUND_ROUND;
    }
    return NO_SOUND;
}

/* A task with no end, such as coasting in a shell, as opposed to the last instant of a capture. */
static bool is_scoring(const Scene *scene)
{
    return scene->combat.task.share >= 1 && scene->combat.task.objective == 0;
}

/* The weightiest, since one line and one sound are all that a pilot takes in. */
static Sound choose_cue(ModeCues *cues, const Scene *scene, Roster roster, const RosterEntry *own)
{
    Sound sound = cue_wave(cues, scene, roster);
    sound = sound != NO_SOUND ? sound : cue_capture(cues, scene, own->team);
    sound = sound != NO_SOUND ? sound : cue_progress(cues, scene, own->progress);
    if (sound == NO_SOUND && is_scoring(scene) && !cues->scoring) {
        cue(cues, COLOUR_GOOD, "Scoring");
        return SOUND_GATE;
    }
    return sound;
}

Sound cues_follow(ModeCues *cues, const Scene *scene, Roster roster, SeatId own, double now_s)
{
    const RosterEntry entry = own < roster.seat_count ? roster.seats[own] : (RosterEntry){0};
    Sound sound = NO_SOUND;
    if (!cues->primed || scene->round.number != cues->round.number) {
        *cues = (ModeCues){.primed = true,
                           .arrived_s = scene->round.phase == ROUND_FIGHT ? now_s : -INFINITY};
    } else if (scene->round.phase >= ROUND_FIGHT) {
        sound = choose_cue(cues, scene, roster, &entry);
        cues->cued_s = sound != NO_SOUND ? now_s : cues->cued_s;
        if (sound == NO_SOUND && is_scoring(scene) && entry.score > cues->own.score) {
            sound = SOUND_POINT;
        }
    }
    cues->news_s = strcmp(scene->round.news, cues->round.news) != 0 ? now_s : cues->news_s;
    cues->round = scene->round;
    cues->own = entry;
    cues->raided = roster_has_raiders(roster);
    cues->scoring = is_scoring(scene);
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        cues->holders[i] = scene->objectives[i].holder;
    }
    return sound;
}

void cues_draw(const ModeCues *cues, Ui *ui)
{
    const double left_s = cues->cued_s + SHOWN_S - ui->time_s;
    if (cues->text[0] != '\0' && left_s > 0) {
        ui_announce(ui, vec2(ui->canvas.size.x / 2, ui->canvas.size.y * CUE_AT),
                    (TextStyle){SIZE_HEADING, colour_faded(cues->colour, left_s / FADE_S),
                                ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                    "%s", cues->text);
    }
}
