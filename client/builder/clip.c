#include "client/builder/clip.h"

#include <assert.h>
#include <limits.h>

void clip_take(Clip *clip, const Design *design, const PartSet *selection)
{
    clip->count = 0;
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (selection->has[i]) {
            clip->parts[clip->count++] = design->parts[i];
        }
    }
}

bool clip_replace_core(Clip *clip)
{
    for (Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        if (part->type == PART_CORE) {
            part->type = PART_HULL;
            return true;
        }
    }
    return false;
}

CellBox clip_box(const Clip *clip)
{
    assert(clip->count > 0);
    return parts_box(clip->parts, clip->count);
}

/* Of the parts in a box. A tie goes to the first, so turning the clip does not change which. */
static Cell nearest_to_middle(const Clip *clip, CellBox box)
{
    Cell nearest = box.low;
    int least = INT_MAX;
    for (const Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        int squared = 0;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            const int half_cells = 2 * cell_along(part->at, axis) - cell_box_middle(box, axis);
            squared += half_cells * half_cells;
        }
        if (squared < least && cell_box_contains(box, part->at)) {
            least = squared;
            nearest = part->at;
        }
    }
    return nearest;
}

Cell clip_handle(const Clip *clip)
{
    return nearest_to_middle(clip, clip_box(clip));
}

void clip_shift(Clip *clip, Cell from, Cell to)
{
    for (Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        part->at =
            (Cell){(int16_t)(part->at.x + to.x - from.x), (int16_t)(part->at.y + to.y - from.y),
                   (int16_t)(part->at.z + to.z - from.z)};
    }
}

void clip_stand(Clip *clip, Cell cell, Direction face)
{
    const int axis = (int)face / 2;
    const CellBox box = clip_box(clip);
    const int base = cell_along(face % 2 == 0 ? box.low : box.high, axis);
    const CellBox side = {cell_with(box.low, axis, base), cell_with(box.high, axis, base)};
    clip_shift(clip, nearest_to_middle(clip, side), cell);
}

/* A turn about the middle of its box takes cells to cells only if the box's two sides across the
 * axis are both odd or both even. Otherwise it turns about its handle. Either point is the same
 * after the turn, so the clip does not wander. */
void clip_turn(Clip *clip, Direction axis)
{
    /* The turn takes u to v, and v to -u. */
    const int u = ((int)axis / 2 + (axis % 2 == 0 ? 1 : 2)) % AXIS_COUNT;
    const int v = AXIS_COUNT - (int)axis / 2 - u;
    CellBox pivot = clip_box(clip);
    if ((cell_box_size(pivot, u) + cell_box_size(pivot, v)) % 2 != 0) {
        pivot.low = pivot.high = clip_handle(clip);
    }
    const int sum = (cell_box_middle(pivot, u) + cell_box_middle(pivot, v)) / 2;
    const int difference = (cell_box_middle(pivot, v) - cell_box_middle(pivot, u)) / 2;
    for (Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        const Cell at = part->at;
        part->at =
            cell_with(cell_with(at, u, sum - cell_along(at, v)), v, difference + cell_along(at, u));
        part->orientation = orientation_turned(part->orientation, axis);
    }
}

void clip_flip(Clip *clip, int axis)
{
    const int plane = cell_box_middle(clip_box(clip), axis);
    for (Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        *part = part_reflected(*part, axis, plane);
    }
}

void clip_plan_move(const Clip *clip, Edit *edit)
{
    assert(clip->count == selection_count(&edit->selection));
    for (const Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        const uint16_t occupant = cell_index_find(&edit->cells, part->at);
        if (!cell_is_on_grid(part->at)) {
            edit_refuse(edit, *part, REFUSAL_OFF_GRID);
        } else if (occupant != NO_PART && !edit->selection.has[occupant]) {
            edit_refuse(edit, *part, REFUSAL_OCCUPIED);
        }
    }
    for (uint16_t i = 0, moved = 0; i < edit->design.part_count; i++) {
        if (edit->selection.has[i]) {
            edit_change(edit, i, clip->parts[moved++]);
        }
    }
}

void clip_plan_images(const Clip *clip, const Mirrors *mirrors, Edit *edit)
{
    for (const Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        Part images[MOST_IMAGES];
        const int count = mirrors_images(mirrors, *part, images);
        for (int i = 1; i < count; i++) {
            edit_add(edit, images[i]);
        }
    }
}

void clip_plan_paste(const Clip *clip, const Mirrors *mirrors, Edit *edit)
{
    for (const Part *part = clip->parts; part < clip->parts + clip->count; part++) {
        if (cell_index_find(&edit->cells, part->at) != NO_PART) {
            edit_refuse(edit, *part, REFUSAL_OCCUPIED);
        }
        edit_add(edit, *part);
    }
    for (uint16_t i = 0; i < edit->design.part_count; i++) {
        edit->selection.has[i] = edit->fates[i] == FATE_ADDED;
    }
    clip_plan_images(clip, mirrors, edit);
}
