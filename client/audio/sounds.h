/* Every sound, synthesised from a few sweeping tones and noises. */
#pragma once

#include "shared/base/memory.h"

enum {
    SAMPLE_RATE = 44100
};

typedef enum {
    SOUND_GUN,
    SOUND_CANNON,
    SOUND_LAUNCH,
    SOUND_POINT_DEFENCE,
    SOUND_BLAST,
    SOUND_HIT,
    SOUND_IMPACT,
    SOUND_PART_LOST,
    SOUND_EXPLOSION,

    SOUND_HIT_SCORED,
    SOUND_KILL,
    SOUND_ASSIST,
    SOUND_LOCK_FIRM,
    SOUND_DISABLED,
    SOUND_MESSAGE,
    SOUND_ROUND,
    SOUND_POINT,
    SOUND_GATE,
    SOUND_TRIUMPH,
    SOUND_SETBACK,
    SOUND_CLICK,

    /* These loop. */
    SOUND_ENGINE,
    SOUND_JETS,
    SOUND_BOOST,
    SOUND_LOCKING,
    SOUND_TRACKED,
    SOUND_LOCKED_ON,
    SOUND_MISSILE_ALARM,
    SOUND_COLLISION_ALARM,
    SOUND_CAUTION,
    SOUND_COUNT
} Sound;

typedef LIST_OF(int16_t) Samples;

/* One channel. The caller frees the items. */
Samples sound_synthesise(Sound sound);
