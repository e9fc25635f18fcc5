/* The green ring that a lesson points with. */
#pragma once

#include "client/screens/common/shell.h"

/* In the world, facing the camera; or an arrow, while it is out of view. */
void beacon_show(Shell *shell, const Camera *camera, Vec3 place);

/* On the screen, round something to click. */
void beacon_draw_spot(Ui *ui, Vec2 at);
