/* Turns the keyboard, the mouse and the controllers into a pilot's input.
 *
 * The mouse turns a line of sight, which the camera follows and the ship's nose chases as well as
 * its thrusters let it. The turn keys, a stick and the thruster groups take over from the mouse
 * until it moves again. While the assist turns the ship for an orbit or a landing, the sight stays
 * where the pilot has it. */
#pragma once

#include "client/input/input.h"
#include "shared/game/input.h"
#include "shared/math/quat.h"

/* What the lead marker is for, on the target. */
typedef enum {
    SUBSYSTEM_HULL, /* the middle of the ship */
    SUBSYSTEM_GUNS,
    SUBSYSTEM_ENGINES,
    SUBSYSTEM_CORE,
    SUBSYSTEM_COUNT
} Subsystem;

typedef struct {
    Quat sight;
    bool mouse_aim;
    bool assist;
    bool armed;    /* self-destruct needs a fresh press in each life */
    bool disabled; /* the ship is, as the caller last heard */
    bool ejecting; /* one tap is then held for the pilot, so that no lost packet can drop it */
    bool matching; /* the assist holds speed relative to the target */
    SeatId target; /* or NO_SEAT */
    double target_settles_tick; /* until then a new life's target is chosen again in each frame */
    Subsystem subsystem;
    uint16_t aimed_part; /* of the target's blueprint, which client/flight/subsystems.h chooses */
    bool zoomed;
    double magnification; /* 1 or more; it follows `zoomed`, and the aim is as many times slower */

    /* Satellites, each by its index + 1, or 0. A targeted one is matched in place of the ship. */
    uint32_t objective;
    uint32_t objective_in_range; /* so that coming near one targets it only once */

    /* Orbiting and landing, which client/flight/holds.h decides on. */
    bool has_holds;  /* the server has them */
    Hold hold;       /* never HOLD_OBJECTIVE, which comes of matching */
    double height;   /* m, of the orbit */
    bool pushing;    /* with the move keys */
    bool stale_push; /* they have been down since before the hold, and do not count */
    bool rescued;    /* the assist began the hold itself, so any push ends it */
    bool yielding;   /* the assist turns the ship */
    Vec3 drift;      /* the turn wish while it does */
    bool framing;    /* the pilot has not aimed since the hold began, so the view settles itself */
    double idle_s;   /* since they last aimed or fired */
    bool has_orbited, has_docked; /* in this match, so that those hints can stop */
    const char
        *refusal; /* why the last hold was not begun, or was unasked; NULL once it has been shown */
    double refusal_left_s;
} Helm;

Helm helm_create(void);

/* At the start of each life. */
void helm_align(Helm *helm, Quat ship);

/* Turns the assist on, and matching off. The height is an orbit's, in m. */
void helm_begin_hold(Helm *helm, Hold hold, double height);

/* Radians to the right and down that the mouse and the stick turn a camera by in this frame. */
Vec2 helm_look(const Input *input, double frame_s);

PilotInput helm_steer(Helm *helm, const Input *input, Quat ship, double frame_s);

/* While a menu has the controls. */
PilotInput helm_hands_off(const Helm *helm);
