/* The axes that scripted scenes are laid out in: over the pole of a lone planet, where no belt or
 * moon comes by, with the star behind the pilot so that what is ahead is lit. */
#pragma once

#include "shared/game/world.h"
#include "shared/physics/kepler.h"

/* m to the pilot's right, above them, and ahead of their nose. */
typedef struct {
    double right, up, ahead;
} RangeMark;

typedef struct {
    Primary planet;
    Vec3 origin;        /* m */
    Vec3 right, ahead;  /* unit */
    double nose_length; /* m that the pilot's ship may reach from the origin */
} FiringLine;

/* The world is that of a firing_range_server. */
FiringLine firing_line(const World *world, const Design *own);

Vec3 firing_line_place(const FiringLine *line, RangeMark mark);
