/* The builder's tools: what their files ask of each other.
 *
 * In each frame, aim.c plans an edit from the cursor and the gesture; ghost.c and readout.c show
 * that plan; and gesture.c commits it when a button says so. */
#pragma once

#include "client/screens/builder/builder_screen.h"

#define BUILDER_BUTTON_GAP 4.0
#define X_RAY_SCALE 0.2 /* of shrunken structure */

/* aim.c. It brings the touch, the gesture and the plan up to date. */
void builder_aim(BuilderScreen *builder, const Input *input, const Camera *camera);
Touch builder_touch(const BuilderScreen *builder, Sightline ray);

/* gesture.c */
void builder_use_pointer(BuilderScreen *builder, const Ui *ui, const Camera *camera);
void builder_begin_gesture(BuilderScreen *builder, GestureKind kind, Vec2 pointer);

/* False, and tells the user why, if it is refused. */
bool builder_commit(BuilderScreen *builder, const Ui *ui, const Edit *edit);

/* Cancels the gesture, or else the selection. False if there is neither. */
bool builder_back_out(BuilderScreen *builder);

/* arrange.c */
typedef enum {
    REARRANGE_STEP,
    REARRANGE_TURN,
    REARRANGE_FLIP,
} Rearrangement;

void builder_select_all(BuilderScreen *builder);
bool builder_carry_selection(BuilderScreen *builder, const Ui *ui);
void builder_mirror_selection(BuilderScreen *builder, const Ui *ui);
void builder_copy_selection(BuilderScreen *builder, const Ui *ui, bool cut);
void builder_paste(BuilderScreen *builder, const Ui *ui);
void builder_remove(BuilderScreen *builder, const Ui *ui, const PartSet *targets,
                    const Mirrors *mirrors);

/* Of what is carried, or else of the selection. One that would not fit is left in the hand. */
void builder_rearrange(BuilderScreen *builder, const Ui *ui, Rearrangement how, Direction way);

/* tool_keys.c */
void builder_use_tool_keys(BuilderScreen *builder, const Ui *ui);
void builder_choose_tool(BuilderScreen *builder, Tool tool);
void builder_turn(BuilderScreen *builder, const Ui *ui, Action action);

/* Through the part under the cursor, or else the middle of the ship. It never leaves the ship. */
void builder_slice(BuilderScreen *builder, int axis);
void builder_move_slice(BuilderScreen *builder, int layers);

/* ghost.c */
void builder_foresee(BuilderScreen *builder);
void builder_stage_ghosts(const BuilderScreen *builder, Stage *stage);

/* Whether the plan moves, turns or replaces a part, so that only its ghost is drawn. */
bool builder_plan_displaces(const BuilderScreen *builder, uint16_t part);

/* guides.c: the floor, the mirrors, the slice, and the outline of what is not drawn whole. */
void builder_stage_guides(const BuilderScreen *builder, Stage *stage);
Colour mirror_colour(int axis);

/* readout.c */
extern const char *const REFUSAL_REMARKS[];

/* "small thruster at [1, 0, 2]" */
typedef struct {
    char text[PART_NAME_SIZE + 32];
} PartLabel;

PartLabel label_part(Part part);
void builder_draw_readout(const BuilderScreen *builder, Ui *ui);

/* The panels. A note is the room for words about what is chosen or pointed at. */
extern const char *const AXIS_NAMES[AXIS_COUNT];

void builder_draw_tool_panel(BuilderScreen *builder, Ui *ui);
void builder_draw_guide_bar(BuilderScreen *builder, Ui *ui);
void builder_draw_palette(BuilderScreen *builder, Ui *ui, Rect area, Rect note);
void builder_use_slot_keys(BuilderScreen *builder, const Ui *ui);
void builder_note_part(Ui *ui, Rect rect, const Catalogue *catalogue, PartType type);
void builder_note_paint(Ui *ui, Rect rect, Paint paint);
void builder_note_group(Ui *ui, Rect rect, unsigned group);
void builder_caption(Ui *ui, Rect *area, const char *text);
