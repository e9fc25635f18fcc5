/* Every sound in OpenAL's buffers, and how one is put in its place. */
#pragma once

#include "client/audio/openal.h"
#include "client/audio/pcm.h"
#include "shared/math/vec3.h"

typedef struct {
    ALuint buffers[SOUND_COUNT][EFFECT_VARIANTS];
    ALuint low_pass; /* a source takes a copy, so one serves for all */
} SoundBank;

/* Synthesises them all, which takes several frames' time. */
void bank_load(SoundBank *bank);
void bank_free(SoundBank *bank);

/* The share of its amplitude that a sound keeps from that far away. */
double sound_carry(Sound sound, Vec3 place);

/* Gives a source its direction, and makes it duller with distance. Its gain is the caller's. */
void bank_place_source(const SoundBank *bank, ALuint source, Vec3 place);
