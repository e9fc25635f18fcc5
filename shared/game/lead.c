#include "shared/game/lead.h"

/* The first t with |position + velocity t| = shot_speed t, in the form that stays accurate when the
 * two speeds are nearly equal. */
bool lead_point(Vec3 position, Vec3 velocity, double shot_speed, Vec3 *point)
{
    const double range_squared = vec3_length_squared(position);
    const double receding = vec3_dot(position, velocity);
    const double discriminant =
        receding * receding +
        range_squared * (shot_speed * shot_speed - vec3_length_squared(velocity));
    if (discriminant < 0 || sqrt(discriminant) <= receding) {
        return false;
    }
    *point = vec3_add_scaled(position, velocity, range_squared / (sqrt(discriminant) - receding));
    return true;
}
