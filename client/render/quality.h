/* How much the renderer spends on looks. */
#pragma once

#include <stdbool.h>

/* The shaders see the number as QUALITY. */
typedef enum {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_COUNT
} Quality;

typedef struct {
    const char *name;
    int samples;         /* per pixel; 0 draws straight to the screen, with no HDR or bloom */
    int shadow_map_size; /* texels; 0 for no shadows */
    int sky_map_size;
    int planet_map_size; /* the most that a near planet gets */
    int star_count;
    unsigned round_sides;     /* of barrels, tanks and nozzles */
    double detail;            /* scales the size at which a mesh gives way to a finer one */
    unsigned close_up_frames; /* from one painting of the target's inset to the next */
} QualityFigures;

extern const QualityFigures QUALITIES[QUALITY_COUNT];
