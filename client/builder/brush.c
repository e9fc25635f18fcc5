#include "client/builder/brush.h"

#include "client/builder/suited_turn.h"

void brush_choose_type(Brush *brush, PartType type)
{
    brush->type = type;
    brush->turned = false;
    brush->orientation = 0;
}

void brush_turn_to(Brush *brush, Orientation orientation)
{
    brush->turned = true;
    brush->orientation = orientation;
}

void brush_pick(Brush *brush, Part part)
{
    brush->type = part.type;
    brush->paint = part.paint;
    brush->group = part.group;
    brush_turn_to(brush, part.orientation);
}

Drag brush_begin_drag(const Brush *brush, const Design *design, Touch touch)
{
    const Cell at = design->parts[touch.part].at;
    return drag_begin(brush->shape, brush->tool == TOOL_BUILD ? cell_neighbour(at, touch.face) : at,
                      touch);
}

Part brush_part(const Brush *brush, const Design *design, const Drag *drag)
{
    return (Part){
        .at = drag->from,
        .type = (uint8_t)brush->type,
        .orientation = brush->turned ? brush->orientation : suited_turn(brush->type, design, drag),
        .paint = (uint8_t)brush->paint,
    };
}

bool part_takes_group(Part part, uint8_t group)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
    return figures->thrust > 0 ||
           (weapon_has_trigger(part_weapon(figures)) && group <= FIRE_GROUP_COUNT);
}

static uint16_t find_core(const Design *design)
{
    uint16_t core = 0;
    while (design->parts[core].type != PART_CORE) {
        core++;
    }
    return core;
}

static void move_core(Edit *edit, Part moved)
{
    if (!cell_is_on_grid(moved.at)) {
        edit_refuse(edit, moved, REFUSAL_OFF_GRID);
    } else if (cell_index_find(&edit->cells, moved.at) == NO_PART) {
        edit_change(edit, find_core(&edit->design), moved);
    }
}

/* Counting from the drag's first cell, with x changing fastest. */
static Cell nth_cell(const Drag *drag, int n)
{
    const CellBox box = drag_box(drag);
    Cell cell = drag->from;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int first = cell_along(drag->from, axis);
        const int steps = n % cell_box_size(box, axis);
        cell = cell_with(cell, axis,
                         cell_along(drag->to, axis) < first ? first - steps : first + steps);
        n /= cell_box_size(box, axis);
    }
    return cell;
}

void brush_plan_building(const Brush *brush, const Drag *drag, Edit *edit)
{
    Part part = brush_part(brush, &edit->design, drag);
    if (part.type == PART_CORE) {
        move_core(edit, part);
        return;
    }
    /* Each cell is a part's or a misfit's, and both are limited: so a huge box costs no more. */
    const CellBox box = drag_box(drag);
    const int volume = cell_box_size(box, 0) * cell_box_size(box, 1) * cell_box_size(box, 2);
    for (int n = 0; n < volume && edit->misfit_count < DESIGN_MAX_PARTS; n++) {
        part.at = nth_cell(drag, n);
        Part images[MOST_IMAGES];
        const int count = mirrors_images(&brush->mirrors, part, images);
        for (int i = 0; i < count; i++) {
            edit_add(edit, images[i]);
        }
    }
}

static bool does_same_job(PartType a, PartType b)
{
    const PartFigures *first = &STANDARD_CATALOGUE.parts[a];
    const PartFigures *second = &STANDARD_CATALOGUE.parts[b];
    return (first->thrust > 0 && second->thrust > 0) ||
           (weapon_has_trigger(part_weapon(first)) && weapon_has_trigger(part_weapon(second)));
}

/* The new part keeps the old one's paint; and its group and its aim, if it does the same job. */
static Part replacement(const Brush *brush, Part old, Part fresh)
{
    fresh.paint = old.paint;
    if (does_same_job(old.type, fresh.type)) {
        fresh.group = old.group;
        fresh.orientation = brush->turned ? fresh.orientation : old.orientation;
    }
    return fresh;
}

static void rework(const Brush *brush, Edit *edit, uint16_t index, Part fresh)
{
    Part part = edit->design.parts[index];
    if (brush->tool == TOOL_REMOVE) {
        edit_remove(edit, index);
    } else if (brush->tool == TOOL_PAINT) {
        part.paint = (uint8_t)brush->paint;
    } else if (brush->tool == TOOL_GROUP) {
        part.group = part_takes_group(part, brush->group) ? brush->group : part.group;
    } else if (part.type == PART_CORE) {
        edit->spares_core = true;
    } else {
        part = replacement(brush, part, fresh);
    }
    edit_change(edit, index, part);
}

static void swap_with_core(Edit *edit, uint16_t index)
{
    const uint16_t core_index = find_core(&edit->design);
    Part core = edit->design.parts[core_index];
    Part other = edit->design.parts[index];
    other.at = core.at;
    core.at = edit->design.parts[index].at;
    edit_change(edit, core_index, core);
    edit_change(edit, index, other);
}

void brush_plan_rework(const Brush *brush, const Drag *drag, const PartSet *targets, Edit *edit)
{
    if (brush->tool == TOOL_REPLACE && brush->type == PART_CORE) {
        swap_with_core(edit, cell_index_find(&edit->cells, drag->from));
        return;
    }
    Part fresh = brush_part(brush, &edit->design, drag);
    for (uint16_t target = 0; target < edit->design.part_count; target++) {
        fresh.at = edit->design.parts[target].at;
        Part images[MOST_IMAGES];
        const int count = targets->has[target] ? mirrors_images(&brush->mirrors, fresh, images) : 0;
        for (int i = 0; i < count; i++) {
            const uint16_t index = cell_index_find(&edit->cells, images[i].at);
            if (index != NO_PART && edit->fates[index] == FATE_KEPT) {
                rework(brush, edit, index, images[i]);
            }
        }
    }
}
