/* Notices what has just happened in a round, by comparing each scene with the last: a score, a
 * capture, a gate or a wave. */
#pragma once

#include "client/audio/sounds.h"
#include "client/core/client.h"
#include "client/ui/widgets.h"

#define NO_SOUND SOUND_COUNT

/* Zeroed has seen nothing, so its first scene brings no cue. Times are the interface's. */
typedef struct {
    bool primed;
    Round round;
    RosterEntry own;
    bool scoring, raided;
    Team holders[MAX_OBJECTIVES];

    double arrived_s; /* if that was in the middle of this fight; else long ago */
    double news_s;    /* when the round's news last changed */
    double cued_s;
    char text[BRIEFING_GOAL_SIZE]; /* of the latest cue */
    Colour colour;
} ModeCues;

/* Returns the sound to play, or NO_SOUND. The own seat is NO_SEAT for a watcher. */
Sound cues_follow(ModeCues *cues, const Scene *scene, Roster roster, SeatId own, double now_s);

void cues_draw(const ModeCues *cues, Ui *ui);
