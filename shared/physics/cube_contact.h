/* The gap and the contact between a block of one hull and a block of another, by separating axes.
 * Everything is in the first hull's design axes, with its block at the origin. */
#pragma once

#include "shared/ship/grid.h"

#define HALF_CELL (CELL_SIZE / 2)

enum {
    CUBE_AXES = 15, /* three faces of each cube, then nine pairs of edges */
    CUBE_MAX_POINTS = 8,
};

/* All the blocks of a hull are turned alike, so two hulls share one set of axes. */
typedef struct {
    Mat3 turn; /* the second hull's design axes */
    Vec3 axis[CUBE_AXES];
    double reach[CUBE_AXES]; /* m between the centres along the axis when the cubes touch */
} CubeAxes;

typedef struct {
    int axis;
    Vec3 normal; /* toward the second cube */
    double gap;  /* m: at most the true distance; negative where they overlap */
} Separation;

typedef struct {
    Vec3 position;
    double gap; /* m */
} CubePoint;

/* How far a cube reaches from its centre along a unit direction in its own axes. */
static inline double cube_half_width(Vec3 direction)
{
    return HALF_CELL * (fabs(direction.x) + fabs(direction.y) + fabs(direction.z));
}

CubeAxes cube_axes(Mat3 turn);

/* The axis with the widest gap, among those that lead out through no covered face. With none such,
 * the gap is -HUGE_VAL. */
Separation cubes_separation(const CubeAxes *axes, Vec3 offset, unsigned first_covered,
                            unsigned second_covered);

/* The corners of the area where the cubes face each other across that axis. Returns how many. */
int cubes_contact(const CubeAxes *axes, Vec3 offset, Separation separation,
                  CubePoint points[CUBE_MAX_POINTS]);

/* Whether a direction leads, by more than `tolerance`, toward a face that a neighbour covers. Such
 * a contact is with a seam, and the neighbour has the real one. */
bool leads_into_neighbour(Vec3 direction, unsigned covered_faces, double tolerance);
