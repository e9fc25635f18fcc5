/* What happens at one impact. The bodies that it can move have been brought up to its time. */
#pragma once

#include "shared/physics/pair.h"

/* A shot ends; a slow pair rests; any other bounces. */
void impact_between(Physics *physics, Pair pair, double time_s);

/* A mirror reflection of the centre of mass: no loss, no friction and no torque. */
void impact_with_boundary(Physics *physics, BodyId body, double time_s);
