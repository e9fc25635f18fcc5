/* The settings that a world plays by. They are data: sent to clients and saved with the world. */
#pragma once

#include "shared/physics/physics.h"

/* Raised whenever the same state and inputs would give other bits. */
enum {
    RULES_VERSION = 1
};

typedef struct {
    Catalogue catalogue;
    PhysicsRules physics;
    bool damage; /* without it nothing is destroyed */
    bool match;  /* spawning, scoring, refuelling, and replacing asteroids */

    double assist_speed;     /* m/s at a full move wish */
    double assist_turn_rate; /* rad/s at a full turn wish */

    uint32_t max_parts;
    uint32_t max_cost;
    uint32_t respawn_ticks;
    uint32_t fragment_life_ticks;
} Rules;

/* Those of a default match. The boundary is set when the arena is chosen. */
Rules rules_standard(void);
