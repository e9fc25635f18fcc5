/* The crosshair, the lead markers and the missiles' lock. They are meant to be laid on one another
 * and on a ship, so they open to stand round it, and leave only a dot on it. */
#pragma once

#include "client/hud/ship_marks.h"

void sights_draw(Ui *ui, const HudView *view, const ShipMarks *ships);

/* If there is room: the word for a firm lock, and the mark for where the ship is going. */
void sights_draw_lesser(Ui *ui, const HudView *view, const ShipMarks *ships);

/* These pass under all else: the ring where the mouse aims, and the lines to the leads. */
void sights_draw_lines(Ui *ui, const HudView *view, const ShipMarks *ships);
