/* Writes music by rule, a bar at a time and without end.
 *
 * A phrase is eight measures, each on one chord: four that come to rest on the dominant, and four
 * that go home. Its melody states a motif of two measures and then varies it. A measure is one bar,
 * or two in a slow mood. Bright moods are in a major key and dark ones in its relative minor, so
 * all share one scale, and any bar can follow any other.
 *
 * A degree counts steps of that scale from the minor tonic: 0 is A, 2 is C and 7 is the next A, in
 * the home key. A chord is named by the degree of its root. */
#pragma once

#include <stdbool.h>

#include "client/audio/mood.h"
#include "shared/math/random.h"

enum {
    BAR_STEPS = 16,
    PHRASE_MEASURES = 8,
    MEASURE_SLOTS = 8, /* where a melody's notes can start */
    BAR_MOST_NOTES = 80
};

typedef enum {
    INSTRUMENT_PAD,
    INSTRUMENT_BELL,
    INSTRUMENT_LEAD,
    INSTRUMENT_SUB_BASS,
    INSTRUMENT_BASS,
    INSTRUMENT_PLUCK,
    INSTRUMENT_KICK,
    INSTRUMENT_SNARE,
    INSTRUMENT_HAT,
    INSTRUMENT_TOM,
    INSTRUMENT_CYMBAL,
    INSTRUMENT_COUNT
} Instrument;

typedef struct {
    Instrument instrument;
    int step, steps; /* sixteenths: when it starts in the bar, and how long it is */
    int pitch;       /* MIDI's number, in which 69 is 440 Hz; 0 for a drum that has none */
    double velocity; /* 0 to 1 */
} MusicNote;

typedef struct {
    MusicNote notes[BAR_MOST_NOTES];
    int count;
} Bar;

/* One measure of a motif. */
typedef struct {
    const char *rhythm;         /* for each slot, 'x' starts a note and '.' holds it */
    int contour[MEASURE_SLOTS]; /* for each slot, degrees above the measure's first note */
} Figure;

typedef struct {
    int chords[PHRASE_MEASURES];
    Figure motif[2];
    bool has_melody;
    int onsets[INSTRUMENT_COUNT]; /* in each bar; 0 for one that rests */
    int voicing;  /* semitones that the pad's octave is raised by, which inverts its chords */
    int arpeggio; /* which order it takes a chord's notes in */
} MusicPhrase;

/* Ready when zeroed but for the seed. */
typedef struct {
    Random random;
    Mood mood;
    int key;          /* sharps in its signature: -1, 0 or 1 */
    int bar;          /* of the phrase, the next to be written */
    int phrase_count; /* in this mood */
    MusicPhrase phrase;
} Composer;

/* A change of mood starts a new phrase. */
void composer_write_bar(Composer *composer, Mood mood, Bar *bar);
