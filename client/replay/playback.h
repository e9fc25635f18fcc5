/* Plays a replay file, with no window and no clock of its own. It draws the recorded
 * snapshots as a spectator would and simulates nothing, so it plays files made under any rules.
 * Each frame:
 *
 *     playback_advance(playback, paused ? 0 : elapsed_s * speed);
 *     const Scene *scene = playback_scene(playback);
 *     while (playback_next_event(playback, &event)) ...
 *
 * Times are in seconds from the start of the recording. */
#pragma once

#include "client/core/client.h"
#include "protocol/replay/reader.h"

typedef struct {
    ReplayHeader header;
    uint64_t first_tick;
    double duration_s; /* of what can be played */
    bool complete;     /* false if the recording was cut off, or is damaged */
    bool damaged;
    Error damage; /* where; what comes before it plays. Playing may find some */

    const ReplayKill *kills; /* every death, in order */
    uint32_t kill_count;
} PlaybackInfo;

typedef struct Playback Playback;

/* NULL for a file with nothing to play. It starts at time 0. */
Playback *playback_open(const char *path, Error *error);

/* The same from a reader, which it takes over. */
Playback *playback_create(ReplayReader *reader, Error *error);
void playback_close(Playback *playback);

const PlaybackInfo *playback_info(const Playback *playback);
double playback_time(const Playback *playback);

/* Both stop at the ends. Advancing gathers the events that it passes, and seeking drops them. */
void playback_advance(Playback *playback, double span_s);
void playback_seek(Playback *playback, double time_s);

/* As a spectator's: it has no own ship. NULL only if the file has gone bad since it was opened.
 * Both last until the time is next changed. */
const Scene *playback_scene(Playback *playback);
Roster playback_roster(const Playback *playback);

/* Shots, hits, impacts, lost parts and deaths. */
bool playback_next_event(Playback *playback, ClientEvent *event);
