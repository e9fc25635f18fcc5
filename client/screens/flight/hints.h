/* Hints at the keys that a pilot has not used, one at a time. Each waits until the ship could do
 * the thing, and until nothing else wants the pilot's eyes. */
#pragma once

#include "client/hud/hud.h"
#include "client/storage/id_set.h"

enum {
    HINT_COUNT = 13
};

/* Zeroed is ready. */
typedef struct {
    double quiet_s;             /* since the last alarm or hint */
    double shown_s[HINT_COUNT]; /* so far */
} Hints;

/* In each frame that the pilot has a ship and the controls. A key that is used, or whose hint has
 * had its time, is added to the known ones. */
void hints_frame(Hints *hints, IdSet *known_keys, Ui *ui, const HudView *view, double frame_s);
