/* Teaches the controls in the first flight, one at a time. Each stays until it has been tried. */
#pragma once

#include "client/ui/widgets.h"

/* Zeroed is the first. */
typedef struct {
    unsigned current;
    double shown_s;
    double practised_s;
} Lessons;

/* Draws the present one. False once they are all over. */
bool lessons_frame(Lessons *lessons, Ui *ui, double frame_s);
