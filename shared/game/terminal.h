/* Terminal ballistics: which parts a shot reaches once it has struck a craft. */
#pragma once

#include "shared/ship/airframe.h"

enum {
    MOST_PARTS_PIERCED = 16
};

/* The living parts behind the one that was struck, in the order that a ray from `entry` meets them
 * within `depth` metres. All is in design axes, and the direction is a unit vector. */
uint32_t parts_pierced(const Airframe *airframe, uint16_t struck, Vec3 entry, Vec3 direction,
                       double depth, uint16_t parts[MOST_PARTS_PIERCED]);

/* The share of a blast's damage that reaches a block: all at its face, and none at the radius.
 * One with no bare face on that side is sheltered. */
double blast_share(const Block *block, Vec3 centre, double radius);
