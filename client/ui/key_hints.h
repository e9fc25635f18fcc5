/* Shows which keys do what, as they are bound and as this keyboard prints them. */
#pragma once

#include "client/ui/widgets.h"

#define COLOUR_KEY_CAP ((Colour){0.2, 0.26, 0.35, 0.85})

typedef struct {
    const char *meaning;
    Action first; /* the first key of each of `count` actions from this one is shown */
    unsigned count;
    const char *gesture; /* one more cap: "drag", "Wheel"; may be NULL */
} KeyHint;

/* The mouse; or the stick, for a player who is on a controller. */
KeyHint key_hint_for_aiming(const Input *input, const char *meaning);

/* Side by side, centred on a point. */
void ui_key_row(Ui *ui, Vec2 centre, const KeyHint *hints, size_t count);

/* Likewise, with no plate: for a panel. */
void ui_key_line(Ui *ui, Vec2 centre, const KeyHint *hints, size_t count);

/* A dialog that lists them in two columns. */
void ui_key_list(Ui *ui, const char *title, const KeyHint *hints, size_t count);

/* A row of one hint, in the place that ui_settle gives. */
void ui_key_row_settled(Ui *ui, Vec2 centre, const KeyHint *hint);
