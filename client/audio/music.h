/* Plays the composer's bars on synthesised instruments. */
#pragma once

#include <stdint.h>

#include "client/audio/mood.h"

enum {
    MUSIC_STEP_FRAMES = 6400 /* a sixteenth note, at 112.5 beats a minute */
};

typedef struct Music Music;

/* Release with free(). */
Music *music_create(uint64_t seed);

/* The next sixteenth, in stereo. The mood counts only where a bar begins. */
void music_render_step(Music *music, Mood mood, int16_t frames[MUSIC_STEP_FRAMES][2]);
