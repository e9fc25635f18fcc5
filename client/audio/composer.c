#include "client/audio/composer.h"

#include <assert.h>

#include "client/audio/arrangements.h"
#include "client/audio/phrase.h"

enum {
    OCTAVE = 12, /* semitones */
    DEGREES = 7,
    HOME_TONIC = 57, /* the A below middle C */

    /* The lowest pitch of the octave that each keeps to. */
    BASS_FLOOR = 33,
    TOM_FLOOR = 40,
    PAD_FLOOR = 50,
    PLUCK_FLOOR = 57,

    BEAT_STEPS = 4,
    FALLING = 1 /* among the arpeggios */
};

/* How each measure of the melody is made: a statement, a sequence, a pause; the statement again,
 * two inversions that climb to the peak, and the close. */
typedef struct {
    int figure;    /* of the motif, or -1 for one long note */
    int direction; /* -1 turns it upside down */
    int height;    /* degrees above home that it starts near */
} Development;

static const Development MELODY[PHRASE_MEASURES] = {{0, 1, 0}, {1, 1, 3},  {0, 1, 2},  {-1, 1, 1},
                                                    {0, 1, 0}, {1, -1, 3}, {0, -1, 5}, {-1, 1, 0}};

/* Degrees above the root. */
static const int ARPEGGIOS[ARPEGGIO_ORDERS][4] = {
    {0, 2, 4, 7}, {7, 4, 2, 0}, {0, 4, 7, 4}, {0, 7, 4, 9}, {4, 0, 2, 0}};

static int wrap(int value, int modulus)
{
    return (value % modulus + modulus) % modulus;
}

/* A sharp moves the tonic down a fourth, and a flat down a fifth. */
static int pitch_of(const Composer *composer, int degree)
{
    static const int MINOR_SCALE[DEGREES] = {0, 2, 3, 5, 7, 8, 10};
    const int tonic = HOME_TONIC - (composer->key > 0 ? 5 : composer->key < 0 ? 7 : 0);
    const int within = wrap(degree, DEGREES);
    return tonic + (degree - within) / DEGREES * OCTAVE + MINOR_SCALE[within];
}

static int in_octave_from(int floor, int pitch)
{
    return floor + wrap(pitch - floor, OCTAVE);
}

/* The degree itself if it is in the triad, or else a neighbour, of which one always is. */
static int nearest_chord_tone(int chord, int degree)
{
    static const int MOVES[DEGREES] = {0, -1, 0, 1, 0, -1, 1};
    return degree + MOVES[wrap(degree - chord, DEGREES)];
}

/* Of a note some degrees above a chord's root, with the root in the octave from that floor. */
static int chord_pitch(const Composer *composer, int chord, int degrees, int floor)
{
    const int root = pitch_of(composer, chord);
    return in_octave_from(floor, root) + pitch_of(composer, chord + degrees) - root;
}

static void add_note(Bar *bar, MusicNote note)
{
    assert(bar->count < BAR_MOST_NOTES && note.step >= 0 && note.step < BAR_STEPS);
    bar->notes[bar->count++] = note;
}

/* Kept within one octave, each voice moves to the nearest note of the next chord. A major chord
 * gets its ninth as well; in a minor one that would grate on the third. */
static void write_pad(const Composer *composer, int chord, Bar *bar)
{
    static const int TONES[] = {0, 2, 4, 8};
    const bool major = pitch_of(composer, chord + 2) - pitch_of(composer, chord) == 4;
    for (int i = 0; i < (major ? 4 : 3); i++) {
        const int floor = PAD_FLOOR + composer->phrase.voicing + (i < 3 ? 0 : OCTAVE);
        add_note(bar, (MusicNote){INSTRUMENT_PAD, 0, BAR_STEPS,
                                  in_octave_from(floor, pitch_of(composer, chord + TONES[i])),
                                  ARRANGEMENTS[composer->mood].pad_velocity * (i < 3 ? 1 : 0.5)});
    }
}

/* Notes that are long or on a strong beat belong to the chord; the rest pass between them. */
static void write_melody(const Composer *composer, int measure, Bar *bar)
{
    static const Figure LONG_NOTE = {.rhythm = "x......."};
    const Arrangement *arrangement = &ARRANGEMENTS[composer->mood];
    const MusicPhrase *phrase = &composer->phrase;
    const Development *plan = &MELODY[measure];
    const Figure *figure = plan->figure >= 0 ? &phrase->motif[plan->figure] : &LONG_NOTE;
    const int chord = phrase->chords[measure];
    const int first = nearest_chord_tone(chord, phrase->chords[0] + plan->height);
    const int slot_steps = arrangement->measure_bars * BAR_STEPS / MEASURE_SLOTS;
    const int bar_start = composer->bar % arrangement->measure_bars * BAR_STEPS;
    for (int slot = 0, slots = 0; slot < MEASURE_SLOTS; slot += slots) {
        for (slots = 1; figure->rhythm[slot + slots] == '.'; slots++) {
        }
        const bool stressed = slot % (MEASURE_SLOTS / 2) == 0 || slots > 2;
        const int degree = first + plan->direction * figure->contour[slot];
        const int pitch = pitch_of(composer, stressed ? nearest_chord_tone(chord, degree) : degree);
        const int step = slot * slot_steps - bar_start;
        if (step >= 0 && step < BAR_STEPS) { /* it ends with the bar, as the mood may */
            const int steps = (int)scalar_min(slots * slot_steps, BAR_STEPS - step);
            add_note(bar, (MusicNote){arrangement->soloist, step, steps, pitch + OCTAVE,
                                      stressed ? 1 : 0.8});
        }
    }
}

static int ostinato_pitch(const Composer *composer, Instrument instrument, int chord, int index)
{
    switch (instrument) {
    case INSTRUMENT_SUB_BASS:
        return chord_pitch(composer, chord, 0, BASS_FLOOR);
    case INSTRUMENT_BASS:
        return chord_pitch(composer, chord, index % 4 == 3 ? DEGREES : 0, BASS_FLOOR);
    case INSTRUMENT_PLUCK:
        return chord_pitch(composer, chord, ARPEGGIOS[composer->phrase.arpeggio][index % 4],
                           PLUCK_FLOOR);
    case INSTRUMENT_TOM:
        return chord_pitch(composer, chord, 0, TOM_FLOOR);
    default:
        return 0;
    }
}

/* A Euclidean rhythm: the onsets are spread as evenly as the steps allow, so that six of them make
 * the tresillo, 3 + 3 + 2. The snare is a beat late, which puts its two on the backbeats. */
static void write_ostinato(Composer *composer, Instrument instrument, int chord, Bar *bar)
{
    const int onsets = composer->phrase.onsets[instrument];
    const double velocity = ARRANGEMENTS[composer->mood].ostinatos[instrument].velocity;
    for (int i = 0; i < onsets; i++) {
        const int step = (i * BAR_STEPS + onsets - 1) / onsets;
        const int next = ((i + 1) * BAR_STEPS + onsets - 1) / onsets;
        const double accent =
            step % BEAT_STEPS == 0 ? 1 : random_between(&composer->random, 0.6, 0.85);
        add_note(bar, (MusicNote){
                          instrument, step + (instrument == INSTRUMENT_SNARE ? BEAT_STEPS : 0),
                          next - step,
                          ostinato_pitch(composer, instrument, chord, composer->bar * onsets + i),
                          velocity * accent});
    }
}

/* A cymbal opens the phrase, and toms run down the chord at the end of each half. */
static void write_flourishes(Composer *composer, int measure, int chord, Bar *bar)
{
    if (measure == 0) {
        add_note(bar, (MusicNote){INSTRUMENT_CYMBAL, 0, BAR_STEPS, 0, 1});
    } else if (measure % (PHRASE_MEASURES / 2) == PHRASE_MEASURES / 2 - 1) {
        const int count = 2 + (int)random_below(&composer->random, 3);
        for (int i = 0; i < count; i++) {
            const int pitch = chord_pitch(composer, chord, ARPEGGIOS[FALLING][i], TOM_FLOOR);
            add_note(bar, (MusicNote){INSTRUMENT_TOM, BAR_STEPS - count + i, 1, pitch, 0.8});
        }
    }
}

void composer_write_bar(Composer *composer, Mood mood, Bar *bar)
{
    if (mood != composer->mood) {
        *composer = (Composer){.random = composer->random, .mood = mood, .key = composer->key};
    }
    if (composer->bar == 0) {
        composer_plan_phrase(composer);
    }
    const int measure_bars = ARRANGEMENTS[mood].measure_bars;
    const int measure = composer->bar / measure_bars;
    const int chord = composer->phrase.chords[measure];
    bar->count = 0;
    write_pad(composer, chord, bar);
    if (composer->phrase.has_melody) {
        write_melody(composer, measure, bar);
    }
    for (Instrument instrument = 0; instrument < INSTRUMENT_COUNT; instrument++) {
        write_ostinato(composer, instrument, chord, bar);
    }
    if (composer->phrase.onsets[INSTRUMENT_SNARE] > 0) {
        write_flourishes(composer, measure, chord, bar);
    }
    composer->bar = (composer->bar + 1) % (PHRASE_MEASURES * measure_bars);
}
