#include "client/flight/framing.h"

#include "client/view/chase_camera.h"
#include "shared/math/trig.h"

#define LEAST_CLEAR_RANGE 150.0 /* m */
#define CLEAR_RADII 12.0

/* Shares of the way from the picture's middle to its edge. */
#define LOWEST_PART 0.97
#define WIDEST_PART 0.6     /* between the instruments */
#define SIGHT_CLEARANCE 0.1 /* from the line of fire down to the highest part */
#define MOST_TURN 0.75

#define BOOM_GROWTH 1.04

#define EYE_HEIGHT 2.6        /* m above the centre of a part */
#define MOST_NOSE 10.0        /* m of ship ahead of the eye */
#define COCKPIT_CLEARANCE 0.1 /* the slope of a clear cone round the line of fire */

#define GROUND_CLEARANCE 3.5 /* m */

enum {
    MOST_BOOM_STEPS = 80 /* 23 times the usual length: twice what a tower needs in any lens */
};

double framing_clear_range(const Airframe *airframe)
{
    return scalar_max(LEAST_CLEAR_RANGE, CLEAR_RADII * airframe->radius);
}

typedef struct {
    double lowest, highest; /* m; none will do if the first is more */
} BoomHeights;

/* From a height h and a distance d behind, a point at y and z is (h - y) / (d - z) below the
 * middle of the picture, as a slope, and the line of fire at a range L is h / (d + L) below it. The
 * point must be above the bottom edge, and below that line. Each is linear in h. */
static BoomHeights boom_heights(const Airframe *airframe, Quat attitude, Vec2 slopes, double behind)
{
    const double to_sight = behind + framing_clear_range(airframe);
    BoomHeights heights = {-INFINITY, INFINITY};
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 at = quat_rotate(
            attitude, vec3_sub(airframe->blocks.items[i].centre, airframe->mass.centre));
        const double near = behind - at.z - PART_REACH;
        const double far = behind - at.z + PART_REACH;
        if (fabs(at.x) + PART_REACH > WIDEST_PART * slopes.x * near) {
            return (BoomHeights){INFINITY, -INFINITY};
        }
        heights.lowest =
            scalar_max(heights.lowest, (at.y + PART_REACH + SIGHT_CLEARANCE * slopes.y * far) /
                                           (1 - far / to_sight));
        heights.highest =
            scalar_min(heights.highest, at.y - PART_REACH + LOWEST_PART * slopes.y * near);
    }
    return heights;
}

Vec3 framing_boom(const Airframe *airframe, Quat attitude, const Camera *lens)
{
    Vec3 boom = chase_usual_boom(airframe->radius);
    for (int step = 0; step < MOST_BOOM_STEPS; step++) {
        const BoomHeights heights = boom_heights(airframe, attitude, camera_slopes(lens), boom.z);
        if (heights.lowest <= heights.highest) {
            return vec3(0, scalar_clamp(boom.y, heights.lowest, heights.highest), boom.z);
        }
        boom = vec3_scale(boom, BOOM_GROWTH);
    }
    return boom;
}

Vec3 framing_cockpit(const Airframe *airframe)
{
    const Block *blocks = airframe->blocks.items;
    Vec3 eye = cell_centre(airframe->blueprint->parts[airframe->blueprint->core].at);
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        eye.z = scalar_min(eye.z, blocks[i].centre.z + MOST_NOSE);
    }
    /* The line of fire starts from the centre of mass, and so may lie to one side of the eye. */
    const double aside = fabs(eye.x - airframe->mass.centre.x) / framing_clear_range(airframe);
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 block = blocks[i].centre;
        const double ahead = scalar_max(eye.z - block.z, 0);
        if (block.z < eye.z + 1.5 * CELL_SIZE &&
            fabs(block.x - eye.x) <= CELL_SIZE + (COCKPIT_CLEARANCE + aside) * ahead) {
            eye.y = scalar_max(eye.y, block.y + COCKPIT_CLEARANCE * ahead);
        }
    }
    eye.y += EYE_HEIGHT;
    return eye;
}

/* The cosine of the largest angle that a boom may make with the vertical, at a distance from the
 * centre of a sphere. By the law of cosines its end is then on the sphere, unless it is longer than
 * the tangent, and must lie along that. From within the sphere it must not go down at all. */
static double least_boom_cosine(double distance, double radius, double boom)
{
    const double tangent_squared = distance * distance - radius * radius;
    const double reach = tangent_squared > 0 ? scalar_min(boom, sqrt(tangent_squared)) : boom;
    return scalar_clamp(-(tangent_squared + reach * reach) / (2 * distance * reach),
                        tangent_squared > 0 ? -1 : 0, 1);
}

Camera framing_above_planets(const Scene *scene, Camera camera, Vec3 subject)
{
    for (const Planet *planet = scene->planets; planet < scene->planets + scene->planet_count;
         planet++) {
        const Vec3 up = vec3_sub(subject, planet->position);
        const Vec3 boom = vec3_sub(camera.position, subject);
        if (vec3_length(up) <= planet->radius || vec3_length(boom) == 0) {
            continue;
        }
        const double excess =
            trig_angle_between(boom, up) -
            trig_acos(least_boom_cosine(vec3_length(up), planet->radius + GROUND_CLEARANCE,
                                        vec3_length(boom)));
        if (excess > 0) {
            const Vec3 axis = vec3_normalize_or(vec3_cross(boom, up),
                                                vec3_perpendicular(vec3_normalize_or(up, VEC3_UP)));
            const double turn = scalar_min(excess, MOST_TURN * camera_field_of_view(&camera) / 2);
            camera.position =
                vec3_add(subject, quat_rotate(quat_from_axis_angle(axis, excess), boom));
            camera.orientation = quat_mul(quat_from_axis_angle(axis, turn), camera.orientation);
        }
    }
    return camera;
}
