/* Flight assist: turns a pilot's wishes for speed, spin and aim into wishes for force and torque.
 * It keeps no state, so it adapts at once to lost parts and a client can predict it. */
#pragma once

#include "shared/game/rules.h"

/* For allocator_mix: the torque that brings the ship's spin to `rates`, in rad/s about design axes.
 */
Vec3 assist_turn(Airframe *airframe, const Motion *motion, Vec3 rates);

/* The pitch and yaw rates that bring the nose onto a world direction without overshooting. */
Vec3 assist_aim_rates(Airframe *airframe, const Motion *motion, Vec3 aim, double max_rate);

/* For allocator_mix: the force that brings the ship to a world velocity and holds it there. */
Vec3 assist_move(Airframe *airframe, const Motion *motion, Vec3 velocity, Vec3 gravity);
