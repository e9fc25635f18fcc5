#include "client/audio/synth.h"

#include <assert.h>

#define TURN 4294967296.0
#define STRIKE_S 0.0015
#define GATE_S 0.005
#define DECAY_RATE 4.0    /* e-foldings in a struck layer's length */
#define CHIME_RATIO 3.0   /* of the modulator's frequency to the carrier's */
#define METAL_RATIO 1.414 /* irrational, so that no two partials are in tune */
#define GRAIN_DECAY 0.992 /* a sample; a grain lasts about 3 ms */
#define HIGHEST_HZ 16000.0

static double envelope_at(const Layer *layer, double share)
{
    const double since_s = share * layer->length_s;
    const double edge_s = scalar_min(since_s, layer->length_s - since_s);
    switch (layer->envelope) {
    case STRUCK:
        return scalar_min(since_s / STRIKE_S, 1) * (1 - share) * exp(-DECAY_RATE * share);
    case GATED:
        return scalar_min(edge_s / GATE_S, 1);
    case SWELLING: /* s^2 (1 - s)^4 peaks at a third, with 16 / 729 */
        return 729.0 / 16 * share * share * pow(1 - share, 4);
    case FADED: /* by equal power, so that one note can give way to the next with no dip */
        return sin(PI / 2 * scalar_min(edge_s / FADE_S, 1));
    default:
        return 1;
    }
}

/* Within the block. */
static double amplitude_at(const Oscillator *oscillator, int sample)
{
    return oscillator->amplitude + oscillator->slope * sample;
}

/* The phase from -1 to 1, which is a sawtooth. */
static double ramp(uint32_t phase)
{
    return (int32_t)phase * (2 / TURN);
}

/* A parabola, corrected to within 0.001 of the sine. */
static double sine(uint32_t phase)
{
    const double parabola = 4 * ramp(phase) * (1 - fabs(ramp(phase)));
    return parabola * (0.775 + 0.225 * fabs(parabola));
}

static uint32_t phase_step(double hz)
{
    return (uint32_t)(int64_t)(hz / SAMPLE_RATE * TURN + 0.5);
}

static void make_sine(Oscillator *oscillator, double wave[SYNTH_BLOCK])
{
    const uint32_t step = phase_step(oscillator->hz);
    const bool squared = oscillator->layer.wave == SQUARE;
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const double value = sine(oscillator->phase += step);
        wave[i] = squared ? value / (0.25 + fabs(value)) : value;
    }
}

static void make_modulated(Oscillator *oscillator, double ratio, double wave[SYNTH_BLOCK])
{
    const uint32_t step = phase_step(oscillator->hz);
    const uint32_t modulator_step = phase_step(oscillator->hz * ratio);
    const double depth = oscillator->layer.brightness * TURN / (2 * PI);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const double shift =
            depth * amplitude_at(oscillator, i) * sine(oscillator->modulator += modulator_step);
        wave[i] = sine((oscillator->phase += step) + (uint32_t)(int64_t)shift);
    }
}

/* The jump is rounded over a sample each side (a polyBLEP), or it would alias. */
static void make_saw(Oscillator *oscillator, double wave[SYNTH_BLOCK])
{
    const uint32_t step = phase_step(oscillator->hz);
    const double samples_per_unit = SAMPLE_RATE / (2 * oscillator->hz);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const double value = ramp(oscillator->phase += step);
        const double nearness = 1 - (1 - fabs(value)) * samples_per_unit;
        wave[i] = nearness > 0 ? value - copysign(nearness * nearness, value) : value;
    }
}

/* A filter passes power in proportion to its frequency, which the scale makes up for. */
static void make_noise(Oscillator *oscillator, double wave[SYNTH_BLOCK])
{
    const double scale = sqrt(SAMPLE_RATE / (4 * oscillator->hz));
    const bool grainy = oscillator->layer.wave == CRACKLE;
    const uint32_t grain_chance = phase_step(oscillator->layer.brightness); /* in 2^32 */
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const uint64_t bits = random_next(&oscillator->noise);
        oscillator->grain =
            !grainy || bits >> 32 < grain_chance ? 1 : oscillator->grain * GRAIN_DECAY;
        wave[i] = ramp((uint32_t)bits) * oscillator->grain * scale;
    }
}

/* A two-pole state-variable filter with trapezoidal integrators, which stays stable as it is swept.
 * The damping is 1 / Q. */
static void filter(Oscillator *oscillator, double hz, bool band_pass, double wave[SYNTH_BLOCK])
{
    const double damping = band_pass ? 0.6 : 1.2;
    const double g = tan(PI * scalar_min(hz, HIGHEST_HZ) / SAMPLE_RATE);
    const double scale = 1 / (1 + g * (g + damping));
    double band_state = oscillator->band;
    double low_state = oscillator->low;
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const double band = scale * (band_state + g * (wave[i] - low_state));
        const double low = low_state + g * band;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        wave[i] = band_pass ? band * damping : low;
    }
    oscillator->band = band_state;
    oscillator->low = low_state;
}

static void make_wave(Oscillator *oscillator, double wave[SYNTH_BLOCK])
{
    const Layer *layer = &oscillator->layer;
    switch (layer->wave) {
    case SINE:
    case SQUARE:
        make_sine(oscillator, wave);
        break;
    case SAW:
        make_saw(oscillator, wave);
        filter(oscillator,
               oscillator->hz * (1 + layer->brightness * amplitude_at(oscillator, SYNTH_BLOCK)),
               false, wave);
        break;
    case CHIME:
    case METAL:
        make_modulated(oscillator, layer->wave == CHIME ? CHIME_RATIO : METAL_RATIO, wave);
        break;
    default:
        make_noise(oscillator, wave);
        filter(oscillator, oscillator->hz, layer->wave != RUMBLE, wave);
        break;
    }
}

bool oscillator_add(Oscillator *oscillator, float block[SYNTH_BLOCK])
{
    if (oscillator->block == oscillator->block_count) {
        return false;
    }
    if (oscillator->block++ < 0) {
        return true;
    }
    const Layer *layer = &oscillator->layer;
    const double next = envelope_at(layer, (double)oscillator->block / oscillator->block_count);
    oscillator->slope = (next - oscillator->amplitude) / SYNTH_BLOCK;
    double wave[SYNTH_BLOCK];
    make_wave(oscillator, wave);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        block[i] += (float)(wave[i] * layer->level * amplitude_at(oscillator, i));
    }
    oscillator->amplitude = next;
    oscillator->hz *= oscillator->glide;
    return true;
}

Oscillator oscillator_start(Layer layer, uint64_t seed)
{
    assert(layer.first_hz > 0 && layer.last_hz > 0 && synth_blocks(layer.length_s) > 0);
    Oscillator oscillator = {.layer = layer,
                             .block = -synth_blocks(layer.start_s),
                             .block_count = synth_blocks(layer.length_s),
                             .hz = layer.first_hz,
                             .noise = {seed}};
    oscillator.glide = pow(layer.last_hz / layer.first_hz, 1.0 / oscillator.block_count);
    if (layer.envelope == STEADY) {
        const double loop_s = (double)oscillator.block_count * SYNTH_BLOCK / SAMPLE_RATE;
        oscillator.hz = scalar_round(layer.first_hz * loop_s) / loop_s;
        for (float unheard[SYNTH_BLOCK] = {0}; oscillator_add(&oscillator, unheard);) {
        }
        oscillator.block = 0;
        oscillator.noise = (Random){seed};
    }
    return oscillator;
}
