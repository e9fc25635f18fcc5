/* The camera behind a ship. It is all quaternions, so no direction is special. */
#pragma once

#include "client/view/camera.h"

typedef struct {
    Quat heading; /* trails the way the pilot is looking */
    Vec2 swing;   /* rad of yaw and pitch that the mouse has orbited it by */
    double zoom;  /* times the usual distance */
    Vec3 boom;    /* m: trails the subject's, which jumps when parts go */
    Vec3 lag;     /* m: falls behind as the ship accelerates */
    Vec3 subject; /* m */
} ChaseCamera;

typedef struct {
    Vec3 position;
    Vec3 acceleration; /* m/s^2 */
    Quat heading;
    Vec3 boom; /* m, in the heading's axes: from the subject to where it is best seen from */
} ChaseSubject;

/* For a subject of that radius and no unusual shape. */
Vec3 chase_usual_boom(double radius);

/* Already in its place. */
ChaseCamera chase_camera_create(const ChaseSubject *subject);

void chase_camera_follow(ChaseCamera *chase, const ChaseSubject *subject, double frame_s);

/* Orbits by radians to the right and down; chase_camera_settle swings it back. */
void chase_camera_swing(ChaseCamera *chase, Vec2 turn);
void chase_camera_settle(ChaseCamera *chase, double frame_s);

void chase_camera_zoom(ChaseCamera *chase, double notches);

Camera chase_camera_view(const ChaseCamera *chase, Vec2 size);
