/* Where a camera must be to show a ship of any shape, with its line of fire clear. */
#pragma once

#include "client/core/scene.h"
#include "client/view/camera.h"

#define PART_REACH (0.87 * CELL_SIZE) /* m from a cell's centre to its corner */

/* m ahead of the centre of mass, from which on no part hides the line of fire. */
double framing_clear_range(const Airframe *airframe);

/* For the chase camera: the usual boom, lengthened and raised as far as the ship needs. `attitude`
 * turns the design's axes into the camera's. Only the lens's size and focal length are read. */
Vec3 framing_boom(const Airframe *airframe, Quat attitude, const Camera *lens);

/* The pilot's eye, in design axes: over the core, or further forward in a long ship. */
Vec3 framing_cockpit(const Airframe *airframe);

/* Swings a camera about its subject until it is above the planets and they hide nothing of the way
 * between the two. It turns with the swing for as long as what it looked at stays in the picture.
 */
Camera framing_above_planets(const Scene *scene, Camera camera, Vec3 subject);
