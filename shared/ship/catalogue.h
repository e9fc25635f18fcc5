/* The types of part and their figures. The figures are data: a match carries its own copy, and a
 * client may be sent one with types that it has never heard of. */
#pragma once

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
} PartFigures;

typedef struct {
    double exhaust_speed; /* m/s; fuel flow is thrust over this */
    uint32_t count;
    PartFigures parts[MAX_PART_TYPES];
} Catalogue;

/* Every type that this build knows. */
extern const Catalogue STANDARD_CATALOGUE;
