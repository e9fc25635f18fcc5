/* A change to a design that is not yet made. The builder plans one in every frame, draws it as the
 * ghost, and commits that same one on a click: so the ghost cannot differ from what is done. */
#pragma once

#include "client/builder/selection.h"
#include "shared/ship/cell_index.h"

typedef enum {
    FATE_KEPT,
    FATE_ADDED,
    FATE_CHANGED,
    FATE_REMOVED,
} Fate;

/* An edit is made whole or not at all. */
typedef enum {
    REFUSAL_NONE,
    REFUSAL_OCCUPIED,
    REFUSAL_OFF_GRID,
    REFUSAL_TOO_MANY,
} Refusal;

/* It points into itself, so do not copy it. */
typedef struct {
    Design design; /* the old parts in their old order, removed ones too, and then the added */
    uint8_t fates[DESIGN_MAX_PARTS];
    PartSet selection; /* afterwards */
    CellIndex cells;   /* out of date once a part has been changed to another cell */
    bool spares_core;  /* it was to be removed or replaced, and stays */

    Refusal refusal; /* of the first misfit */
    uint16_t misfit_count;
    Part misfits[DESIGN_MAX_PARTS]; /* any more are not kept */
} Edit;

/* One that changes nothing yet. */
void edit_begin(Edit *edit, const Design *design, const PartSet *selection);

/* Passes over a cell that is taken. Not for a core. */
void edit_add(Edit *edit, Part part);
void edit_change(Edit *edit, uint16_t index, Part part);
void edit_remove(Edit *edit, uint16_t index);
void edit_refuse(Edit *edit, Part misfit, Refusal why);

uint16_t edit_count(const Edit *edit, Fate fate);

/* The design and its selection after an edit that is not refused. */
void edit_outcome(const Edit *edit, Design *design, PartSet *selection);

/* The FAULT_ flags that each part in the edit's list would then have. */
void edit_foresee_faults(const Edit *edit, const Catalogue *catalogue,
                         uint8_t faults[DESIGN_MAX_PARTS]);
