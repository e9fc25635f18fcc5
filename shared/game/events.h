/* What happened in a step, for replication, effects and the score. */
#pragma once

#include "shared/game/input.h"
#include "shared/physics/bodies.h"

typedef enum {
    /* body: the shot; other: its ship; part: the gun. Position and velocity are the muzzle's, at
     * the start of the step. */
    EVENT_SHOT_FIRED,

    /* body: the shot; other: what it hit, or NO_BODY at the boundary; part: the part hit, if any.
     * A shot that only grows old has no event. `damage` and `stopped` say what it did. */
    EVENT_SHOT_HIT,

    /* body bounced off other, or off the boundary (NO_BODY), closing at `speed`. Speed is 0 for a
     * resting contact. Either way, both may have left their coasting paths. */
    EVENT_IMPACT,

    /* body: a ship or fragment; part: the one destroyed, with its position and velocity. */
    EVENT_PART_LOST,

    /* body: the ship, of seat `victim`, which has just been disabled. */
    EVENT_DISABLED,

    /* `seat` did much of the damage to `victim`, whose death follows. */
    EVENT_ASSIST,

    /* body: the ship, of seat `victim`. `seat` is the killer, or NO_SEAT. */
    EVENT_DEATH,
} EventType;

typedef enum {
    DEATH_SHOT,
    DEATH_CRASH,
    DEATH_SELF_DESTRUCT,
    DEATH_DISABLED, /* its pilot ejected, or its time ran out */
    DEATH_CAUSE_COUNT
} DeathCause;

typedef struct {
    EventType type;
    BodyId body;
    BodyId other;
    uint16_t part;
    SeatId seat; /* who fired, or who is credited */
    SeatId victim;
    DeathCause cause;
    bool victim_left; /* so the seat is free by now, or another's */
    bool stopped;     /* plating took half of the shot or more, or the craft could not be hurt */
    uint32_t damage;  /* health that the craft lost to it, over all of its parts */
    Vec3 position;    /* m, arena frame */
    Vec3 velocity;    /* m/s */
    double speed;     /* m/s */
} Event;
