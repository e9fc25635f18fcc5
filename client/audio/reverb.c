#include "client/audio/reverb.h"

#include <string.h>

#define DIFFUSION 0.65F
#define TREBLE_KEPT 0.45F /* the coefficient of a one-pole low-pass, at about 4.5 kHz */

/* In samples, and prime, so that echoes seldom coincide. */
static const uint32_t DIFFUSER_DELAYS[REVERB_DIFFUSERS] = {241, 613};
static const uint32_t LINE_DELAYS[REVERB_LINES] = {1697, 2203, 2861, 3571};

void reverb_init(Reverb *reverb, double decay_s)
{
    memset(reverb, 0, sizeof *reverb);
    for (int i = 0; i < REVERB_LINES; i++) {
        reverb->feedback[i] =
            (float)gain_of_decibels(-60.0 * LINE_DELAYS[i] / SAMPLE_RATE / decay_s);
    }
}

static float diffuse(Reverb *reverb, float sample)
{
    for (int i = 0; i < REVERB_DIFFUSERS; i++) {
        float *line = reverb->diffusers[i];
        const float delayed = line[(reverb->cursor - DIFFUSER_DELAYS[i]) % REVERB_LINE_SIZE];
        const float stored = sample + DIFFUSION * delayed;
        line[reverb->cursor] = stored;
        sample = delayed - DIFFUSION * stored;
    }
    return sample;
}

void reverb_add(Reverb *reverb, const float input[SYNTH_BLOCK], float left[SYNTH_BLOCK],
                float right[SYNTH_BLOCK])
{
    for (int n = 0; n < SYNTH_BLOCK; n++) {
        float out[REVERB_LINES];
        for (int i = 0; i < REVERB_LINES; i++) {
            const float delayed =
                reverb->lines[i][(reverb->cursor - LINE_DELAYS[i]) % REVERB_LINE_SIZE];
            reverb->damped[i] += TREBLE_KEPT * (delayed - reverb->damped[i]);
            out[i] = reverb->damped[i] * reverb->feedback[i] / 2; /* the matrix doubles it */
        }
        const float diffused = diffuse(reverb, input[n]);
        reverb->lines[0][reverb->cursor] = diffused + out[0] + out[1] + out[2] + out[3];
        reverb->lines[1][reverb->cursor] = diffused + out[0] - out[1] + out[2] - out[3];
        reverb->lines[2][reverb->cursor] = diffused + out[0] + out[1] - out[2] - out[3];
        reverb->lines[3][reverb->cursor] = diffused + out[0] - out[1] - out[2] + out[3];
        reverb->cursor = (reverb->cursor + 1) % REVERB_LINE_SIZE;
        left[n] += out[0] - out[3];
        right[n] += out[1] - out[2];
    }
}
