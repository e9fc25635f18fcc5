/* Every sound but the music. */
#pragma once

typedef enum {
    /* Effects happen somewhere, and each has several variants. */
    SOUND_GUN,
    SOUND_CANNON,
    SOUND_LAUNCH,
    SOUND_POINT_DEFENCE,
    SOUND_BLAST,
    SOUND_HIT,
    SOUND_RICOCHET, /* a hit that plating stopped */
    SOUND_HULL_HIT, /* one that bit the own ship, as heard from inside */
    SOUND_IMPACT,
    SOUND_PART_LOST,
    SOUND_NEAR_MISS,
    SOUND_EXPLOSION,

    /* Cues tell the player something, and so come before effects. */
    SOUND_HIT_SCORED,
    SOUND_HIT_STOPPED,
    SOUND_PART_SCORED,
    SOUND_KILL,
    SOUND_DEATH,
    SOUND_ASSIST,
    SOUND_LOCK_FIRM,
    SOUND_DISABLED,
    SOUND_MESSAGE,
    SOUND_ROUND,
    SOUND_POINT,
    SOUND_GATE,
    SOUND_TRIUMPH,
    SOUND_SETBACK,
    SOUND_LESSON,
    SOUND_CLICK,
    SOUND_SELECT,
    SOUND_PLACE,
    SOUND_REMOVE,

    /* Hums loop. */
    SOUND_ENGINE,
    SOUND_JETS,
    SOUND_BOOST,
    SOUND_LOCKING,

    /* Warnings loop too. Each is more urgent than the one before. */
    SOUND_LOW_FUEL,
    SOUND_CAUTION,
    SOUND_TRACKED,
    SOUND_LOCKED_ON,
    SOUND_MISSILE_ALARM,
    SOUND_COLLISION_ALARM,
    SOUND_COUNT,

    FIRST_CUE = SOUND_HIT_SCORED,
    FIRST_LOOP = SOUND_ENGINE,
    FIRST_WARNING = SOUND_LOW_FUEL
} Sound;
