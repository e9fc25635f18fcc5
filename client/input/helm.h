/* Turns the keyboard, the mouse and the controllers into a pilot's input.
 *
 * The mouse turns a line of sight, which the camera follows and the ship's nose chases as well as
 * its thrusters let it. The turn keys, a stick and the thruster groups take over from the mouse
 * until it moves again. */
#pragma once

#include "client/input/input.h"
#include "shared/game/input.h"
#include "shared/math/quat.h"

typedef struct {
    Quat sight;
    bool mouse_aim;
    bool assist;
    bool armed;    /* self-destruct needs a fresh press in each life */
    bool disabled; /* the ship is, as the caller last heard */
    bool ejecting; /* one tap is then held for the pilot, so that no lost packet can drop it */
    bool matching; /* the assist holds speed relative to the target */
    SeatId target; /* or NO_SEAT */
} Helm;

Helm helm_create(void);

/* At the start of each life. */
void helm_align(Helm *helm, Quat ship);

/* Radians to the right and down that the mouse and the stick turn a camera by in this frame. */
Vec2 helm_look(const Input *input, double frame_s);

PilotInput helm_steer(Helm *helm, const Input *input, Quat ship, double frame_s);

/* While a menu has the controls. */
PilotInput helm_hands_off(const Helm *helm);
