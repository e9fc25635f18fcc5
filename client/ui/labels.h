/* Words written over the picture, which keep out from under the panels and each other. */
#pragma once

#include "client/ui/widgets.h"

/* Whether none of them overlaps it. */
bool footprints_spare(const Footprints *taken, Rect rect);

/* The nearest place to a rectangle that is on the screen and clear of the last frame's panels and
 * this frame's labels, or else the rectangle itself. Later labels keep clear of it. */
Rect ui_claim_room(Ui *ui, Rect wanted);

/* For a mark that would mislead if it were moved, and so is left out if there is no room. */
bool ui_has_room(const Ui *ui, Vec2 centre, double size);

/* Takes exactly this place if it is clear. When no more can be remembered, none is. */
bool ui_take_room(Ui *ui, Rect rect);

typedef enum {
    BESIDE_TOP,
    BESIDE_BOTTOM,
    BESIDE_RIGHT,
    BESIDE_LEFT,
    BESIDE_COUNT
} Beside;

/* For a label that must stay by its subject: on that side if there is room, or else on another or a
 * little way off, or else nowhere. Returns the subject with the label. */
Rect ui_label_beside(Ui *ui, Rect subject, Beside side, TextStyle style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* As text_at, in the place that ui_claim_room gives. */
void ui_label(Ui *ui, Vec2 point, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);
