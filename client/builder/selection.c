#include "client/builder/selection.h"

#include "shared/ship/blueprint.h"

uint16_t selection_count(const PartSet *selection)
{
    uint16_t count = 0;
    for (int i = 0; i < DESIGN_MAX_PARTS; i++) {
        count += selection->has[i];
    }
    return count;
}

void selection_combine(PartSet *selection, Combine how, const PartSet *other)
{
    for (int i = 0; i < DESIGN_MAX_PARTS; i++) {
        const bool kept = selection->has[i] && how != COMBINE_REPLACE;
        selection->has[i] = other->has[i] ? how != COMBINE_SUBTRACT : kept;
    }
}

PartSet selection_of_part(uint16_t part)
{
    PartSet selection = {0};
    if (part != NO_PART) {
        selection.has[part] = true;
    }
    return selection;
}

PartSet selection_of_all(const Design *design)
{
    PartSet selection = {0};
    for (uint16_t i = 0; i < design->part_count; i++) {
        selection.has[i] = true;
    }
    return selection;
}

PartSet selection_in_box(const PartSet *among, const Design *design, CellBox box)
{
    PartSet selection = {0};
    for (uint16_t i = 0; i < design->part_count; i++) {
        selection.has[i] = among->has[i] && cell_box_contains(box, design->parts[i].at);
    }
    return selection;
}

PartSet selection_of_type(const PartSet *among, const Design *design, PartType type)
{
    PartSet selection = {0};
    for (uint16_t i = 0; i < design->part_count; i++) {
        selection.has[i] = among->has[i] && design->parts[i].type == type;
    }
    return selection;
}

PartSet selection_joined_to(const PartSet *among, const Design *design, uint16_t part)
{
    Blueprint *blueprint = blueprint_create(design, &STANDARD_CATALOGUE);
    PartSet reached = selection_of_part(part);
    uint16_t queue[DESIGN_MAX_PARTS] = {part};
    for (int next = 0, count = 1; next < count; next++) {
        for (Direction face = 0; face < DIRECTION_COUNT; face++) {
            const uint16_t other = blueprint->neighbours[queue[next]][face];
            if (faces_have(blueprint->joints[queue[next]], face) && among->has[other] &&
                !reached.has[other]) {
                reached.has[other] = true;
                queue[count++] = other;
            }
        }
    }
    blueprint_release(blueprint);
    return reached;
}
