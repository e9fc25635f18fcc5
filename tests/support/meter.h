/* Measures stereo sound at 48 kHz. Full scale is 1. */
#pragma once

#include <stdint.h>

typedef struct {
    float sides[2]; /* left and right */
} StereoFrame;

typedef struct {
    const StereoFrame *frames;
    uint32_t count;
} Excerpt;

typedef struct {
    double rms[2];
    double peak;
    uint32_t clipped; /* samples at full scale or beyond */
    double offset;    /* the mean of the side whose is larger */
    double lufs;      /* loudness by ITU-R BS.1770, with no gate */

    /* The frequency of a sine that is as steep for its size: a mean of the spectrum, by power. */
    double mean_hz;
} Levels;

Levels meter_levels(Excerpt excerpt);

/* A click is a kink in the wave that is far sharper than all within 5 ms of it, before and after.
 * So the strike of a drum is not one, and nor is a kink that other sound would hide. */
uint32_t meter_clicks(Excerpt excerpt);
