/* The backdrop: a nebula, a star field, and the system's own star. */
#pragma once

#include "client/render/model_store.h"

typedef struct {
    Vec3 direction;
    Vec3 light;
    double radius; /* rad */
} DistantStar;

typedef struct {
    GLuint nebula;
    LIST_OF(DistantStar) stars;
    GlowList glows;
} Backdrop;

Backdrop sky_create(Gpu *gpu);
void sky_free(Backdrop *sky);

void sky_draw_nebula(const Backdrop *sky, Gpu *gpu, const ModelStore *models);

/* Both lists last until the next call of either. The stars go behind everything; the glare, which
 * is made in the eye, goes over everything. */
const GlowList *sky_stars(Backdrop *sky, const Stage *stage);
const GlowList *sky_glare(Backdrop *sky, const Stage *stage);
