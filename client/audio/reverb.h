/* A reverberator: two all-pass filters that smear the input, then four delay lines that feed one
 * another through a Hadamard matrix, and lose their treble on each pass. */
#pragma once

#include "client/audio/synth.h"

enum {
    REVERB_DIFFUSERS = 2,
    REVERB_LINES = 4,
    REVERB_LINE_SIZE = 4096
};

typedef struct {
    float diffusers[REVERB_DIFFUSERS][REVERB_LINE_SIZE];
    float lines[REVERB_LINES][REVERB_LINE_SIZE];
    float feedback[REVERB_LINES], damped[REVERB_LINES];
    uint32_t cursor;
} Reverb;

/* The decay is the time to fall by 60 dB. */
void reverb_init(Reverb *reverb, double decay_s);

/* Adds the echoes of a block, but not the block itself, to each side. */
void reverb_add(Reverb *reverb, const float input[SYNTH_BLOCK], float left[SYNTH_BLOCK],
                float right[SYNTH_BLOCK]);
