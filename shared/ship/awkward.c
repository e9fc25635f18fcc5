#include "shared/ship/awkward.h"

#include <stdio.h>

const char *const AWKWARD_NAMES[AWKWARD_KIND_COUNT] = {"loose", "spinner",   "rod",
                                                       "guns",  "thrusters", "comb"};

typedef struct {
    Design *design;
    Random *random;
    uint32_t most_parts;
    uint32_t funds;
} Yard;

/* Does nothing if the cell is taken, or the part is past a limit. */
static void add(Yard *yard, PartType type, Cell at, Direction forward)
{
    Design *design = yard->design;
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[type];
    if (design->part_count < yard->most_parts && figures->cost <= yard->funds &&
        design_part_at(design, at) == NO_PART) {
        yard->funds -= figures->cost;
        design->parts[design->part_count++] = (Part){.at = at,
                                                     .type = (uint8_t)type,
                                                     .orientation = orientation_facing(forward),
                                                     .group = figures->thrust > 0};
    }
}

static Cell cell_at(int x, int y, int z)
{
    return (Cell){(int16_t)x, (int16_t)y, (int16_t)z};
}

/* A ring that spins the ship about y, and tanks along that axis. */
static void add_spin_drive(Yard *yard)
{
    add(yard, PART_LARGE_THRUSTER, cell_at(0, 0, 1), PLUS_X);
    add(yard, PART_LARGE_THRUSTER, cell_at(0, 0, -1), MINUS_X);
    add(yard, PART_LARGE_THRUSTER, cell_at(1, 0, 0), MINUS_Z);
    add(yard, PART_LARGE_THRUSTER, cell_at(-1, 0, 0), PLUS_Z);
    add(yard, PART_TANK, cell_at(0, 1, 0), MINUS_Z);
    add(yard, PART_TANK, cell_at(0, -1, 0), MINUS_Z);
}

/* A chequerboard of short bars, which meet only at their edges. */
static void add_cage(Yard *yard)
{
    const int length = 1 + (int)random_below(yard->random, 3);
    const int reach = 2 + (int)random_below(yard->random, 2);
    const int side = 2 * reach + 1;
    for (int i = 0; i < side * side * side; i++) {
        const Cell at = cell_at(i % side - reach, i / side % side - reach, i / side / side - reach);
        if ((at.x + at.y + (at.z + reach) / length) % 2 == 0) {
            add(yard, PART_HULL, at, MINUS_Z);
        }
    }
}

static void add_lines(Yard *yard)
{
    const uint32_t arms = 2 + 2 * random_below(yard->random, 3);
    const uint32_t first = 2 * random_below(yard->random, 3);
    const uint32_t length = yard->most_parts / arms >> random_below(yard->random, 4);
    for (uint32_t arm = 0; arm < arms; arm++) {
        Cell at = {0};
        for (uint32_t i = 0; i < length; i++) {
            at = cell_neighbour(at, (Direction)((first + arm) % DIRECTION_COUNT));
            add(yard, PART_HULL, at, MINUS_Z);
        }
    }
}

static void add_gun_wall(Yard *yard)
{
    const int width = 1 + (int)random_below(yard->random, 6);
    const PartType type = random_below(yard->random, 4) == 0 ? PART_CANNON : PART_GUN;
    for (int i = 0; i < DESIGN_MAX_PARTS; i++) {
        add(yard, type, cell_at(i % width, i / width, -2), MINUS_Z);
    }
}

static void add_thruster_heap(Yard *yard)
{
    const Design *design = yard->design;
    for (uint32_t tries = 16 * yard->most_parts; tries > 0; tries--) {
        const Cell from = design->parts[random_below(yard->random, design->part_count)].at;
        const Cell at =
            cell_neighbour(from, (Direction)random_below(yard->random, DIRECTION_COUNT));
        add(yard, PART_SMALL_THRUSTER, at, (Direction)random_below(yard->random, DIRECTION_COUNT));
    }
}

/* A plate with a tooth on every other cell. */
static void add_comb(Yard *yard)
{
    const int side = 3 + (int)random_below(yard->random, 8);
    for (int i = 0; i < DESIGN_MAX_PARTS; i++) {
        const Cell at = cell_at(i % side, 2 + i / side / side, i / side % side);
        if (at.y == 2 || (at.x + at.z) % 2 == 0) {
            add(yard, PART_HULL, at, MINUS_Z);
        }
    }
}

void design_awkward(Design *design, Random *random, AwkwardKind kind, uint32_t max_parts,
                    uint32_t max_cost)
{
    static void (*const BODIES[AWKWARD_KIND_COUNT])(Yard *) = {
        add_cage, add_cage, add_lines, add_gun_wall, add_thruster_heap, add_comb};
    *design = (Design){0};
    snprintf(design->name, sizeof design->name, "%s", AWKWARD_NAMES[kind]);
    Yard yard = {design, random, max_parts < DESIGN_MAX_PARTS ? max_parts : DESIGN_MAX_PARTS,
                 max_cost};
    add(&yard, PART_CORE, cell_at(0, 0, 0), MINUS_Z);
    if (kind != AWKWARD_LOOSE) {
        add_spin_drive(&yard);
    }
    const bool has_arms = kind == AWKWARD_SPINNER && random_below(random, 2) == 0;
    BODIES[has_arms ? AWKWARD_ROD : kind](&yard);
}
