/* A dialog that lists the hangar's ships. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/list.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    BerthList berths;
    ListPlace place;
    bool aside;      /* at the left of the screen, to leave the ship in view */
    Error preface;   /* over the list; empty for none */
    bool discarding; /* the selected draft goes at the next click on its button */
    Error problem;   /* with discarding; empty for none */
} ShipPicker;

/* For a ship to build on. */
void ship_picker_open(ShipPicker *picker, const Hangar *hangar);

/* For a ship to fly: the all-rounder leads, and the present ship is selected. Those that break the
 * limits cannot be chosen. The limits are NULL outside a match. */
void ship_picker_open_to_fly(ShipPicker *picker, const Shell *shell, const MatchLimits *limits);

/* For a ship in place of one that a match refuses: only those that fit. False, and closed, if none
 * does. */
bool ship_picker_offer(ShipPicker *picker, const Shell *shell, const MatchLimits *limits,
                       const char *why);

void ship_picker_free(ShipPicker *picker);

const Berth *ship_picker_selection(const ShipPicker *picker);

/* Closes itself on Escape, or when a ship is chosen, which it returns. The ship lasts until the
 * picker opens again. */
const Berth *ship_picker_frame(ShipPicker *picker, Shell *shell, const char *title);
