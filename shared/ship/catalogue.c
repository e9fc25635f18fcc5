#include "shared/ship/catalogue.h"

#include "shared/ship/grid.h"

enum {
    WEDGE_FACES = ALL_FACES & ~(1 << PLUS_Y | 1 << MINUS_Z),
};

// clang-format off
const Catalogue STANDARD_CATALOGUE = {
    .exhaust_speed = 60e3,
    .parts = {
        /*                       dry kg  fuel  thrust  shot m/s  health cost damage life reload */
        [PART_CORE]           = {   800,    0,      0,        0,    150,   0,     0,   0,     0, ALL_FACES},
        [PART_HULL]           = {   200,    0,      0,        0,     90,   2,     0,   0,     0, ALL_FACES},
        [PART_ARMOUR]         = {   600,    0,      0,        0,    240,   8,     0,   0,     0, ALL_FACES},
        [PART_TANK]           = {   150,  600,      0,        0,     90,  10,     0,   0,     0, ALL_FACES},
        [PART_THRUSTER]       = {   250,    0,  110e3,        0,     90,  20,     0,   0,     0, ALL_FACES},
        [PART_GUN]            = {   300,    0,      0,      600,    150,  60,    30, 120,     8, ALL_FACES},
        [PART_WEDGE]          = {   100,    0,      0,        0,     60,   1,     0,   0,     0, WEDGE_FACES},
        [PART_SMALL_THRUSTER] = {   150,    0,   60e3,        0,     60,  12,     0,   0,     0, ALL_FACES},
        [PART_LARGE_THRUSTER] = {   400,    0,  180e3,        0,    150,  35,     0,   0,     0, ALL_FACES},
        [PART_CANNON]         = {   800,    0,      0,      400,    150, 100,   150, 120,    40, ALL_FACES},
    },
};
// clang-format on

const char *const PART_TYPE_NAMES[PART_TYPE_COUNT] = {
    "core", "hull",  "armour",         "tank",           "thruster",
    "gun",  "wedge", "small_thruster", "large_thruster", "cannon",
};
