#include "shared/ship/catalogue.h"

#include <stddef.h>

#include "shared/ship/grid.h"

enum {
    WEDGE_FACES = ALL_FACES & ~(1 << PLUS_Y | 1 << MINUS_Z),
    CORNER_FACES = WEDGE_FACES & ~(1 << PLUS_X),
};

// clang-format off
const Catalogue STANDARD_CATALOGUE = {
    .exhaust_speed = 40e3,
    .clear_exhausts = true,
    .fire_groups = true,
    .most_plating = 20,
    .count = PART_TYPE_COUNT,
    .parts = {
        /*                                                             dry kg fuel thrust  shot m/s health cost damage life reload */
        [PART_CORE]           = {"core",           SHAPE_COCKPIT,         800,   0,     0,        0,   240,   0,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_HULL]           = {"hull",           SHAPE_BLOCK,           200,   0,     0,        0,    90,   2,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_ARMOUR]         = {"armour",         SHAPE_PLATED,          600,   0,     0,        0,   200,   8,     0,   0,     0, .joining_faces = ALL_FACES, .plating = 20, .cover = 10},
        [PART_TANK]           = {"tank",           SHAPE_DRUM,            150, 600,     0,        0,   120,  10,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_THRUSTER]       = {"thruster",       SHAPE_NOZZLE,          250,   0, 110e3,        0,   120,  20,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_GUN]            = {"gun",            SHAPE_TWIN_BARRELS,    300,   0,     0,      600,   150,  60,    30, 120,    15, .joining_faces = ALL_FACES},
        [PART_WEDGE]          = {"wedge",          SHAPE_WEDGE,           100,   0,     0,        0,    60,   1,     0,   0,     0, .joining_faces = WEDGE_FACES},
        [PART_SMALL_THRUSTER] = {"small_thruster", SHAPE_SMALL_NOZZLE,    150,   0,  60e3,        0,    90,  12,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_LARGE_THRUSTER] = {"large_thruster", SHAPE_LARGE_NOZZLE,    400,   0, 180e3,        0,   180,  35,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_CANNON]         = {"cannon",         SHAPE_HEAVY_BARREL,    800,   0,     0,      350,   300, 100,   600, 150,   240, .joining_faces = ALL_FACES, .pierce_depth = 8},
        [PART_LAUNCHER]       = {"launcher",       SHAPE_TUBES,           500,   0,     0,       60,   150,  70,   260, 540,    30, .joining_faces = ALL_FACES, .missiles = 2, .blast_radius = 5},
        [PART_POINT_DEFENCE]  = {"point_defence",  SHAPE_TURRET,          200,   0,     0,      700,    90,  30,     4,  24,    10, .joining_faces = ALL_FACES, .tracking_range = 200},
        [PART_CORNER]         = {"corner",         SHAPE_CORNER,           50,   0,     0,        0,    30,   1,     0,   0,     0, .joining_faces = CORNER_FACES},
        [PART_INNER_CORNER]   = {"inner_corner",   SHAPE_INNER_CORNER,    170,   0,     0,        0,    80,   2,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_FRAME]          = {"frame",          SHAPE_TRUSS,            60,   0,     0,        0,    30,   3,     0,   0,     0, .joining_faces = ALL_FACES},
    },
};

const Catalogue CLASSIC_CATALOGUE = {
    .exhaust_speed = 60e3,
    .count = PART_CANNON + 1,
    .parts = {
        [PART_CORE]           = {"core",           SHAPE_COCKPIT,         800,   0,     0,        0,   150,   0,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_HULL]           = {"hull",           SHAPE_BLOCK,           200,   0,     0,        0,    90,   2,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_ARMOUR]         = {"armour",         SHAPE_PLATED,          600,   0,     0,        0,   240,   8,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_TANK]           = {"tank",           SHAPE_DRUM,            150, 600,     0,        0,    90,  10,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_THRUSTER]       = {"thruster",       SHAPE_NOZZLE,          250,   0, 110e3,        0,    90,  20,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_GUN]            = {"gun",            SHAPE_TWIN_BARRELS,    300,   0,     0,      600,   150,  60,    30, 120,     8, .joining_faces = ALL_FACES},
        [PART_WEDGE]          = {"wedge",          SHAPE_WEDGE,           100,   0,     0,        0,    60,   1,     0,   0,     0, .joining_faces = WEDGE_FACES},
        [PART_SMALL_THRUSTER] = {"small_thruster", SHAPE_SMALL_NOZZLE,    150,   0,  60e3,        0,    60,  12,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_LARGE_THRUSTER] = {"large_thruster", SHAPE_LARGE_NOZZLE,    400,   0, 180e3,        0,   150,  35,     0,   0,     0, .joining_faces = ALL_FACES},
        [PART_CANNON]         = {"cannon",         SHAPE_HEAVY_BARREL,    800,   0,     0,      400,   150, 100,   150, 120,    40, .joining_faces = ALL_FACES},
    },
};
// clang-format on

const char *const SHAPE_NAMES[SHAPE_COUNT + 1] = {
    [SHAPE_BLOCK] = "block",
    [SHAPE_COCKPIT] = "cockpit",
    [SHAPE_PLATED] = "plated",
    [SHAPE_DRUM] = "drum",
    [SHAPE_WEDGE] = "wedge",
    [SHAPE_SMALL_NOZZLE] = "small_nozzle",
    [SHAPE_NOZZLE] = "nozzle",
    [SHAPE_LARGE_NOZZLE] = "large_nozzle",
    [SHAPE_TWIN_BARRELS] = "twin_barrels",
    [SHAPE_HEAVY_BARREL] = "heavy_barrel",
    [SHAPE_TUBES] = "tubes",
    [SHAPE_TURRET] = "turret",
    [SHAPE_CORNER] = "corner",
    [SHAPE_INNER_CORNER] = "inner_corner",
    [SHAPE_TRUSS] = "truss",
    [SHAPE_COUNT] = NULL,
};
