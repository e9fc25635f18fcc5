#include "client/builder/editor.h"

#include <string.h>

void editor_reset(Editor *editor, const Design *design)
{
    editor->design = *design;
    editor->past.count = 0;
    editor->future.count = 0;
    editor->revision++;
}

void editor_free(Editor *editor)
{
    free(editor->past.items);
    free(editor->future.items);
}

bool design_same_parts(const Design *a, const Design *b)
{
    return a->part_count == b->part_count &&
           memcmp(a->parts, b->parts, a->part_count * sizeof(Part)) == 0;
}

static void take_parts(Editor *editor, const Design *design)
{
    editor->design.part_count = design->part_count;
    memcpy(editor->design.parts, design->parts, design->part_count * sizeof(Part));
    editor->revision++;
}

bool editor_replace_parts(Editor *editor, const Design *design)
{
    if (design_same_parts(&editor->design, design)) {
        return false;
    }
    DesignStack *past = &editor->past;
    if (past->count == EDITOR_UNDO_DEPTH) {
        past->count--;
        memmove(past->items, past->items + 1, past->count * sizeof(Design));
    }
    LIST_APPEND(*past, editor->design);
    editor->future.count = 0;
    take_parts(editor, design);
    return true;
}

static bool travel(Editor *editor, DesignStack *from, DesignStack *to)
{
    if (from->count == 0) {
        return false;
    }
    LIST_APPEND(*to, editor->design);
    take_parts(editor, &from->items[--from->count]);
    return true;
}

bool editor_undo(Editor *editor)
{
    return travel(editor, &editor->past, &editor->future);
}

bool editor_redo(Editor *editor)
{
    return travel(editor, &editor->future, &editor->past);
}

static bool joins_a_neighbour(const Design *design, Part part)
{
    const unsigned faces = part_joining_faces(part, &STANDARD_CATALOGUE);
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const uint16_t other = design_part_at(design, cell_neighbour(part.at, face));
        if (other == NO_PART || !(faces >> face & 1)) {
            continue;
        }
        const unsigned facing = part_joining_faces(design->parts[other], &STANDARD_CATALOGUE);
        if (facing >> direction_opposite(face) & 1) {
            return true;
        }
    }
    return false;
}

Fit editor_fit(const Editor *editor, Part part)
{
    const Design *design = &editor->design;
    if (abs(part.at.x) > CELL_LIMIT || abs(part.at.y) > CELL_LIMIT || abs(part.at.z) > CELL_LIMIT) {
        return FIT_OFF_GRID;
    }
    if (design_part_at(design, part.at) != NO_PART) {
        return FIT_OCCUPIED;
    }
    if (design->part_count == DESIGN_MAX_PARTS && part.type != PART_CORE) {
        return FIT_TOO_MANY;
    }
    return joins_a_neighbour(design, part) ? FIT_GOOD : FIT_LOOSE;
}

bool editor_twin(const Editor *editor, Part part, Part *twin)
{
    *twin = part_mirrored(part);
    return editor->mirror && part.type != PART_CORE && part.at.x != 0 &&
           editor->design.part_count + 2 <= DESIGN_MAX_PARTS &&
           fit_allows_placing(editor_fit(editor, *twin));
}

bool editor_place(Editor *editor, Part part)
{
    if (!fit_allows_placing(editor_fit(editor, part))) {
        return false;
    }
    Design edited = editor->design;
    Part twin;
    if (part.type == PART_CORE) {
        for (uint16_t i = 0; i < edited.part_count; i++) {
            edited.parts[i] = edited.parts[i].type == PART_CORE ? part : edited.parts[i];
        }
    } else {
        edited.parts[edited.part_count++] = part;
    }
    if (editor_twin(editor, part, &twin)) {
        edited.parts[edited.part_count++] = twin;
    }
    return editor_replace_parts(editor, &edited);
}

/* Whether an edit to a cell reaches a part: in it, or in its mirror image. */
static bool reaches(const Editor *editor, Cell at, Part part)
{
    return cell_equal(part.at, at) || (editor->mirror && cell_equal(part_mirrored(part).at, at));
}

bool editor_remove(Editor *editor, Cell at)
{
    Design edited = {0};
    for (uint16_t i = 0; i < editor->design.part_count; i++) {
        const Part part = editor->design.parts[i];
        if (part.type == PART_CORE || !reaches(editor, at, part)) {
            edited.parts[edited.part_count++] = part;
        }
    }
    return editor_replace_parts(editor, &edited);
}

bool editor_paint(Editor *editor, Cell at, Paint paint)
{
    Design edited = editor->design;
    for (Part *part = edited.parts; part < edited.parts + edited.part_count; part++) {
        if (reaches(editor, at, *part)) {
            part->paint = (uint8_t)paint;
        }
    }
    return editor_replace_parts(editor, &edited);
}

bool part_takes_group(Part part, uint8_t group)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
    return figures->thrust > 0 ||
           (weapon_has_trigger(part_weapon(figures)) && group <= FIRE_GROUP_COUNT);
}

bool editor_set_group(Editor *editor, Cell at, uint8_t group)
{
    Design edited = editor->design;
    for (Part *part = edited.parts; part < edited.parts + edited.part_count; part++) {
        if (reaches(editor, at, *part) && part_takes_group(*part, group)) {
            part->group = group;
        }
    }
    return editor_replace_parts(editor, &edited);
}
