/* Parts lifted out of a design, to be turned and put down elsewhere, in it or in another. */
#pragma once

#include "client/builder/edit.h"
#include "client/builder/mirror.h"

/* Zeroed is empty. Its parts keep their order, and may be off the grid. */
typedef struct {
    uint16_t count;
    Part parts[DESIGN_MAX_PARTS];
} Clip;

void clip_take(Clip *clip, const Design *design, const PartSet *selection);

/* A ship has one core, so a copy has hull in its place. Returns whether there was one. */
bool clip_replace_core(Clip *clip);

/* The rest need a clip that is not empty. */
CellBox clip_box(const Clip *clip);

/* The cell of the part that is nearest to its middle. */
Cell clip_handle(const Clip *clip);

/* Moves it as far as one cell is from another. */
void clip_shift(Clip *clip, Cell from, Cell to);

/* Stands it on a face, so that the middle of its side toward that face is in the given cell. */
void clip_stand(Clip *clip, Cell cell, Direction face);

/* A right-handed quarter turn, and a reflection. Four of one or two of the other restore it. */
void clip_turn(Clip *clip, Direction axis);
void clip_flip(Clip *clip, int axis);

/* The edit's selected parts become the clip that was taken from them. */
void clip_plan_move(const Clip *clip, Edit *edit);

/* Adds a clip that has no core, and selects it. The clip itself must fit, and its
 * mirror images go where there is room. */
void clip_plan_paste(const Clip *clip, const Mirrors *mirrors, Edit *edit);

/* Adds only the images. */
void clip_plan_images(const Clip *clip, const Mirrors *mirrors, Edit *edit);
