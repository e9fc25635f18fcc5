/* Tiles of small relief, which repeat without a seam over planets and rocks. No OpenGL here. */
#pragma once

#include <stdint.h>

enum {
    GRAIN_SIDE = 512 /* texels */
};

typedef enum {
    GRAIN_COARSE, /* craters, ridges and blocks, over some 200 m */
    GRAIN_FINE,   /* pits, pebbles and grit, over some 20 m */
    GRAIN_COUNT
} Grain;

/* The slopes and the shade are about 128. */
typedef struct {
    uint8_t slope_x, slope_y, shade;
    uint8_t bands; /* noise, any row of which makes the bands of a planet's ring */
} GrainTexel;

/* GRAIN_SIDE rows, for the caller to free. */
GrainTexel *grain_create(Grain grain);
