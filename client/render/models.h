/* Every model that the game draws, generated at start. */
#pragma once

#include "client/render/mesh.h"
#include "shared/ship/catalogue.h"

/* A PartShape is its own model, in a cell that spans -1 to 1. */
typedef enum {
    MODEL_FAR_PART = SHAPE_COUNT, /* a plain box, for a part that is only a few pixels across */
    MODEL_FAR_WEDGE,              /* and the like, for the shapes that are far from a box */
    MODEL_FAR_CORNER,
    MODEL_FAR_INNER_CORNER,
    MODEL_FAR_TRUSS,
    MODEL_MISSILE, /* from z = -1, its nose, to 1 */
    MODEL_SHELL,   /* a coarse unit sphere */
    MODEL_COUNT
} Model;

/* The mouth of a thruster's, in its model. */
typedef struct {
    double z, radius;
} Nozzle;

extern const Nozzle NOZZLES[SHAPE_COUNT];

/* The model with few triangles that keeps a shape's outline. */
Model far_model(PartShape shape);

void part_mesh_add(Mesh *mesh, PartShape shape);
void far_part_mesh_add(Mesh *mesh, Model model);
void missile_mesh_add(Mesh *mesh);
