/* Planets and moons. Each one's surface is painted when first seen, as finely as it needs. */
#pragma once

#include "client/render/model_store.h"

typedef struct {
    uint32_t look;
    bool moon;
    int size;       /* texels; 0 if the slot is free */
    GLuint maps[2]; /* ground and relief */
} PlanetMaps;

enum {
    PLANET_MAP_SLOTS = 16 /* a system's looks are consecutive, so they never share a slot */
};

/* Zeroed is empty. */
typedef struct {
    PlanetMaps slots[PLANET_MAP_SLOTS];
} Planets;

/* Before the frame's target is bound, since painting needs its own. */
void planets_paint(Planets *planets, Gpu *gpu, const Stage *stage);

/* Colour from back to front with no depth test, so that distance costs no precision. Then the
 * depth of the near ones, for them to hide what is behind. */
void planets_draw(const Planets *planets, Gpu *gpu, const ModelStore *models, const Stage *stage);

/* The mean colour of its day side. */
Vec3 globe_albedo(const Globe *globe);
