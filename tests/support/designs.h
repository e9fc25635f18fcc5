/* Designs for tests and benchmarks. */
#pragma once

#include "shared/math/random.h"
#include "shared/ship/airframe.h"

void design_add(Design *design, PartType type, int x, int y, int z, Direction forward);

/* One cluster, grown at random from a core, with a tank and that many thrusters facing any way. */
void design_grow(Design *design, Random *random, int part_count, int thruster_count);

/* Undamaged, with full tanks and the standard parts. */
Airframe airframe_of(const Design *design);
