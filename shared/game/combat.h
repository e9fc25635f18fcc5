/* What a pilot is told of their own ship's fight, beyond what they can see and predict. */
#pragma once

#include "shared/game/round.h"

/* In rising order of danger. The numbers are on the wire. */
typedef enum {
    THREAT_NONE,
    THREAT_TRACKED, /* an enemy is getting a lock */
    THREAT_LOCKED,
    THREAT_MISSILE, /* one is on its way, and still guided */
    THREAT_COUNT
} Threat;

/* The numbers are on the wire. */
typedef enum {
    NOT_DISABLED,
    DISABLED_STEERING,
    DISABLED_WEAPONS,
    DISABLED_FUEL,
    DISABLEMENT_COUNT
} Disablement;

typedef struct {
    uint32_t missiles;  /* aboard */
    SeatId lock_target; /* or NO_SEAT */
    double lock_share;  /* 0 to 1; at 1 a missile can be launched */
    Threat threat;
    Disablement disablement;
    uint32_t lost_in_ticks;  /* of a disabled ship; 0 if nobody is owed the kill, so it can wait */
    uint32_t mends_in_ticks; /* what is left of the pause after a hit */
    Task task;
} CombatStatus;

#define COMBAT_STATUS_CALM ((CombatStatus){.lock_target = NO_SEAT})
