/* Plays a replay file, with no window and no clock of its own. It only interpolates what was
 * recorded, so it plays files made under any rules. Each frame:
 *
 *     playback_advance(playback, paused ? 0 : elapsed_s * speed);
 *     const Scene *scene = playback_scene(playback);
 *     while (playback_next_event(playback, &event)) ...
 *
 * Times are in seconds from the start of the recording. */
#pragma once

#include "client/core/client.h"

typedef struct {
    double time_s;
    SeatId victim;
    SeatId killer; /* or NO_SEAT */
    DeathCause cause;
    char victim_name[NAME_SIZE];
    char killer_name[NAME_SIZE]; /* empty without a killer */
} PlaybackKill;

typedef struct {
    char server_name[NAME_SIZE];
    uint64_t recorded_at; /* Unix time; 0 if unknown */
    double duration_s;    /* of what can be played */
    bool complete;        /* false if the recording was cut off, or is damaged */
    bool damaged;
    Error damage; /* where and how; what comes before it plays */

    const PlaybackKill *kills; /* every death, in order */
    uint32_t kill_count;
} PlaybackInfo;

typedef struct Playback Playback;

/* NULL for a file with nothing to play. It starts at time 0. */
Playback *playback_open(const char *path, Error *error);
void playback_close(Playback *playback);

const PlaybackInfo *playback_info(const Playback *playback);
double playback_time(const Playback *playback);

/* Both stop at the ends. Advancing gathers the events that it passes, and seeking drops them. */
void playback_advance(Playback *playback, double span_s);
void playback_seek(Playback *playback, double time_s);

/* As a spectator's: it has no own ship. Never NULL. Both last until the time is next changed. */
const Scene *playback_scene(Playback *playback);
Roster playback_roster(const Playback *playback);

/* Shots, hits, impacts, lost parts and deaths. */
bool playback_next_event(Playback *playback, ClientEvent *event);
