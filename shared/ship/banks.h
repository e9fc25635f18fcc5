/* The allocator's work grows as the square of the throttles that it sets. So on a ship with very
 * many thrusters, neighbours that face the same way share one throttle, as a bank. */
#pragma once

#include "shared/ship/grid.h"

typedef struct {
    Vec3 position; /* m, design axes */
    Vec3 force;    /* N at full throttle, along one of those axes */
    uint16_t part;
    uint8_t group;
} Thruster;

enum {
    BANKS_ACROSS = 5,
    MAX_BANKS = DIRECTION_COUNT * BANKS_ACROSS * BANKS_ACROSS,
};

/* Gives each thruster's bank, and returns how many there are. Up to MAX_BANKS thrusters, which is
 * more than a match's usual budget buys, thruster i is bank i. */
uint32_t banks_assign(const Thruster *thrusters, uint32_t count, uint8_t *bank_of);
