/* The kinds of part and their figures. The figures are data: a match carries its own copy. */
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

typedef struct {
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
    PartFigures parts[PART_TYPE_COUNT];
    double exhaust_speed; /* m/s; fuel flow is thrust over this */
} Catalogue;

extern const Catalogue STANDARD_CATALOGUE;

/* As written in ship files: "core", "small_thruster". */
extern const char *const PART_TYPE_NAMES[PART_TYPE_COUNT];
