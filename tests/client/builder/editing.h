/* Edits for tests to make. */
#pragma once

#include "client/builder/editor.h"

static inline bool editor_place(Editor *editor, Part part)
{
    Edit edit;
    editor_begin_edit(editor, &edit);
    edit_add(&edit, part);
    return editor_commit(editor, &edit);
}
