/* A window in the pilot's own hull, through which a ship behind it shows as a silhouette. */
#pragma once

#include "client/hud/hud.h"

/* 1 if the middle of a ship is behind the pilot's own, falling to 0 as the whole of it comes out.
 */
double see_through_share(const HudView *view, const SceneCraft *ship);

void see_through_draw(Canvas *canvas, const Camera *camera, const SceneCraft *ship, Rect window,
                      Colour colour);
