#include "client/audio/music.h"

#include <assert.h>

#include "client/audio/composer.h"
#include "client/audio/reverb.h"
#include "shared/base/memory.h"

#define STEP_S ((double)MUSIC_STEP_FRAMES / SAMPLE_RATE)
#define HALL_DECAY_S 2.8
#define MUSIC_GAIN 0.3

enum {
    MOST_PARTIALS = 64 /* at once; a layer that finds no room is left out */
};

/* A layer's frequencies are multiples of the note's, or hertz for a drum with no pitch. Unless it
 * is struck, it lasts for the note and then for its own length. */
typedef struct {
    double width; /* 0 to 1: its layers, and its notes, go to left and right in turn */
    double echo;
    Layer layers[3];
} Patch;

// clang-format off
static const Patch PATCHES[INSTRUMENT_COUNT] = {
    /* [INSTRUMENT] = {width, echo, {
     *   wave    envelope level  start  length  from    to      brightness */
    [INSTRUMENT_PAD] = {0.8, 0.35, {
        {SAW,    FADED,   0.08,  0,     FADE_S, 0.997,  0.998,  2.5},
        {SAW,    FADED,   0.08,  0,     FADE_S, 1.003,  1.002,  2.5}}},
    [INSTRUMENT_BELL] = {0.2, 0.6, {
        {CHIME,  STRUCK,  0.32,  0,     2.4,    1,      1,      1.1},
        {SINE,   STRUCK,  0.06,  0,     1,      2.003,  2.003,  0}}},
    [INSTRUMENT_LEAD] = {0.3, 0.35, {
        {SAW,    GATED,   0.12,  0,     0,      0.998,  0.998,  4},
        {SAW,    GATED,   0.08,  0,     0,      1.003,  1.003,  4},
        {SAW,    STRUCK,  0.16,  0,     0.5,    2,      2,      5}}},
    [INSTRUMENT_SUB_BASS] = {0, 0, {
        {SAW,    FADED,   0.16,  0,     FADE_S, 1,      1,      1.5}}},
    [INSTRUMENT_BASS] = {0, 0.03, {
        {SAW,    STRUCK,  0.5,   0,     0.4,    1,      1,      12},
        {SINE,   GATED,   0.1,   0,     0,      1,      1,      0}}},
    [INSTRUMENT_PLUCK] = {0.6, 0.5, {
        {SAW,    STRUCK,  0.3,   0,     0.55,   1,      1,      6}}},
    [INSTRUMENT_KICK] = {0, 0.02, {
        {SINE,   STRUCK,  0.8,   0,     0.32,   68,     42,     0},
        {SINE,   STRUCK,  0.45,  0,     0.05,   260,    70,     0}}},
    [INSTRUMENT_SNARE] = {0.1, 0.25, {
        {HISS,   STRUCK,  0.75,  0,     0.24,   3400,   2200,   0},
        {SINE,   STRUCK,  0.4,   0,     0.13,   220,    165,    0}}},
    [INSTRUMENT_HAT] = {0.4, 0.08, {
        {HISS,   STRUCK,  0.3,   0,     0.07,   9000,   8000,   0}}},
    [INSTRUMENT_TOM] = {0.3, 0.3, {
        {SINE,   STRUCK,  0.55,  0,     0.45,   1.3,    0.8,    0},
        {RUMBLE, STRUCK,  0.2,   0,     0.08,   12,     5,      0}}},
    [INSTRUMENT_CYMBAL] = {0.7, 0.3, {
        {HISS,   STRUCK,  0.2,   0,     2,      7500,   5500,   0},
        {HISS,   STRUCK,  0.2,   0,     1.6,    5200,   4200,   0}}},
};
// clang-format on

/* One layer of a note that is sounding. */
typedef struct {
    Oscillator oscillator;
    float left, right, echo;
} Partial;

struct Music {
    Composer composer;
    Bar bar;
    int step; /* of the bar */
    Partial partials[MOST_PARTIALS];
    int partial_count;
    Reverb hall;
    double offsets[2]; /* which drums leave on each side */
    Random noise;
};

Music *music_create(uint64_t seed)
{
    Music *music = memory_allocate(1, sizeof *music);
    music->composer.random = (Random){seed};
    reverb_init(&music->hall, HALL_DECAY_S);
    return music;
}

static void start_note(Music *music, const MusicNote *note, int number)
{
    const Patch *patch = &PATCHES[note->instrument];
    const double hz = note->pitch > 0 ? 440 * exp2((note->pitch - 69) / 12.0) : 1;
    const int room = MOST_PARTIALS - music->partial_count;
    for (int i = 0; i < (int)COUNT_OF(patch->layers) && i < room && patch->layers[i].level > 0;
         i++) {
        Layer layer = patch->layers[i];
        layer.level *= note->velocity * MUSIC_GAIN;
        layer.length_s += layer.envelope != STRUCK ? note->steps * STEP_S : 0;
        layer.first_hz *= hz;
        layer.last_hz *= hz;
        const double pan = (number + i) % 2 == 0 ? patch->width : -patch->width;
        music->partials[music->partial_count++] =
            (Partial){oscillator_start(layer, random_next(&music->noise)), (float)sqrt(1 - pan),
                      (float)sqrt(1 + pan), (float)patch->echo};
    }
}

static void render_block(Music *music, int16_t frames[SYNTH_BLOCK][2])
{
    float left[SYNTH_BLOCK] = {0};
    float right[SYNTH_BLOCK] = {0};
    float sent[SYNTH_BLOCK] = {0};
    for (int n = music->partial_count - 1; n >= 0; n--) {
        Partial *partial = &music->partials[n];
        float block[SYNTH_BLOCK] = {0};
        if (!oscillator_add(&partial->oscillator, block)) {
            *partial = music->partials[--music->partial_count];
            continue;
        }
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            left[i] += block[i] * partial->left;
            right[i] += block[i] * partial->right;
            sent[i] += block[i] * partial->echo;
        }
    }
    reverb_add(&music->hall, sent, left, right);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        frames[i][0] = synth_quantise(synth_remove_offset(&music->offsets[0], left[i]));
        frames[i][1] = synth_quantise(synth_remove_offset(&music->offsets[1], right[i]));
    }
}

void music_render_step(Music *music, Mood mood, int16_t frames[MUSIC_STEP_FRAMES][2])
{
    static_assert(MUSIC_STEP_FRAMES % SYNTH_BLOCK == 0, "a step is whole blocks");
    if (music->step == 0) {
        composer_write_bar(&music->composer, mood, &music->bar);
    }
    for (int i = 0; i < music->bar.count; i++) {
        if (music->bar.notes[i].step == music->step) {
            start_note(music, &music->bar.notes[i], i);
        }
    }
    for (int frame = 0; frame < MUSIC_STEP_FRAMES; frame += SYNTH_BLOCK) {
        render_block(music, &frames[frame]);
    }
    music->step = (music->step + 1) % BAR_STEPS;
}
