/* How the coasting path is marked, in flight and on the map alike. */
#pragma once

#include "client/hud/hud.h"

enum {
    MOST_PATH_MARKS = 3
};

typedef struct {
    TrajectoryPoint point;
    int rise; /* 1 at the highest point, -1 at the lowest, and 0 at an impact */
    char label[48];
} PathMark;

Colour path_colour(const Trajectory *path);

/* Returns how many it has. */
size_t path_list_marks(const Trajectory *path, PathMark marks[MOST_PATH_MARKS]);
void path_draw_mark(Canvas *canvas, const PathMark *mark, Vec2 at, Colour colour);

/* Whether the pilot has a use for it just now. */
bool path_is_shown(const HudView *view);
