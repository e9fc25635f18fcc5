/* Compares a hull, block by block, with a sphere or with another hull. */
#pragma once

#include "shared/physics/contact.h"

typedef struct {
    Manifold manifold;
    double clear_s; /* nothing that is apart now can meet sooner than this */
    int64_t work;   /* in the units of budget.h */
} Probe;

/* At least one of the shapes is a hull. */
void hull_probe(const Shape *a, const Shape *b, Probe *probe);

/* How far the hull reaches from its centre of mass in a world direction, in metres. */
double hull_reach(const Airframe *airframe, Quat orientation, Vec3 direction);
