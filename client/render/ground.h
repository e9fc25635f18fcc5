/* Draws planets, moons and rocks. Each one's map is painted when first seen, as finely as it needs.
 */
#pragma once

#include "client/render/disc.h"
#include "client/render/shade_map.h"

typedef struct {
    uint32_t look;
    bool moon;
    int size; /* texels; 0 if the slot is free */
    GLuint texture;
} GroundMap;

enum {
    PLANET_MAP_SLOTS = 16 /* a system's looks are consecutive, so they never share a slot */
};

/* Zeroed is empty. */
typedef struct {
    GroundMap planets[PLANET_MAP_SLOTS];
    GroundMap rock;       /* they all share it, each turned its own way */
    ShadeMap *shade_maps; /* of the nearest planets, nearest first; NULL until any ground is seen */
    GLuint shade_texture;
} Ground;

void ground_free(Ground *ground);

/* Before the frame's target is bound, since painting needs its own. */
void ground_paint(Ground *ground, Gpu *gpu, const Stage *stage);

/* If enlarged, its colours are those of the picture on UNIT_SOURCE. */
void ground_draw(const Ground *ground, Gpu *gpu, bool enlarged, const Discs *discs,
                 const Stage *stage);

/* The planets' air and the ring's dust, over all that is solid. */
void ground_draw_veils(Gpu *gpu, const Discs *discs, const Stage *stage, Blend adding);
