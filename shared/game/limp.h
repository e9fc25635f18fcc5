/* The assist for a ship that cannot make all twelve pushes cleanly, by damage or by design. */
#pragma once

#include "shared/ship/airframe.h"

/* What the assist wants of the thrusters in one tick, in design axes. */
typedef struct {
    Vec3 force;      /* N */
    Vec3 spin;       /* rad/s, now */
    Vec3 rates;      /* rad/s, wanted */
    Vec3 raw_torque; /* N m on top: the roll of a pilot who aims with the assist off */
    Vec3 gravity;    /* m/s^2, which part of the force only cancels */
    bool hands_off;  /* so the assist may turn the ship as it likes */
    bool runaway;    /* the assist is on, and the ship is well past its top speed */
} Demand;

/* Also true of a sound ship that tumbles too fast for its thrusters to hold it on an axis. */
bool limp_is_needed(Airframe *airframe, const Demand *demand);

void limp_fly(Airframe *airframe, const Demand *demand, double *throttles);
