/* The builder's camera: it circles a focus point, upright. */
#pragma once

#include "client/view/camera.h"

typedef struct {
    Vec3 focus;
    double distance; /* m */
    double yaw;      /* rad */
    double pitch;    /* rad; below 0 it looks down */
} OrbitCamera;

/* From ahead, above and to the right. */
OrbitCamera orbit_camera_create(void);

/* Backs off until a sphere fits in the picture. */
void orbit_camera_frame(OrbitCamera *orbit, Vec3 centre, double radius);

/* Drags are in screen units. A pan keeps the focus's plane under the cursor. */
void orbit_camera_turn(OrbitCamera *orbit, Vec2 drag);
void orbit_camera_pan(OrbitCamera *orbit, Vec2 drag, Vec2 size);

/* Moves in by notches of the wheel, so that a point stays where it is in the picture. */
void orbit_camera_zoom(OrbitCamera *orbit, Vec3 toward, double notches);

/* Eases toward another orbit's focus and distance. It turns at once, as the hand does. */
void orbit_camera_follow(OrbitCamera *orbit, const OrbitCamera *goal, double frame_s);

Camera orbit_camera_view(const OrbitCamera *orbit, Vec2 size);
