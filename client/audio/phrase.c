#include "client/audio/phrase.h"

#include "client/audio/arrangements.h"
#include "shared/base/memory.h"

enum {
    PHRASES_PER_MOTIF = 2, /* so that each is heard again, over other chords */
    PHRASES_PER_KEY = 3,
    VOICINGS = 8,
    WIDEST_CONTOUR = 4 /* degrees each way */
};

typedef enum {
    HOME,
    TONIC,
    SUBDOMINANT,
    DOMINANT,
    HARMONIC_FUNCTIONS
} HarmonicFunction;

static const HarmonicFunction PERIOD[PHRASE_MEASURES] = {HOME,  TONIC,       SUBDOMINANT, DOMINANT,
                                                         TONIC, SUBDOMINANT, DOMINANT,    HOME};

/* The chords that can serve for each. In the minor they are i; i, III, VI; iv, VI; v, VII. In the
 * major they are I; I, iii, vi; ii, IV; V. */
static const int MINOR_CHORDS[HARMONIC_FUNCTIONS][3] = {{0, 0, 0}, {0, 2, 5}, {3, 5, 3}, {4, 6, 6}};
static const int MAJOR_CHORDS[HARMONIC_FUNCTIONS][3] = {{2, 2, 2}, {2, 4, 0}, {3, 5, 5}, {6, 6, 6}};

/* The game's own motif: up through the chord, and back down by step. */
static const Figure THEME[2] = {{"x..xx.x.", {0, 0, 0, 2, 4, 4, 3, 3}},
                                {"x..xx...", {0, 0, 0, -1, -2, -2, -2, -2}}};

/* A motif's first measure moves, and its second settles. */
static const char *const RHYTHMS[2][6] = {
    {"x..xx.x.", "x.x.x.xx", "x..x..x.", "x.xxx.x.", "xx.xx...", "x...xxxx"},
    {"x...x...", "x..xx...", "x.x.x...", "x.....xx", "xxx.x...", "x.....x."}};

static bool happens(Random *random, double chance)
{
    return random_between(random, 0, 1) < chance;
}

/* No chord follows itself: each function that comes after a like one has another to offer. */
static void choose_chords(MusicPhrase *phrase, bool major, Random *random)
{
    for (int i = 0; i < PHRASE_MEASURES; i++) {
        const int *choices = (major ? MAJOR_CHORDS : MINOR_CHORDS)[PERIOD[i]];
        do {
            phrase->chords[i] = choices[random_below(random, 3)];
        } while (i > 0 && phrase->chords[i] == phrase->chords[i - 1]);
    }
}

/* Mostly by step, and on in the same direction. After a leap it turns back. */
static Figure invent_figure(const char *rhythm, Random *random)
{
    Figure figure = {.rhythm = rhythm};
    int direction = happens(random, 0.5) ? 1 : -1;
    for (int slot = 1; slot < MEASURE_SLOTS; slot++) {
        int degree = figure.contour[slot - 1];
        if (rhythm[slot] == 'x') {
            const int interval = happens(random, 0.25) ? 2 : 1;
            direction *= abs(degree + direction * interval) > WIDEST_CONTOUR ? -1 : 1;
            degree += direction * interval;
            direction *= interval > 1 || happens(random, 0.25) ? -1 : 1;
        }
        figure.contour[slot] = degree;
    }
    return figure;
}

static void choose_motif(MusicPhrase *phrase, bool is_theme, Random *random)
{
    for (int i = 0; i < 2; i++) {
        const char *rhythm = RHYTHMS[i][random_below(random, COUNT_OF(RHYTHMS[i]))];
        phrase->motif[i] = is_theme ? THEME[i] : invent_figure(rhythm, random);
    }
}

void composer_plan_phrase(Composer *composer)
{
    const Arrangement *arrangement = &ARRANGEMENTS[composer->mood];
    MusicPhrase *phrase = &composer->phrase;
    Random *random = &composer->random;
    const int number = composer->phrase_count++;
    if (number > 0 && number % PHRASES_PER_KEY == 0) { /* a fifth away, and then back */
        composer->key = composer->key != 0 ? 0 : happens(random, 0.5) ? 1 : -1;
    }
    if (number % PHRASES_PER_MOTIF == 0) {
        choose_motif(phrase, number == 0 && arrangement->opens_with_theme, random);
    }
    choose_chords(phrase, arrangement->major, random);
    /* The soloist never rests for two phrases running. */
    phrase->has_melody = !phrase->has_melody || happens(random, arrangement->melody_chance);
    phrase->voicing = (int)random_below(random, VOICINGS);
    phrase->arpeggio = (int)random_below(random, ARPEGGIO_ORDERS);
    for (Instrument instrument = 0; instrument < INSTRUMENT_COUNT; instrument++) {
        const Ostinato *line = &arrangement->ostinatos[instrument];
        const int more = (int)random_below(random, (uint32_t)(line->most - line->fewest + 1));
        phrase->onsets[instrument] =
            number == 0 || happens(random, line->chance) ? line->fewest + more : 0;
    }
}
