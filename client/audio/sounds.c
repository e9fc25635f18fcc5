#include "client/audio/sounds.h"

#include "shared/math/random.h"
#include "shared/math/trig.h"

#define ATTACK_S 0.003
#define FADE_RATE 2.0 /* on top of a straight fade, a layer falls by e to this power */

typedef enum {
    TONE,
    BUZZ,  /* a tone, clipped */
    NOISE, /* with what is above the pitch taken out */
    BEEP,  /* a tone that holds its level */
    DRONE, /* a tone, and */
    ROAR,  /* a noise, that fill a loop with no seam */
} Waveform;

typedef struct {
    Waveform wave;
    double level;
    double start_s, length_s;
    double first_hz, last_hz;
} Layer;

typedef struct {
    double length_s;
    Layer layers[5]; /* those that are left out are silent */
} Recipe;

// clang-format off
static const Recipe RECIPES[SOUND_COUNT] = {
    /*                               level  start length  first Hz  last Hz */
    [SOUND_GUN] = {0.2,     {{BUZZ,  0.22,  0,    0.13,    950,     130},
                             {NOISE, 0.3,   0,    0.09,   6000,     900},
                             {TONE,  0.4,   0,    0.2,     150,      55}}},
    [SOUND_CANNON] = {0.7,  {{TONE,  0.7,   0,    0.55,    130,      32},
                             {BUZZ,  0.25,  0,    0.25,    480,      60},
                             {NOISE, 0.55,  0,    0.7,    3200,     120}}},
    [SOUND_LAUNCH] = {1.2,  {{TONE,  0.5,   0,    0.16,    170,      60},
                             {NOISE, 0.4,   0.03, 1.15,    700,    5200},
                             {NOISE, 0.3,   0.03, 0.8,     420,     240}}},
    [SOUND_POINT_DEFENCE] = {0.06,
                            {{NOISE, 0.25,  0,    0.04,   9000,    4000},
                             {BUZZ,  0.14,  0,    0.06,   2400,    1100}}},
    [SOUND_BLAST] = {1.3,   {{NOISE, 0.5,   0,    0.16,   9000,    1400},
                             {NOISE, 0.55,  0.01, 1.28,   1500,      80},
                             {TONE,  0.6,   0,    0.6,     150,      36}}},
    [SOUND_HIT] = {0.35,    {{NOISE, 0.4,   0,    0.08,   8000,    1800},
                             {TONE,  0.2,   0,    0.3,     733,     700},
                             {TONE,  0.14,  0,    0.22,   1871,    1790},
                             {TONE,  0.45,  0,    0.18,    190,      80}}},
    [SOUND_IMPACT] = {0.8,  {{TONE,  0.7,   0,    0.5,      95,      38},
                             {NOISE, 0.5,   0,    0.6,    1500,     110},
                             {TONE,  0.14,  0,    0.8,     311,     296}}},
    [SOUND_PART_LOST] = {1, {{NOISE, 0.6,   0,    1,      4200,     140},
                             {TONE,  0.5,   0,    0.45,    120,      42},
                             {BUZZ,  0.1,   0.03, 0.4,     540,     260}}},
    [SOUND_EXPLOSION] = {3, {{NOISE, 0.6,   0,    0.7,    6000,     300},
                             {NOISE, 0.8,   0.04, 2.95,    700,      50},
                             {TONE,  0.8,   0,    1.6,      85,      24},
                             {NOISE, 0.3,   0.3,  1.2,    2400,     160}}},

    [SOUND_HIT_SCORED] = {0.07, {{TONE, 0.3, 0,   0.07,   2100,    1700}}},
    [SOUND_KILL] = {0.8,    {{TONE,  0.3,   0,    0.3,     659,     659},
                             {TONE,  0.3,   0.08, 0.35,    988,     988},
                             {TONE,  0.3,   0.16, 0.64,   1319,    1319}}},
    [SOUND_ASSIST] = {0.45, {{TONE,  0.25,  0,    0.25,    659,     659},
                             {TONE,  0.25,  0.08, 0.37,    831,     831}}},
    [SOUND_LOCK_FIRM] = {0.5,
                            {{BEEP,  0.16,  0,    0.06,   1568,    1568},
                             {BEEP,  0.16,  0.07, 0.25,   2093,    2093},
                             {TONE,  0.16,  0.32, 0.18,   2093,    2093}}},
    [SOUND_DISABLED] = {1.6,
                            {{BUZZ,  0.3,   0,    1.6,     520,      45},
                             {TONE,  0.4,   0,    1.4,     260,      30},
                             {NOISE, 0.25,  0,    0.3,    5000,     600}}},
    [SOUND_MESSAGE] = {0.3, {{TONE,  0.2,   0,    0.12,    880,     880},
                             {TONE,  0.2,   0.08, 0.22,   1175,    1175}}},
    [SOUND_ROUND] = {1.8,   {{TONE,  0.3,   0,    1.8,     147,     147},
                             {TONE,  0.22,  0,    1.2,     294,     294},
                             {TONE,  0.22,  0.15, 1.3,     440,     440},
                             {TONE,  0.22,  0.3,  1.5,     587,     587}}},
    [SOUND_POINT] = {0.12,  {{TONE,  0.14,  0,    0.12,   1047,    1047}}},
    [SOUND_GATE] = {0.5,    {{TONE,  0.25,  0,    0.14,    523,    1047},
                             {TONE,  0.25,  0.1,  0.4,    1568,    1568}}},
    [SOUND_TRIUMPH] = {1.1, {{TONE,  0.24,  0,    0.3,     523,     523},
                             {TONE,  0.24,  0.12, 0.3,     659,     659},
                             {TONE,  0.24,  0.24, 0.6,     784,     784},
                             {TONE,  0.24,  0.36, 0.74,   1047,    1047}}},
    [SOUND_SETBACK] = {0.9, {{TONE,  0.28,  0,    0.35,    466,     466},
                             {TONE,  0.28,  0.2,  0.7,     330,     311}}},
    [SOUND_CLICK] = {0.06,  {{TONE,  0.2,   0,    0.06,   1300,     900}}},

    [SOUND_ENGINE] = {2,    {{ROAR,  0.3,   0,    2,       170,     170},
                             {ROAR,  0.07,  0,    2,       900,     900},
                             {DRONE, 0.16,  0,    2,        55,      55},
                             {DRONE, 0.07,  0,    2,       111,     111}}},
    [SOUND_JETS] = {2,      {{ROAR,  0.15,  0,    2,      3400,    3400}}},
    [SOUND_BOOST] = {2,     {{ROAR,  0.22,  0,    2,       520,     520},
                             {ROAR,  0.08,  0,    2,      2200,    2200},
                             {DRONE, 0.1,   0,    2,        82,      82}}},
    [SOUND_LOCKING] = {0.16,
                            {{BEEP,  0.16,  0,    0.03,   1245,    1245}}},

    /* The three threats differ in pace, pitch and shape: a slow low pip, a rasping pulse, a whoop. */
    [SOUND_TRACKED] = {0.7, {{BEEP,  0.2,   0,    0.09,    392,     392}}},
    [SOUND_LOCKED_ON] = {0.34,
                            {{BEEP,  0.15,  0,    0.2,     622,     622},
                             {BEEP,  0.11,  0,    0.2,     659,     659}}},
    [SOUND_MISSILE_ALARM] = {0.17,
                            {{BEEP,  0.24,  0,    0.13,    900,    1900}}},
    [SOUND_COLLISION_ALARM] = {0.4,
                            {{BEEP,  0.22,  0,    0.1,     990,     990},
                             {BEEP,  0.22,  0.14, 0.1,     740,     740}}},
    [SOUND_CAUTION] = {3,   {{BEEP,  0.14,  0,    0.16,    520,     520},
                             {BEEP,  0.14,  0.24, 0.16,    520,     520}}},
};
// clang-format on

static double envelope(const Layer *layer, double time_s)
{
    const double share = time_s / layer->length_s;
    const double edges = scalar_min(scalar_min(time_s, layer->length_s - time_s) / ATTACK_S, 1);
    return layer->wave >= DRONE  ? 1
           : layer->wave == BEEP ? edges
                                 : edges * (1 - share) * exp(-FADE_RATE * share);
}

/* White noise through two one-pole filters, brought back to about the same loudness. */
static double filtered_noise(Random *random, double poles[2], double hz)
{
    const double share = 1 - exp(-2 * PI * hz / SAMPLE_RATE);
    poles[0] += share * (random_between(random, -1, 1) - poles[0]);
    poles[1] += share * (poles[0] - poles[1]);
    return poles[1] * 2 / sqrt(share);
}

static void add_layer(double *mix, const Layer *layer, uint64_t seed)
{
    const uint32_t count = (uint32_t)(layer->length_s * SAMPLE_RATE);
    double poles[2] = {0, 0};
    double phase = 0;

    /* A roar is made twice from the same noise, so that its filters start as they end. */
    for (int pass = layer->wave == ROAR ? 0 : 1; pass < 2; pass++) {
        Random random = {seed};
        for (uint32_t i = 0; i < count; i++) {
            const double hz =
                layer->first_hz * pow(layer->last_hz / layer->first_hz, (double)i / count);
            phase += 2 * PI * hz / SAMPLE_RATE;
            const double wave = layer->wave == NOISE || layer->wave == ROAR
                                    ? filtered_noise(&random, poles, hz)
                                    : trig_bhaskara_sin(phase) * (layer->wave == BUZZ ? 3 : 1);
            const double shaped = layer->wave == BUZZ ? scalar_clamp(wave, -1, 1) : wave;
            mix[i] += pass * shaped * layer->level * envelope(layer, (double)i / SAMPLE_RATE);
        }
    }
}

Samples sound_synthesise(Sound sound)
{
    const Recipe *recipe = &RECIPES[sound];
    const uint32_t count = (uint32_t)(recipe->length_s * SAMPLE_RATE);
    double *mix = memory_allocate(count + 1, sizeof *mix); /* a layer's end may round up */
    for (size_t i = 0; i < COUNT_OF(recipe->layers); i++) {
        const Layer *layer = &recipe->layers[i];
        add_layer(mix + (size_t)(layer->start_s * SAMPLE_RATE), layer, sound * 8 + i);
    }
    Samples samples = {0};
    for (uint32_t i = 0; i < count; i++) {
        LIST_APPEND(samples, (int16_t)(tanh(mix[i]) * INT16_MAX));
    }
    free(mix);
    return samples;
}
