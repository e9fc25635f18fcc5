/* The synthesiser that effects and music share. A sound is a sum of layers, and a layer is one wave
 * under one envelope, gliding from one frequency to another. */
#pragma once

#include <stdbool.h>

#include "shared/math/random.h"

enum {
    SAMPLE_RATE = 48000,
    SYNTH_BLOCK = 32 /* samples between updates of pitch, filter and envelope */
};

/* Those from SAW to METAL have a brightness, and grow duller as their envelope falls. */
typedef enum {
    SINE,
    SQUARE, /* with rounded corners */
    SAW,    /* through a low-pass filter, `brightness` times its frequency */
    CHIME,  /* frequency modulation with harmonic partials; `brightness` is the index */
    METAL,  /* likewise with inharmonic ones, as of a struck plate */
    RUMBLE, /* noise below the frequency */
    HISS,   /* noise around it */
    CRACKLE /* that, in random grains, `brightness` of them a second */
} Waveform;

typedef enum {
    STRUCK,   /* starts at once, and dies away */
    GATED,    /* on, then off */
    SWELLING, /* rises for a third of its length, and falls for the rest */
    FADED,    /* in and out, over FADE_S each */
    STEADY    /* for a loop, which it fills */
} Envelope;

#define FADE_S 0.6

typedef struct {
    Waveform wave;
    Envelope envelope;
    double level;
    double start_s, length_s;
    double first_hz, last_hz;
    double brightness;
} Layer;

/* A layer as it is being played. */
typedef struct {
    Layer layer;
    int32_t block, block_count; /* the block is negative until the layer starts */
    uint32_t phase, modulator;  /* a turn is 2^32 */
    double hz, glide;           /* the glide is a factor for each block */
    double amplitude, slope;    /* of the envelope: as the block starts, and for each sample */
    double grain;
    double band, low; /* the filter's two integrators */
    Random noise;
} Oscillator;

static inline int32_t synth_blocks(double seconds)
{
    return (int32_t)(seconds * SAMPLE_RATE / SYNTH_BLOCK + 0.5);
}

/* A STEADY one is tuned to whole cycles and has its filter primed, so that its ends meet. */
Oscillator oscillator_start(Layer layer, uint64_t seed);

/* Adds its next samples to the block. False, with nothing added, once it has ended. */
bool oscillator_add(Oscillator *oscillator, float block[SYNTH_BLOCK]);

/* A one-pole high-pass at 20 Hz. The offset is its state. */
static inline double synth_remove_offset(double *offset, double sample)
{
    *offset += 2 * PI * 20 / SAMPLE_RATE * (sample - *offset);
    return sample - *offset;
}

/* From -1 to 1, to 16 bits. What lies outside is clipped. */
static inline int16_t synth_quantise(double sample)
{
    return (int16_t)(scalar_clamp(sample, -1, 1) * INT16_MAX);
}

static inline double gain_of_decibels(double decibels)
{
    return pow(10, decibels / 20);
}
