/* The game's mix on a device that renders into memory. Its limiter is off, so that nothing hides a
 * peak. */
#pragma once

#include "client/audio/audio.h"
#include "tests/support/meter.h"

#define EFFECTS_ALONE ((Volumes){1, 0})

typedef struct {
    Audio audio;
    Volumes volumes;
    LIST_OF(StereoFrame) heard;
} Loopback;

Loopback loopback_open(Volumes volumes);
void loopback_close(Loopback *loopback);

/* Ends one frame of the game, and plays for that long. What it returns lasts until the next. */
Excerpt loopback_frame(Loopback *loopback, double frame_s);

/* All that has been heard from that frame of sound on. */
Excerpt loopback_since(const Loopback *loopback, uint32_t first);
