/* Shows which keys do what, as they are bound and as this keyboard prints them. */
#pragma once

#include "client/ui/widgets.h"

typedef struct {
    const char *meaning;
    Action first; /* the first key of each of `count` actions from this one is shown */
    unsigned count;
    const char *gesture; /* one more cap: "drag", "Wheel"; may be NULL */
} KeyHint;

/* Side by side, centred on a point. */
void ui_key_row(Ui *ui, Vec2 centre, const KeyHint *hints, size_t count);

/* A dialog that lists them in two columns. */
void ui_key_list(Ui *ui, const char *title, const KeyHint *hints, size_t count);
