/* How much of a design is shown, by the slice and the X-ray; and so what the cursor can touch. */
#pragma once

#include "client/builder/selection.h"

/* Zeroed shows everything. */
typedef struct {
    bool sliced; /* only one layer of cells is shown, and what lies behind it */
    int axis;
    int layer;
    int side;   /* of that layer, which is hidden: 1 or -1 along the axis */
    bool x_ray; /* structure shrinks, to be seen past */
} Cutaway;

/* From the eye through the cursor, in design axes. */
typedef struct {
    Vec3 origin;    /* m */
    Vec3 direction; /* unit */
} Sightline;

typedef struct {
    uint16_t part; /* NO_PART if the line meets none */
    Direction face;
    Vec3 point; /* m, design axes */
} Touch;

/* It only holds or shields others: it is no core, tank, thruster or weapon. */
bool part_is_structure(PartType type);

/* Opens the slice toward the eye. */
void cutaway_face(Cutaway *cutaway, Vec3 eye);

bool cutaway_hides(const Cutaway *cutaway, Cell cell);
bool cutaway_shrinks(const Cutaway *cutaway, Part part);
PartSet cutaway_shown(const Cutaway *cutaway, const Design *design);

/* The first of some parts whose cube the line enters. */
Touch cutaway_touch(const Cutaway *cutaway, const Design *design, const PartSet *among,
                    Sightline ray);
