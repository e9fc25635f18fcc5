/* The map's two views of the arena. The path is NULL if there is none to show. */
#pragma once

#include "client/hud/hud.h"

/* From above, with everything that is in it. */
void arena_map_draw(Canvas *canvas, Rect area, const Scene *scene, Roster roster,
                    const Trajectory *path);

/* The path face on, with its planet, since from above an orbit over the poles is a line. */
void arena_map_draw_orbit(Canvas *canvas, Rect area, const Scene *scene, const Trajectory *path);
