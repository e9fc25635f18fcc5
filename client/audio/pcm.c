#include "client/audio/pcm.h"

#include <assert.h>

#include "client/audio/reverb.h"

/* How far each layer of a variant may stray from the recipe, as shares. */
#define PITCH_SPREAD 0.09
#define LEVEL_SPREAD 0.25
#define TIME_SPREAD 0.25

#define TAIL_SHARE 0.15 /* of a sound's length, over which what is left of it fades */
#define KNEE 0.6        /* peaks above it are rounded off, toward the ceiling */
#define CEILING 0.9

enum {
    LOUDNESS_WINDOW = SAMPLE_RATE / 20
};

typedef struct {
    float *items;
    uint32_t count; /* whole blocks */
} Signal;

/* It only ever shortens, so that the layer still fits. */
static Layer vary(Layer layer, Random *random)
{
    const double pitch = 1 + random_between(random, -PITCH_SPREAD, PITCH_SPREAD);
    layer.first_hz *= pitch;
    layer.last_hz *= pitch;
    layer.level *= 1 + random_between(random, -LEVEL_SPREAD, LEVEL_SPREAD);
    layer.start_s *= 1 - random_between(random, 0, TIME_SPREAD);
    layer.length_s *= 1 - random_between(random, 0, TIME_SPREAD);
    return layer;
}

static void add_layer(Signal signal, Layer layer, uint64_t seed)
{
    Oscillator oscillator = oscillator_start(layer, seed);
    assert((uint32_t)(oscillator.block_count - oscillator.block) * SYNTH_BLOCK <= signal.count);
    for (float *block = signal.items; oscillator_add(&oscillator, block);) {
        block += SYNTH_BLOCK;
    }
}

static void add_echo(Signal signal, const Recipe *recipe)
{
    Reverb *reverb = memory_allocate(1, sizeof *reverb);
    reverb_init(reverb, recipe->length_s);
    for (float *block = signal.items; block < signal.items + signal.count; block += SYNTH_BLOCK) {
        float sent[SYNTH_BLOCK];
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            sent[i] = block[i] * (float)recipe->echo;
        }
        reverb_add(reverb, sent, block, block);
    }
    free(reverb);
}

/* It goes round a loop once beforehand, to start as it will end. */
static void remove_offset(Signal signal, bool loops)
{
    double offset = 0;
    for (uint32_t i = 0; loops && i < signal.count; i++) {
        synth_remove_offset(&offset, signal.items[i]);
    }
    for (uint32_t i = 0; i < signal.count; i++) {
        signal.items[i] = (float)synth_remove_offset(&offset, signal.items[i]);
    }
}

static void fade_tail(Signal signal)
{
    const uint32_t count = (uint32_t)(signal.count * TAIL_SHARE);
    for (uint32_t i = 0; i < count; i++) {
        signal.items[signal.count - 1 - i] *= (float)i / (float)count;
    }
}

static double loudest_rms(Signal signal)
{
    double energy = 0;
    double most = 0;
    for (uint32_t i = 0; i < signal.count; i++) {
        const double left_behind = i >= LOUDNESS_WINDOW ? signal.items[i - LOUDNESS_WINDOW] : 0;
        energy += (double)signal.items[i] * signal.items[i] - left_behind * left_behind;
        most = scalar_max(most, energy);
    }
    return sqrt(most / LOUDNESS_WINDOW);
}

static double round_off_peak(double sample)
{
    const double excess = (fabs(sample) - KNEE) / (CEILING - KNEE);
    return excess > 0 ? copysign(KNEE + (CEILING - KNEE) * tanh(excess), sample) : sample;
}

Pcm sound_synthesise(Sound sound, uint32_t variant)
{
    assert(variant < sound_variants(sound));
    const Recipe *recipe = &RECIPES[sound];
    const uint32_t count = (uint32_t)synth_blocks(recipe->length_s) * SYNTH_BLOCK;
    const Signal signal = {memory_allocate(count, sizeof(float)), count};
    Random random = {(uint64_t)sound * EFFECT_VARIANTS + variant};
    for (size_t i = 0; i < COUNT_OF(recipe->layers) && recipe->layers[i].level > 0; i++) {
        const Layer layer = variant > 0 ? vary(recipe->layers[i], &random) : recipe->layers[i];
        add_layer(signal, layer, random_next(&random));
    }
    if (recipe->echo > 0) {
        add_echo(signal, recipe);
    }
    remove_offset(signal, sound >= FIRST_LOOP);
    if (sound < FIRST_LOOP) {
        fade_tail(signal);
    }

    const double gain = gain_of_decibels(recipe->loudness_db) / loudest_rms(signal);
    const Pcm samples = {memory_allocate(count, sizeof(int16_t)), count, count};
    for (uint32_t i = 0; i < count; i++) {
        samples.items[i] = synth_quantise(round_off_peak(signal.items[i] * gain));
    }
    free(signal.items);
    return samples;
}
