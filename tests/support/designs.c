#include "tests/support/designs.h"

void design_add(Design *design, PartType type, int x, int y, int z, Direction forward)
{
    design->parts[design->part_count++] = (Part){
        .at = {(int16_t)x, (int16_t)y, (int16_t)z},
        .type = (uint8_t)type,
        .orientation = orientation_facing(forward),
    };
}

void design_grow(Design *design, Random *random, int part_count, int thruster_count)
{
    const PartType thrusters[] = {PART_SMALL_THRUSTER, PART_THRUSTER, PART_LARGE_THRUSTER};
    const PartType others[] = {PART_HULL, PART_HULL, PART_ARMOUR, PART_TANK};
    *design = (Design){.name = "Grown"};
    design_add(design, PART_CORE, 0, 0, 0, MINUS_Z);
    while (design->part_count < part_count) {
        const Cell from = design->parts[random_below(random, design->part_count)].at;
        const Cell at = cell_neighbour(from, random_below(random, DIRECTION_COUNT));
        const PartType other =
            design->part_count == 1 ? PART_TANK : others[random_below(random, COUNT_OF(others))];
        const PartType thruster = thrusters[random_below(random, COUNT_OF(thrusters))];
        if (design_part_at(design, at) == NO_PART) {
            design_add(design, design->part_count >= part_count - thruster_count ? thruster : other,
                       at.x, at.y, at.z, random_below(random, DIRECTION_COUNT));
        }
    }
}

Airframe airframe_of(const Design *design)
{
    Blueprint *blueprint = blueprint_create(design, &STANDARD_CATALOGUE);
    Airframe airframe = {0};
    airframe_build(&airframe, &STANDARD_CATALOGUE, blueprint, NULL, 1);
    blueprint_release(blueprint);
    return airframe;
}
