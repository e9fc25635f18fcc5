/* A design being edited, with undo. It is well formed after every edit. */
#pragma once

#include "shared/base/memory.h"
#include "shared/ship/design.h"

enum {
    EDITOR_UNDO_DEPTH = 500
};

typedef LIST_OF(Design) DesignStack;

typedef struct {
    Design design;
    bool mirror;       /* each edit is also made on the other side of the plane x = 0 */
    uint32_t revision; /* rises whenever the design changes */
    DesignStack past, future;
} Editor;

typedef enum {
    FIT_GOOD,
    FIT_LOOSE, /* allowed, but it joins no neighbour */
    FIT_OCCUPIED,
    FIT_OFF_GRID,
    FIT_TOO_MANY,
} Fit;

/* Forgets the history. A zeroed editor is ready for this. */
void editor_reset(Editor *editor, const Design *design);
void editor_free(Editor *editor);

Fit editor_fit(const Editor *editor, Part part);

static inline bool fit_allows_placing(Fit fit)
{
    return fit == FIT_GOOD || fit == FIT_LOOSE;
}

/* False if placing the part would place no twin with it. */
bool editor_twin(const Editor *editor, Part part, Part *twin);

/* A thruster takes any group, and a weapon with a trigger takes a fire group. Both take 0. */
bool part_takes_group(Part part, uint8_t group);

/* Each edit is one step to undo, and returns whether it changed anything. The core cannot be
 * removed; placing one moves it. */
bool editor_place(Editor *editor, Part part);
bool editor_remove(Editor *editor, Cell at);
bool editor_paint(Editor *editor, Cell at, Paint paint);
bool editor_set_group(Editor *editor, Cell at, uint8_t group);
bool editor_replace_parts(Editor *editor, const Design *design);

/* The name is no part of the history. */
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

/* Whether two designs have the same parts in the same order. */
bool design_same_parts(const Design *a, const Design *b);
