/* A design being edited, with undo. It is well formed after every edit. */
#pragma once

#include "client/builder/edit.h"
#include "shared/base/memory.h"

enum {
    EDITOR_UNDO_DEPTH = 500
};

typedef struct {
    Design design;
    PartSet selection;
} UndoStep;

typedef LIST_OF(UndoStep) UndoStack;

typedef struct {
    Design design;
    PartSet selection; /* choosing one is no step, but undoing an edit brings its own back */
    uint32_t revision; /* rises whenever the design changes */
    UndoStack past, future;
} Editor;

/* Forgets the history. A zeroed editor is ready for this. */
void editor_reset(Editor *editor, const Design *design);
void editor_free(Editor *editor);

void editor_begin_edit(const Editor *editor, Edit *edit);

/* Each of these is one step to undo, and returns whether it changed anything. A refused edit
 * changes nothing. */
bool editor_commit(Editor *editor, const Edit *edit);
bool editor_replace_parts(Editor *editor, const Design *design);

/* The name is no part of the history. */
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);
