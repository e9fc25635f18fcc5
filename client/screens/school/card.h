/* The panel that says what to do now, with which keys, and how far the lesson has come. */
#pragma once

#include "client/school/syllabus.h"

typedef struct {
    LessonId lesson;
    uint32_t step, step_count;
    double share; /* of that step */
    Prompt prompt;
    Colour colour; /* of the title */
    bool ticked;
    KeyHint remark; /* under the keys, if it has a meaning */
} Card;

/* Hangs it from the middle of its top edge. Returns where it is. */
Rect card_draw(Ui *ui, Vec2 top, const Card *card);
