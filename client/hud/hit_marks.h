/* What the crosshair says of hits, scored and taken. Each kind has its own shape, not only its own
 * colour. */
#pragma once

#include "client/ui/widgets.h"

/* In rising order: a mark is not replaced at once by a lesser one. */
typedef enum {
    HIT_STOPPED,
    HIT_BITE,
    HIT_PART_OFF,
    HIT_KILL,
} HitKind;

typedef struct {
    HitKind kind;
    double time_s; /* the interface's; 0 for never */
} HitMark;

void hit_mark_note(HitMark *mark, HitKind kind, double now_s);

/* Round the gap in the crosshair, for a hit that the pilot has scored. */
void hit_mark_draw_scored(const HitMark *mark, Ui *ui, Rect gap);

/* For one that they have taken: toward the attacker, in that direction on the screen. */
void hit_mark_draw_taken(const HitMark *mark, Ui *ui, Vec2 way);

/* Likewise, the edges of the screen flush if it bit. The brightness is from 0 to 1. */
void hit_mark_draw_flush(const HitMark *mark, Ui *ui, double brightness);
