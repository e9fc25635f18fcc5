/* Teaches the controls in the first flight, one at a time. Each stays until it has been tried. */
#pragma once

#include "client/core/scene.h"
#include "client/ui/widgets.h"

/* Zeroed is the first. */
typedef struct {
    unsigned current;
    bool of_missiles; /* it is about a trigger that has no guns */
    double shown_s;
    double practised_s;
} Lessons;

/* Before each frame: passes over any that the own ship or the rules have no use for. */
void lessons_suit(Lessons *lessons, const Scene *scene);

/* Draws the present one. False once they are all over. */
bool lessons_frame(Lessons *lessons, Ui *ui, double frame_s);
