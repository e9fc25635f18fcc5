/* Shares a few voices among any number of effects and cues, and keeps their sum within bounds. */
#pragma once

#include "client/audio/bank.h"

enum {
    MOST_VOICES = 24,
    MOST_VOICES_OF_A_SOUND = 6,
    MOST_STARTS = 6, /* in a frame */

    /* A voice that gives way is turned down, since to stop it would click. So its source is not
     * used again for two frames at least. */
    VOICE_SOURCES = MOST_VOICES + 2 * MOST_STARTS
};

typedef struct {
    Sound sound;
    Vec3 place;
    double gain; /* as it arrives */
    double age_s;
} Voice;

typedef struct {
    ALuint sources[VOICE_SOURCES];
    Voice playing[VOICE_SOURCES]; /* with no gain it is free, and has been for its age */
    Voice asked[MOST_STARTS];     /* in this frame; likewise */
    uint32_t last_variants[FIRST_LOOP];
    double effects_gain;
    Random random;
} Voices;

void voices_init(Voices *voices, uint64_t seed);
void voices_free(Voices *voices);

void voices_ask(Voices *voices, Sound sound, Vec3 place, double gain);

/* Starts what was asked for. Effects are turned down until their RMS is about the ceiling. */
void voices_end_frame(Voices *voices, const SoundBank *bank, double ceiling, double frame_s);
