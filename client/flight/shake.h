/* How a pilot's camera answers thrust, hits, near misses and blasts. It slides, rolls about its own
 * axis and widens, but never pans or tilts: so what lies far ahead stays under the crosshair. */
#pragma once

#include "client/core/client.h"
#include "client/view/camera.h"

enum {
    MOST_JOLTS = 6 /* a new one takes the place of the weakest */
};

typedef struct {
    Vec3 kick; /* m, arena frame: how far it throws the camera at first */
    double age_s;
} Jolt;

/* Zeroed is still. */
typedef struct {
    Jolt jolts[MOST_JOLTS];
    double rumble; /* 0 to 1: trails how hard the engines push */
    double surge;  /* 0 to 1: likewise, but only their push ahead */
    double time_s;
} Shake;

/* The camera is the last frame's. */
void shake_take_event(Shake *shake, const Camera *camera, const ClientEvent *event, SeatId own);

/* The thrust is in m/s^2, in the ship's own axes. */
void shake_advance(Shake *shake, Vec3 thrust, double frame_s);

/* With a strength of 0 the camera is returned as it is. */
Camera shake_apply(const Shake *shake, Camera camera, double strength);
