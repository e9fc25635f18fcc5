/* A dialog that lists the hangar's ships. */
#pragma once

#include "client/screens/common/shell.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    BerthList berths;
    int selected;
    int first_shown;
    bool discarding; /* the selected draft goes at the next click on its button */
    Error problem;   /* with discarding; empty for none */
} ShipPicker;

void ship_picker_open(ShipPicker *picker, const Hangar *hangar);
void ship_picker_free(ShipPicker *picker);

/* Closes itself on Escape, or when a readable ship is chosen, which it returns. The ship lasts
 * until the picker opens again. */
const Berth *ship_picker_frame(ShipPicker *picker, Shell *shell, const char *title);
