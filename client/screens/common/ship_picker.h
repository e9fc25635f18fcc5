/* A short list of the hangar's ships, to choose one for a match. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/storage/hangar_scan.h"
#include "client/ui/list.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    BerthList berths;
    HangarScan scan; /* of an offer: the saved ships that may yet join it */
    bool has_limits;
    MatchLimits limits;
    ListPlace place;
    bool aside;    /* at the left of the screen, to leave the ship in view */
    Error preface; /* over the list; empty for none */
} ShipPicker;

/* For a ship to fly: the all-rounder leads, and the present ship is selected. Those that break the
 * limits cannot be chosen. The limits are NULL outside a match. */
void ship_picker_open_to_fly(ShipPicker *picker, const Shell *shell, const MatchLimits *limits);

/* For a ship in place of one that a match refuses: only those that fit, which the player's own
 * join as they are read. False, and closed, if none does. */
bool ship_picker_offer(ShipPicker *picker, const Shell *shell, const MatchLimits *limits,
                       const char *why);

void ship_picker_free(ShipPicker *picker);

const Berth *ship_picker_selection(const ShipPicker *picker);

/* Closes itself on Escape, or when a ship is chosen, which it returns. The ship lasts until the
 * picker opens again. */
const Berth *ship_picker_frame(ShipPicker *picker, Shell *shell, const char *title);
