#include "shared/ship/blueprint.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/math/random.h"
#include "shared/ship/cell_index.h"

static uint64_t fingerprint_of(const Design *design)
{
    uint64_t hash = design->part_count;
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        hash = random_scramble(hash ^ cell_key(part.at));
        hash =
            random_scramble(hash ^ ((uint64_t)part.type << 24 | (uint64_t)part.orientation << 16 |
                                    (uint64_t)part.group << 8 | part.paint));
    }
    return hash;
}

static void find_neighbours(Blueprint *blueprint, const Catalogue *catalogue)
{
    CellIndex cells = {.parts = blueprint->parts};
    uint8_t joining[DESIGN_MAX_PARTS];
    for (uint16_t i = 0; i < blueprint->part_count; i++) {
        cell_index_add(&cells, i);
        joining[i] = (uint8_t)part_joining_faces(blueprint->parts[i], catalogue);
    }
    for (uint16_t i = 0; i < blueprint->part_count; i++) {
        for (Direction face = 0; face < DIRECTION_COUNT; face++) {
            const uint16_t other =
                cell_index_find(&cells, cell_neighbour(blueprint->parts[i].at, face));
            blueprint->neighbours[i][face] = other;
            if (other < blueprint->part_count && faces_have(joining[i], face) &&
                faces_have(joining[other], direction_opposite(face))) {
                blueprint->joints[i] |= (uint8_t)(1U << face);
            }
        }
    }
}

/* Parts are in one row if they fall in one cell when that axis is squashed flat. */
static void find_lines(Blueprint *blueprint, int axis)
{
    Part flattened[DESIGN_MAX_PARTS];
    CellIndex cells = {.parts = flattened};
    for (uint16_t i = 0; i < blueprint->part_count; i++) {
        Cell *at = &flattened[i].at;
        *at = blueprint->parts[i].at;
        *(axis == 0 ? &at->x : axis == 1 ? &at->y : &at->z) = 0;
        const uint16_t first = cell_index_add(&cells, i);
        blueprint->lines[i][axis] = first != NO_PART ? first : i;
    }
}

Blueprint *blueprint_create(const Design *design, const Catalogue *catalogue)
{
    const uint16_t count = design->part_count;
    Blueprint *blueprint = memory_allocate(1, sizeof *blueprint);
    *blueprint = (Blueprint){
        .references = 1,
        .fingerprint = fingerprint_of(design),
        .part_count = count,
        .parts = memory_allocate(count, sizeof *blueprint->parts),
        .neighbours = memory_allocate(count, sizeof *blueprint->neighbours),
        .joints = memory_allocate(count, sizeof *blueprint->joints),
        .lines = memory_allocate(count, sizeof *blueprint->lines),
    };
    memcpy(blueprint->parts, design->parts, count * sizeof *blueprint->parts);
    while (design->parts[blueprint->core].type != PART_CORE) {
        blueprint->core++;
    }
    find_neighbours(blueprint, catalogue);
    for (int axis = 0; axis < 3; axis++) {
        find_lines(blueprint, axis);
    }
    return blueprint;
}

Blueprint *blueprint_retain(Blueprint *blueprint)
{
    blueprint->references++;
    return blueprint;
}

void blueprint_release(Blueprint *blueprint)
{
    if (blueprint != NULL && --blueprint->references == 0) {
        free(blueprint->parts);
        free(blueprint->neighbours);
        free(blueprint->joints);
        free(blueprint->lines);
        free(blueprint);
    }
}

void blueprint_to_design(const Blueprint *blueprint, Design *design)
{
    design->name[0] = '\0';
    design->part_count = blueprint->part_count;
    memcpy(design->parts, blueprint->parts, blueprint->part_count * sizeof *design->parts);
}
