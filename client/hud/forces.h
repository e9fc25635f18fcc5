/* The force overlay: each thruster's force, their net force and torque, the centre of mass and the
 * velocity. */
#pragma once

#include "client/render/craft.h"
#include "client/ui/widgets.h"

#define COLOUR_THRUST ((Colour){1, 0.62, 0.25, 1})

/* The camera's size is the canvas's. The craft must have throttles. */
void forces_draw(Ui *ui, const Camera *camera, const CraftLook *craft, Vec3 velocity);

/* The engineer's quartered circle. */
void forces_draw_centre_of_mass(Ui *ui, const Camera *camera, Vec3 centre);

/* An arrow between two points of the world. False, with no tip, if either is behind the camera. */
bool forces_draw_arrow(Ui *ui, const Camera *camera, Vec3 from, Vec3 to, double width,
                       Colour colour, Vec2 *tip);
