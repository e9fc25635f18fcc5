/* The types of part and their figures. The figures are data: a match carries its own copy, and a
 * client may be sent one with types that it has never heard of. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The numbers are on the wire and in saved worlds: add at the end. */
typedef enum {
    PART_CORE,
    PART_HULL,
    PART_ARMOUR,
    PART_TANK,
    PART_THRUSTER,
    PART_GUN,
    PART_WEDGE, /* full at the bottom and the back, sloping down toward its forward */
    PART_SMALL_THRUSTER,
    PART_LARGE_THRUSTER,
    PART_CANNON,
    PART_LAUNCHER,
    PART_POINT_DEFENCE,
    PART_CORNER,       /* a tetrahedron on the cell's left, bottom, back corner */
    PART_INNER_CORNER, /* a cube less the tetrahedron on its right, top, front corner */
    PART_FRAME,
    PART_TYPE_COUNT
} PartType;

/* How a part is drawn. Types may share one. */
typedef enum {
    SHAPE_BLOCK, /* plain; also for a shape that a client does not know */
    SHAPE_COCKPIT,
    SHAPE_PLATED,
    SHAPE_DRUM,
    SHAPE_WEDGE,
    SHAPE_SMALL_NOZZLE,
    SHAPE_NOZZLE,
    SHAPE_LARGE_NOZZLE,
    SHAPE_TWIN_BARRELS,
    SHAPE_HEAVY_BARREL,
    SHAPE_TUBES,
    SHAPE_TURRET,
    SHAPE_CORNER,
    SHAPE_INNER_CORNER,
    SHAPE_TRUSS,
    SHAPE_COUNT
} PartShape;

/* As on the wire, and then NULL. */
extern const char *const SHAPE_NAMES[SHAPE_COUNT + 1];

enum {
    MAX_PART_TYPES = UINT8_MAX + 1, /* so that any part's type indexes a catalogue */
    PART_NAME_SIZE = 32,
};

typedef struct {
    char name[PART_NAME_SIZE]; /* as written in ship files: "small_thruster" */
    PartShape shape;
    double dry_mass;   /* kg */
    double fuel;       /* kg, when full */
    double thrust;     /* N */
    double shot_speed; /* m/s from the muzzle; 0 if it is no gun */
    uint16_t health;
    uint16_t cost;
    uint16_t shot_damage;
    uint16_t shot_life_ticks;
    uint8_t reload_ticks;
    uint8_t joining_faces; /* a bit per Direction, in the part's own axes */

    uint16_t plating;      /* damage that it takes off each shot that strikes it */
    uint16_t cover;        /* plating that it lends to each part that it touches */
    uint8_t missiles;      /* that it holds; with any, it is a launcher */
    double pierce_depth;   /* m through which what is left of its shot's damage goes on */
    double blast_radius;   /* m at which its shot's damage has fallen to nothing; 0 for no blast */
    double tracking_range; /* m; with any, it is point defence, and fires at missiles by itself */
} PartFigures;

typedef enum {
    WEAPON_NONE,
    WEAPON_GUN, /* fixed, and fired by a trigger: the cannon too */
    WEAPON_LAUNCHER,
    WEAPON_POINT_DEFENCE,
} WeaponKind;

static inline WeaponKind part_weapon(const PartFigures *figures)
{
    return figures->shot_speed == 0      ? WEAPON_NONE
           : figures->missiles > 0       ? WEAPON_LAUNCHER
           : figures->tracking_range > 0 ? WEAPON_POINT_DEFENCE
                                         : WEAPON_GUN;
}

static inline bool weapon_has_trigger(WeaponKind kind)
{
    return kind == WEAPON_GUN || kind == WEAPON_LAUNCHER;
}

/* The parts, and the rules that say what a design made of them can do. */
typedef struct {
    double exhaust_speed;  /* m/s; fuel flow is thrust over this */
    bool clear_exhausts;   /* a thruster with its own ship in its exhaust gives nothing */
    bool fire_groups;      /* without them, the first trigger fires everything */
    uint16_t most_plating; /* that a part can have, its own and lent together */
    uint32_t count;
    PartFigures parts[MAX_PART_TYPES];
} Catalogue;

/* Every type that this build knows. */
extern const Catalogue STANDARD_CATALOGUE;

/* The parts of version 0.1, which never change. */
extern const Catalogue CLASSIC_CATALOGUE;
