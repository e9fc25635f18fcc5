/* A design on display, in its own axes, with its thrusters firing for one push. */
#pragma once

#include "client/render/craft.h"

#define NO_PUSH (-1)

/* Zeroed is empty. */
typedef struct {
    Airframe airframe;
    LIST_OF(double) throttles;
} Showpiece;

/* Of the core's cluster, with its thrusters off. */
/* The catalogue must last as long as it is shown. */
void showpiece_build(Showpiece *showpiece, const Design *design, const Catalogue *catalogue);
void showpiece_free(Showpiece *showpiece);

/* One of the twelve pushes as the allocator flies it, or NO_PUSH. */
void showpiece_fire_push(Showpiece *showpiece, int push);

/* False if the group has no thrusters. */
bool showpiece_fire_group(Showpiece *showpiece, uint8_t group);

CraftLook showpiece_look(const Showpiece *showpiece);
void showpiece_stage(const Showpiece *showpiece, Stage *stage, double time_s);
