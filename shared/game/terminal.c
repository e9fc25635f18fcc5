#include "shared/game/terminal.h"

#define HALF_CELL (CELL_SIZE / 2)

/* The slab test: a ray is in a cube while it is between each of the three pairs of faces. Gives
 * how far along it enters. */
static bool enters_cube(Vec3 offset, Vec3 direction, double depth, double *enter)
{
    double leave = depth;
    *enter = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double centre = vec3_component(offset, axis);
        const double rate = vec3_component(direction, axis);
        if (fabs(rate) > 1e-9) {
            *enter = scalar_max(*enter, centre / rate - HALF_CELL / fabs(rate));
            leave = scalar_min(leave, centre / rate + HALF_CELL / fabs(rate));
        } else if (centre <= -HALF_CELL || centre > HALF_CELL) { /* a seam is one side's */
            return false;
        }
    }
    return *enter < leave;
}

uint32_t parts_pierced(const Airframe *airframe, uint16_t struck, Vec3 entry, Vec3 direction,
                       double depth, uint16_t parts[MOST_PARTS_PIERCED])
{
    double depths[MOST_PARTS_PIERCED];
    uint32_t count = 0;
    for (uint32_t i = 0; i < airframe->blocks.count && count < MOST_PARTS_PIERCED; i++) {
        const Block *block = &airframe->blocks.items[i];
        double enter;
        if (block->part == struck || airframe->health.items[block->part] == 0 ||
            !enters_cube(vec3_sub(block->centre, entry), direction, depth, &enter)) {
            continue;
        }
        uint32_t at = count++;
        for (; at > 0 && enter < depths[at - 1]; at--) {
            depths[at] = depths[at - 1];
            parts[at] = parts[at - 1];
        }
        depths[at] = enter;
        parts[at] = block->part;
    }
    return count;
}

double blast_share(const Block *block, Vec3 centre, double radius)
{
    const Vec3 offset = vec3_sub(centre, block->centre);
    bool exposed = false;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        exposed |=
            !faces_have(block->covered_faces, face) && vec3_dot(offset, direction_vector(face)) > 0;
    }
    return exposed ? scalar_clamp(1 - (vec3_length(offset) - HALF_CELL) / radius, 0, 1) : 0;
}
