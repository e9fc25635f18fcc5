/* Builds the design that a genome describes. */
#pragma once

#include "shared/ship/design.h"
#include "tests/bench/designs/genome.h"

/* False if the budget does not stretch to a ship that can steer and shoot. */
bool shipwright_build(const Genome *genome, uint32_t budget, Design *design);
