/* The composer, against the rules of harmony, and the instruments that play for it. */
#include "client/audio/music.h"

#include <string.h>

#include "client/audio/composer.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"

enum {
    TEN_MINUTES = 281 /* bars */
};

/* A bit for each of the twelve notes, from C. */
static unsigned notes_of(const Bar *bar, Instrument instrument)
{
    unsigned set = 0;
    for (int i = 0; i < bar->count; i++) {
        const MusicNote *note = &bar->notes[i];
        if (note->pitch > 0 && (note->instrument == instrument || instrument == INSTRUMENT_COUNT)) {
            set |= 1U << note->pitch % 12;
        }
    }
    return set;
}

static unsigned transposed(unsigned set, int semitones)
{
    return (set << semitones | set >> (12 - semitones)) & 0xfff;
}

/* Of a minor triad, or a major one with its ninth; -1 for any other chord. */
static int root_of(unsigned chord)
{
    for (int root = 0; root < 12; root++) {
        if (chord == transposed(1 | 1 << 3 | 1 << 7, root) ||
            chord == transposed(1 | 1 << 2 | 1 << 4 | 1 << 7, root)) {
            return root;
        }
    }
    return -1;
}

static void assert_harmonious(const Bar *bar)
{
    const unsigned c_major = 0xab5;
    const unsigned all = notes_of(bar, INSTRUMENT_COUNT);
    const unsigned chord = notes_of(bar, INSTRUMENT_PAD);
    ck_assert(!(all & ~c_major) || !(all & ~transposed(c_major, 5)) ||
              !(all & ~transposed(c_major, 7)));
    ck_assert_int_ge(root_of(chord), 0);
    ck_assert_uint_eq(notes_of(bar, INSTRUMENT_BASS) | notes_of(bar, INSTRUMENT_SUB_BASS) |
                          1U << root_of(chord),
                      1U << root_of(chord));
    for (const MusicNote *note = bar->notes; note < bar->notes + bar->count; note++) {
        const bool sings =
            note->instrument == INSTRUMENT_LEAD || note->instrument == INSTRUMENT_BELL;
        const bool passes = sings && note->step > 0 && note->steps <= BAR_STEPS / 2;
        if (note->pitch > 0 &&
            ((!passes && !(chord >> note->pitch % 12 & 1)) || note->pitch > 96)) {
            ck_abort_msg("instrument %d plays %d over %x", note->instrument, note->pitch, chord);
        }
    }
}

START_TEST(whatever_the_moods_each_bar_is_in_a_key_and_on_a_chord_over_its_root)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        Composer composer = {.random = {seed}};
        Random moods = {~seed};
        Mood mood = MOOD_MENU;
        for (int i = 0; i < 2 * TEN_MINUTES; i++) {
            mood = random_below(&moods, 30) == 0 ? (Mood)random_below(&moods, MOOD_COUNT) : mood;
            Bar bar;
            composer_write_bar(&composer, mood, &bar);
            assert_harmonious(&bar);
        }
    }
}

START_TEST(a_victorys_phrase_ends_in_a_perfect_cadence_with_the_tonic_on_top)
{
    Composer composer = {.random = {5}};
    for (int phrase = 0; phrase < 20; phrase++) {
        int roots[PHRASE_MEASURES];
        Bar bar;
        for (int i = 0; i < PHRASE_MEASURES; i++) {
            composer_write_bar(&composer, MOOD_VICTORY, &bar);
            roots[i] = root_of(notes_of(&bar, INSTRUMENT_PAD));
        }
        ck_assert(roots[7] == roots[0] && roots[6] == (roots[0] + 7) % 12);
        ck_assert_uint_eq(notes_of(&bar, INSTRUMENT_LEAD), 1U << roots[0]);
    }
}

static uint64_t hash_of_bars(Composer *composer, Mood mood, int count)
{
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        Bar bar;
        composer_write_bar(composer, mood, &bar);
        for (const MusicNote *note = bar.notes; note < bar.notes + bar.count; note++) {
            hash = random_scramble(hash + (uint64_t)(note->pitch * BAR_STEPS + note->step));
        }
    }
    return hash;
}

START_TEST(no_sixteen_bars_come_twice_in_ten_minutes)
{
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        Composer composer = {.random = {mood}};
        uint64_t heard[TEN_MINUTES / 16 + 1];
        for (size_t i = 0; i < COUNT_OF(heard); i++) {
            heard[i] = hash_of_bars(&composer, mood, 16);
            for (size_t j = 0; j < i; j++) {
                ck_assert_uint_ne(heard[i], heard[j]);
            }
        }
    }
}

START_TEST(the_music_grows_busier_as_the_fight_comes_nearer)
{
    int notes[MOOD_COUNT] = {0};
    for (Mood mood = MOOD_CALM; mood <= MOOD_COMBAT; mood++) {
        Composer composer = {.random = {1}};
        for (int i = 0; i < TEN_MINUTES; i++) {
            Bar bar;
            composer_write_bar(&composer, mood, &bar);
            notes[mood] += bar.count;
        }
        ck_assert_int_gt(notes[mood], notes[mood - 1] * 3 / 2);
    }
}

START_TEST(a_change_of_mood_waits_for_the_bar)
{
    static int16_t steady[MUSIC_STEP_FRAMES][2];
    static int16_t stirred[MUSIC_STEP_FRAMES][2];
    Music *one = music_create(1);
    Music *other = music_create(1);
    for (int step = 0; step <= BAR_STEPS; step++) {
        music_render_step(one, MOOD_CALM, steady);
        music_render_step(other, step < 3 ? MOOD_CALM : MOOD_COMBAT, stirred);
        ck_assert((memcmp(steady, stirred, sizeof steady) == 0) == (step < BAR_STEPS));
    }
    free(one);
    free(other);
}

TEST_MAIN(whatever_the_moods_each_bar_is_in_a_key_and_on_a_chord_over_its_root,
          a_victorys_phrase_ends_in_a_perfect_cadence_with_the_tonic_on_top,
          no_sixteen_bars_come_twice_in_ten_minutes,
          the_music_grows_busier_as_the_fight_comes_nearer, a_change_of_mood_waits_for_the_bar)
