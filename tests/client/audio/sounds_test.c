/* The synthesiser and its sounds, and the meter that the other tests trust. */
#include <string.h>

#include "client/audio/pcm.h"
#include "tests/support/meter.h"
#include "tests/support/suite.h"

enum {
    PULSE_WINDOW = SAMPLE_RATE / 200
};

static StereoFrame tape[10 * SAMPLE_RATE];

/* Twice over, so that where a loop joins is inside it. It lasts until the next call. */
static Excerpt twice(Sound sound, uint32_t variant)
{
    const Pcm pcm = sound_synthesise(sound, variant);
    ck_assert_uint_le(2 * pcm.count, COUNT_OF(tape));
    for (uint32_t i = 0; i < 2 * pcm.count; i++) {
        tape[i].sides[0] = tape[i].sides[1] = (float)pcm.items[i % pcm.count] / INT16_MAX;
    }
    free(pcm.items);
    return (Excerpt){tape, 2 * pcm.count};
}

/* BS.1770 says that a full-scale sine of 997 Hz on one side reads -3.01. */
START_TEST(the_meter_reads_the_standards_tone_and_finds_a_cut_in_it)
{
    const Excerpt second = {tape, SAMPLE_RATE};
    for (int i = 0; i < SAMPLE_RATE; i++) {
        tape[i] = (StereoFrame){{(float)sin(2 * PI * 997 * i / SAMPLE_RATE), 0}};
    }
    ck_assert_double_eq_tol(meter_levels(second).lufs, -3.01, 0.01);
    ck_assert_double_eq_tol(meter_levels(second).mean_hz, 997, 1);
    ck_assert_uint_eq(meter_clicks(second), 0);
    memset(&tape[SAMPLE_RATE / 4], 0, 1000 * sizeof *tape);
    ck_assert_uint_eq(meter_clicks(second), 2);
}

START_TEST(an_oscillator_makes_its_sine_from_its_start_to_its_end)
{
    Oscillator oscillator = oscillator_start((Layer){SINE, GATED, 0.5, 0.1, 0.2, 440, 440, 0}, 1);
    int at = -SAMPLE_RATE / 10;
    for (float block[SYNTH_BLOCK] = {0}; oscillator_add(&oscillator, block);) {
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            const double expected = ++at > 0 ? 0.5 * sin(2 * PI * 440 * at / SAMPLE_RATE) : 0;
            const bool on_edge = at > 0 && abs(at - SAMPLE_RATE / 10) > SAMPLE_RATE * 9 / 100;
            ck_assert(on_edge || fabs(block[i] - expected) < 0.001);
            block[i] = 0;
        }
    }
    ck_assert_int_eq(at, SAMPLE_RATE / 5);
}

START_TEST(no_sound_is_silent_or_clips_or_has_an_offset_or_clicks_where_it_ends_or_loops)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (uint32_t variant = 0; variant < sound_variants(sound); variant++) {
            const Excerpt excerpt = twice(sound, variant);
            const Levels levels = meter_levels(excerpt);
            const float last = tape[excerpt.count - 1].sides[0];
            const bool rests = sound < FIRST_LOOP || sound >= FIRST_WARNING;
            ck_assert_msg(levels.peak > 0.03 && levels.peak < 0.91 && levels.offset < 0.001 &&
                              meter_clicks(excerpt) == 0 &&
                              (!rests || fabsf(tape[0].sides[0]) + fabsf(last) < 0.001),
                          "sound %d, variant %u: peak %g, offset %g, %u clicks", sound, variant,
                          levels.peak, levels.offset, meter_clicks(excerpt));
        }
    }
}

static double correlation(Pcm a, Pcm b)
{
    double both = 0;
    double first = 0;
    double second = 0;
    for (uint32_t i = 0; i < a.count; i++) {
        both += (double)a.items[i] * b.items[i];
        first += (double)a.items[i] * a.items[i];
        second += (double)b.items[i] * b.items[i];
    }
    return both / sqrt(first * second);
}

START_TEST(no_two_variants_of_an_effect_are_the_same_wave)
{
    for (Sound sound = 0; sound < FIRST_CUE; sound++) {
        Pcm variants[EFFECT_VARIANTS];
        for (uint32_t i = 0; i < EFFECT_VARIANTS; i++) {
            variants[i] = sound_synthesise(sound, i);
            for (uint32_t j = 0; j < i; j++) {
                ck_assert_double_lt(correlation(variants[i], variants[j]), 0.9);
            }
        }
        for (uint32_t i = 0; i < EFFECT_VARIANTS; i++) {
            free(variants[i].items);
        }
    }
}

START_TEST(a_stopped_hit_rings_an_octave_above_one_that_bites)
{
    double lowest_ring = INFINITY;
    double highest_bite = 0;
    for (uint32_t i = 0; i < EFFECT_VARIANTS; i++) {
        lowest_ring = fmin(lowest_ring, meter_levels(twice(SOUND_RICOCHET, i)).mean_hz);
        highest_bite = fmax(highest_bite, meter_levels(twice(SOUND_HIT, i)).mean_hz);
        highest_bite = fmax(highest_bite, meter_levels(twice(SOUND_HULL_HIT, i)).mean_hz);
    }
    ck_assert_double_gt(lowest_ring, 2 * highest_bite);
}

/* How often its envelope rises from under a quarter of its peak to over half. */
static double pulses_per_second(Excerpt excerpt)
{
    const double peak = meter_levels(excerpt).peak;
    int pulses = 0;
    bool on = false;
    for (uint32_t at = 0; at + PULSE_WINDOW <= excerpt.count; at += PULSE_WINDOW) {
        const double level = meter_levels((Excerpt){excerpt.frames + at, PULSE_WINDOW}).peak / peak;
        pulses += !on && level > 0.5;
        on = level > (on ? 0.25 : 0.5);
    }
    return (double)pulses * SAMPLE_RATE / excerpt.count;
}

/* The lowest frequency that it repeats at, by autocorrelation from 10 ms into its first pulse. */
static double pitch_hz(Excerpt excerpt)
{
    const StereoFrame *from = excerpt.frames + SAMPLE_RATE / 100;
    double best = 0;
    int period = 0;
    for (int lag = SAMPLE_RATE / 3000; lag < SAMPLE_RATE / 200; lag++) {
        double sum = 0;
        for (int i = 0; i < SAMPLE_RATE / 50; i++) {
            sum += from[i].sides[0] * from[i + lag].sides[0];
        }
        const bool neighbour = lag == period + 1; /* a multiple must be clearly better */
        period = sum > best * (neighbour ? 1 : 1.1) ? lag : period;
        best = period == lag ? sum : best;
    }
    return (double)SAMPLE_RATE / period;
}

START_TEST(every_two_warnings_differ_both_in_pitch_and_in_pace)
{
    double pitches[SOUND_COUNT];
    double paces[SOUND_COUNT];
    for (Sound a = FIRST_WARNING; a < SOUND_COUNT; a++) {
        const Excerpt excerpt = twice(a, 0);
        pitches[a] = pitch_hz(excerpt);
        paces[a] = pulses_per_second(excerpt);
        for (Sound b = FIRST_WARNING; b < a; b++) {
            ck_assert_msg(fabs(log(pitches[a] / pitches[b])) > log(4.0 / 3) &&
                              fabs(log(paces[a] / paces[b])) > log(1.2),
                          "%d: %.0f Hz, %.2f a second; %d: %.0f Hz, %.2f a second", a, pitches[a],
                          paces[a], b, pitches[b], paces[b]);
        }
    }
}

TEST_MAIN(the_meter_reads_the_standards_tone_and_finds_a_cut_in_it,
          an_oscillator_makes_its_sine_from_its_start_to_its_end,
          no_sound_is_silent_or_clips_or_has_an_offset_or_clicks_where_it_ends_or_loops,
          no_two_variants_of_an_effect_are_the_same_wave,
          a_stopped_hit_rings_an_octave_above_one_that_bites,
          every_two_warnings_differ_both_in_pitch_and_in_pace)
