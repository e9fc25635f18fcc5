/* The assist's control loops. All vectors are in design axes. */
#pragma once

#include "shared/ship/airframe.h"

/* The time in which each loop would remove its error, at the rate it starts with. */
#define SPIN_RESPONSE_S 0.025
#define AIM_RESPONSE_S 0.08
#define VELOCITY_RESPONSE_S 0.25

/* The torque that brings the spin toward `rates`, in rad/s, leaving the gyroscopic term aside. */
Vec3 steering_torque(Airframe *airframe, Vec3 spin, Vec3 rates);

/* The rates that bring one unit vector onto another without overshooting. */
Vec3 steering_rates(Airframe *airframe, Vec3 from, Vec3 to, double max_rate);

/* Whether it can start and stop both a pitch and a yaw, and move without tumbling. */
bool steering_works(Airframe *airframe);

/* m/s^2 that it can make along one of its own axes without tumbling. */
double steering_push(Airframe *airframe, Direction way);

/* The way in which that is most. Of ways that differ only by rounding, the preferred one. */
Direction steering_strongest(Airframe *airframe, Direction preferred);

/* The push along any unit vector, with the weakest of the three axes as the limit. */
double steering_reach(Airframe *airframe, Vec3 way);
