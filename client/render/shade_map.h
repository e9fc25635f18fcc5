/* The shadows of boulders and of its companion on a planet, as the star sees it. One lookup then
 * gives them all, however many overlap. No OpenGL here. */
#pragma once

#include "client/render/stage.h"

enum {
    SHADE_MAP_SIDE = 256 /* texels */
};

typedef struct {
    /* The ground with a normal n is at (1/2, 1/2) + (n.across, n.along), where the side is 1. */
    Vec3 across, along;
    uint8_t hidden[SHADE_MAP_SIDE][SHADE_MAP_SIDE]; /* 255 for the whole star */
} ShadeMap;

void shade_map_paint(ShadeMap *map, const Stage *stage, const Globe *globe);
