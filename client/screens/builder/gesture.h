/* What the hand is in the middle of doing in the builder. */
#pragma once

#include "client/builder/brush.h"
#include "client/builder/clip.h"
#include "client/view/screen.h"

typedef enum {
    GESTURE_NONE,    /* the cursor hovers */
    GESTURE_STROKE,  /* the tool is dragged from a part */
    GESTURE_MARQUEE, /* a rectangle is dragged from empty space, to select */
    GESTURE_SLIDE,   /* the selection is dragged */
    GESTURE_MOVE,    /* the selection is carried, until a click puts it down */
    GESTURE_PASTE,   /* the same for a copy */
} GestureKind;

/* What a click of the select tool takes. */
typedef enum {
    SELECT_BOX,
    SELECT_TYPE,
    SELECT_PATCH, /* joined, and of one type */
    SELECT_JOINED,
    SELECT_BY_COUNT
} SelectBy;

typedef struct {
    GestureKind kind;
    uint32_t revision; /* of the design that it began on */
    Vec2 grip;         /* where the cursor was then */
    bool travelled;    /* it has since gone far enough to be no click */
    bool stuck;        /* carried only because a turn or a step did not fit */
    bool cancelling;   /* the button that cancelled it is still down, and must do nothing else */

    /* While hovering, these two are of the stroke that a click would make. */
    uint16_t part; /* that it began on */
    Drag drag;

    PartSet targets; /* what it would select or rework */
    Clip clip;       /* what is slid or carried */
} Gesture;

static inline bool gesture_carries(const Gesture *gesture)
{
    return gesture->kind == GESTURE_MOVE || gesture->kind == GESTURE_PASTE;
}

static inline bool gesture_drags(const Gesture *gesture)
{
    return gesture->kind != GESTURE_NONE && !gesture_carries(gesture);
}

static inline bool gesture_has_clip(const Gesture *gesture)
{
    return gesture_carries(gesture) || gesture->kind == GESTURE_SLIDE;
}

static inline Rect gesture_marquee(const Gesture *gesture, Vec2 pointer)
{
    const Vec2 span = vec2_sub(pointer, gesture->grip);
    return rect_around(vec2_add_scaled(gesture->grip, span, 0.5), fabs(span.x), fabs(span.y));
}
