/* Turns a recipe into samples. */
#pragma once

#include "client/audio/recipes.h"
#include "shared/base/memory.h"

enum {
    EFFECT_VARIANTS = 4
};

typedef LIST_OF(int16_t) Pcm;

static inline uint32_t sound_variants(Sound sound)
{
    return sound < FIRST_CUE ? EFFECT_VARIANTS : 1;
}

/* One channel, the same at every call. The caller frees the items. */
Pcm sound_synthesise(Sound sound, uint32_t variant);
