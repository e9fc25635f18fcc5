#include "shared/ship/design.h"

#include <stdlib.h>
#include <string.h>

#include "shared/ship/cell_index.h"

const char *const PAINT_NAMES[PAINT_COUNT] = {
    "team", "white", "grey", "black", "red", "orange", "yellow", "green", "blue", "purple",
};

static bool check_fields(Part part, const Catalogue *catalogue, Error *error)
{
    if (part.type >= catalogue->count) {
        return part.type < PART_TYPE_COUNT ? error_set(error, "these rules have no %s",
                                                       STANDARD_CATALOGUE.parts[part.type].name)
                                           : error_set(error, "unknown type %d", part.type);
    }
    if (abs(part.at.x) > CELL_LIMIT || abs(part.at.y) > CELL_LIMIT || abs(part.at.z) > CELL_LIMIT) {
        return error_set(error, "coordinates must be from %d to %d", -CELL_LIMIT, CELL_LIMIT);
    }
    if (part.orientation >= ORIENTATION_COUNT) {
        return error_set(error, "unknown orientation %d", part.orientation);
    }
    if (part.group > THRUSTER_GROUP_COUNT) {
        return error_set(error, "the group must be from 1 to %d", THRUSTER_GROUP_COUNT);
    }
    return part.paint < PAINT_COUNT || error_set(error, "unknown paint %d", part.paint);
}

static bool blame(const Design *design, const Catalogue *catalogue, uint16_t index, Error *error)
{
    const Part part = design->parts[index];
    return error_prefix(error, "part %d (%s at [%d, %d, %d])", index + 1,
                        catalogue->parts[part.type].name, part.at.x, part.at.y, part.at.z);
}

bool design_check_against(const Design *design, const Catalogue *catalogue, Error *error)
{
    if (design->part_count > DESIGN_MAX_PARTS) {
        return error_set(error, "%d parts; the most is %d", design->part_count, DESIGN_MAX_PARTS);
    }
    CellIndex cells = {.parts = design->parts};
    uint16_t core = NO_PART;
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (!check_fields(design->parts[i], catalogue, error)) {
            return error_prefix(error, "part %d", i + 1);
        }
        const uint16_t occupant = cell_index_add(&cells, i);
        if (occupant != NO_PART) {
            error_set(error, "overlaps part %d (%s)", occupant + 1,
                      catalogue->parts[design->parts[occupant].type].name);
            return blame(design, catalogue, i, error);
        }
        if (design->parts[i].type == PART_CORE) {
            if (core != NO_PART) {
                error_set(error, "a second core; part %d is the first, and a ship has one",
                          core + 1);
                return blame(design, catalogue, i, error);
            }
            core = i;
        }
    }
    return core != NO_PART || error_set(error, "no core; a ship needs one part of type \"core\"");
}

bool design_check(const Design *design, Error *error)
{
    return design_check_against(design, &STANDARD_CATALOGUE, error);
}

bool design_check_limits(const Design *design, const Catalogue *catalogue, uint32_t max_parts,
                         uint32_t max_cost, Error *error)
{
    if (design->part_count > max_parts) {
        return error_set(error, "the ship has %d parts and the limit is %u", design->part_count,
                         max_parts);
    }
    const uint32_t cost = design_cost(design, catalogue);
    return cost <= max_cost ||
           error_set(error, "the ship costs %u and the limit is %u", cost, max_cost);
}

uint32_t design_cost(const Design *design, const Catalogue *catalogue)
{
    uint32_t cost = 0;
    for (uint16_t i = 0; i < design->part_count; i++) {
        cost += catalogue->parts[design->parts[i].type].cost;
    }
    return cost;
}

bool design_same_parts(const Design *a, const Design *b)
{
    return a->part_count == b->part_count &&
           memcmp(a->parts, b->parts, a->part_count * sizeof(Part)) == 0;
}

uint16_t design_part_at(const Design *design, Cell cell)
{
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (cell_equal(design->parts[i].at, cell)) {
            return i;
        }
    }
    return NO_PART;
}

unsigned part_joining_faces(Part part, const Catalogue *catalogue)
{
    const unsigned own_faces = catalogue->parts[part.type].joining_faces;
    if (own_faces == ALL_FACES) {
        return ALL_FACES;
    }
    const Mat3 turn = orientation_matrix(part.orientation);
    unsigned faces = 0;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        if (faces_have(own_faces, face)) {
            faces |= 1U << direction_nearest(mat3_apply(turn, direction_vector(face)));
        }
    }
    return faces;
}

uint8_t part_fire_group(Part part, const Catalogue *catalogue)
{
    if (!catalogue->fire_groups) {
        return 0;
    }
    return part.group >= 1 && part.group <= FIRE_GROUP_COUNT
               ? (uint8_t)(part.group - 1)
               : part_weapon(&catalogue->parts[part.type]) == WEAPON_LAUNCHER;
}

static Direction direction_mirrored(Direction direction, int axis)
{
    return (int)direction / 2 == axis ? direction_opposite(direction) : direction;
}

/* No rotation gives a mirror image unless it is paired with a mirror of the part's own, which
 * leaves its shape unchanged. For most parts that swaps left and right, so that forward and up are
 * simply reflected. A corner has no left-right symmetry, but can swap its forward with its up. */
Part part_mirrored(Part part, int axis)
{
    const Direction forward = direction_mirrored(orientation_forward(part.orientation), axis);
    const Direction up = direction_mirrored(orientation_up(part.orientation), axis);
    const bool swap = part.type == PART_CORNER || part.type == PART_INNER_CORNER;
    orientation_from_axes(swap ? up : forward, swap ? forward : up, &part.orientation);

    int16_t *coordinate = axis == 0 ? &part.at.x : axis == 1 ? &part.at.y : &part.at.z;
    *coordinate = (int16_t)(-*coordinate);
    return part;
}
