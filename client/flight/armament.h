/* What each of a ship's triggers fires. */
#pragma once

#include "shared/ship/airframe.h"

/* The weapons of one type in one fire group, which reload together. Blocked ones are left out. */
typedef struct {
    const PartFigures *figures;
    uint8_t type;
    uint32_t count;
    Vec3 muzzle; /* m, design axes: the mean of theirs */
} Battery;

typedef struct {
    Battery batteries[MAX_PART_TYPES]; /* in the catalogue's order */
    uint32_t count;
} FireGroup;

/* Groups count from 0. */
void fire_group_list(const Airframe *airframe, uint8_t group, FireGroup *list);

/* The guns that do most damage in a second, or NULL if it has none. */
const Battery *fire_group_main_guns(const FireGroup *list);
