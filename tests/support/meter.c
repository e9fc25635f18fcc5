#include "tests/support/meter.h"

#include "shared/base/memory.h"
#include "shared/math/scalar.h"

#define METER_RATE 48000.0
#define FAINTEST_CLICK 0.004 /* -48 dB */
#define CLICK_PROMINENCE 10.0

enum {
    CLICK_WIDTH = 8,    /* samples each side that count as its own */
    CLICK_CONTEXT = 240 /* and that it is compared with */
};

typedef struct {
    double b0, b1, b2, a1, a2;
    double z1, z2;
} Biquad;

static double biquad_step(Biquad *filter, double in)
{
    const double out = filter->b0 * in + filter->z1;
    filter->z1 = filter->b1 * in - filter->a1 * out + filter->z2;
    filter->z2 = filter->b2 * in - filter->a2 * out;
    return out;
}

/* The standard's two filters: a shelf for the head, and a high-pass. */
static double k_weighted_power(Excerpt excerpt, int side)
{
    Biquad shelf = {1.53512485958697,
                    -2.69169618940638,
                    1.19839281085285,
                    -1.69065929318241,
                    0.73248077421585,
                    0,
                    0};
    Biquad high_pass = {1, -2, 1, -1.99004745483398, 0.99007225036621, 0, 0};
    double energy = 0;
    for (uint32_t i = 0; i < excerpt.count; i++) {
        const double weighted =
            biquad_step(&high_pass, biquad_step(&shelf, excerpt.frames[i].sides[side]));
        energy += weighted * weighted;
    }
    return energy / excerpt.count;
}

Levels meter_levels(Excerpt excerpt)
{
    Levels levels = {0};
    double energies[2] = {0, 0};
    double steepness = 0;
    for (int side = 0; side < 2; side++) {
        double sum = 0;
        for (uint32_t i = 0; i < excerpt.count; i++) {
            const double sample = excerpt.frames[i].sides[side];
            const double step = i > 0 ? sample - excerpt.frames[i - 1].sides[side] : 0;
            sum += sample;
            energies[side] += sample * sample;
            steepness += step * step;
            levels.peak = scalar_max(levels.peak, fabs(sample));
            levels.clipped += fabs(sample) >= 1;
        }
        levels.rms[side] = sqrt(energies[side] / excerpt.count);
        levels.offset = scalar_max(levels.offset, fabs(sum / excerpt.count));
    }
    levels.lufs = -0.691 + 10 * log10(k_weighted_power(excerpt, 0) + k_weighted_power(excerpt, 1));
    levels.mean_hz = METER_RATE / PI * asin(sqrt(steepness / (energies[0] + energies[1])) / 2);
    return levels;
}

/* The second difference, which is small for all but the highest frequencies. */
static double kink(Excerpt excerpt, int side, uint32_t at)
{
    const StereoFrame *frame = &excerpt.frames[at];
    return (double)frame[-1].sides[side] - 2.0 * frame[0].sides[side] + frame[1].sides[side];
}

static uint32_t clicks_on_side(Excerpt excerpt, int side)
{
    double *energy = memory_allocate(excerpt.count + 1, sizeof *energy); /* of kinks up to each */
    for (uint32_t i = 1; i + 1 < excerpt.count; i++) {
        energy[i] = energy[i - 1] + kink(excerpt, side, i) * kink(excerpt, side, i);
    }
    const uint32_t reach = CLICK_WIDTH + CLICK_CONTEXT;
    uint32_t clicks = 0;
    for (uint32_t i = reach; i + reach + 1 < excerpt.count; i++) {
        const double around = scalar_max(energy[i - CLICK_WIDTH] - energy[i - reach],
                                         energy[i + reach] - energy[i + CLICK_WIDTH]);
        const double sharpness = fabs(kink(excerpt, side, i));
        if (sharpness > FAINTEST_CLICK &&
            sharpness > CLICK_PROMINENCE * sqrt(around / CLICK_CONTEXT)) {
            clicks++;
            i += CLICK_WIDTH;
        }
    }
    free(energy);
    return clicks;
}

uint32_t meter_clicks(Excerpt excerpt)
{
    return clicks_on_side(excerpt, 0) + clicks_on_side(excerpt, 1);
}
