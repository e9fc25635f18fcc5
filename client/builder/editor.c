#include "client/builder/editor.h"

#include <assert.h>
#include <string.h>

void editor_reset(Editor *editor, const Design *design)
{
    editor->design = *design;
    editor->selection = (PartSet){0};
    editor->past.count = 0;
    editor->future.count = 0;
    editor->revision++;
}

void editor_free(Editor *editor)
{
    free(editor->past.items);
    free(editor->future.items);
}

static void take_step(Editor *editor, const UndoStep *step)
{
    editor->design.part_count = step->design.part_count;
    memcpy(editor->design.parts, step->design.parts, step->design.part_count * sizeof(Part));
    editor->selection = step->selection;
    editor->revision++;
}

static bool advance(Editor *editor, const UndoStep *step)
{
    if (design_same_parts(&editor->design, &step->design)) {
        return false;
    }
    UndoStack *past = &editor->past;
    if (past->count == EDITOR_UNDO_DEPTH) {
        past->count--;
        memmove(past->items, past->items + 1, past->count * sizeof *past->items);
    }
    LIST_APPEND(*past, (UndoStep){editor->design, editor->selection});
    editor->future.count = 0;
    take_step(editor, step);
    return true;
}

void editor_begin_edit(const Editor *editor, Edit *edit)
{
    edit_begin(edit, &editor->design, &editor->selection);
}

bool editor_commit(Editor *editor, const Edit *edit)
{
    if (edit->refusal != REFUSAL_NONE) {
        return false;
    }
    UndoStep step;
    edit_outcome(edit, &step.design, &step.selection);
    assert(design_check(&step.design, &(Error){""}));
    return advance(editor, &step);
}

bool editor_replace_parts(Editor *editor, const Design *design)
{
    return advance(editor, &(UndoStep){.design = *design});
}

static bool travel(Editor *editor, UndoStack *from, UndoStack *to)
{
    if (from->count == 0) {
        return false;
    }
    LIST_APPEND(*to, (UndoStep){editor->design, editor->selection});
    take_step(editor, &from->items[--from->count]);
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
