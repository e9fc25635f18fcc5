/* Where on the screen to mark a thing, whether it is in view or not. */
#pragma once

#include "client/core/scene.h"
#include "client/view/camera.h"

/* Also false for a point so near the edge that its mark would be cut off. */
bool project_in_view(const Camera *camera, Vec3 point, Vec2 *at);

/* A point on the ground itself counts as seen. */
bool is_behind_planet(const Scene *scene, const Camera *camera, Vec3 point);

/* Also true a little way off the screen, so that lines can run out past its edge. */
bool project_near_view(const Camera *camera, Vec3 point, Vec2 *at);

/* The way to turn, on the screen, to face a point. */
Vec2 screen_bearing(const Camera *camera, Vec3 point);

/* On an ellipse round the middle, whose radii are that share of the screen's size. Its lower
 * half is flatter, to clear the instruments. */
Vec2 screen_orbit(const Camera *camera, Vec2 way, double share);

typedef struct {
    char text[32];
} RangeText;

/* "850 m", "1.2 km" */
RangeText range_text(double range);
