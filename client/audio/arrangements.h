/* Who plays what in each mood. */
#pragma once

#include "client/audio/composer.h"

/* A line of evenly spread notes, whose number is drawn for each phrase. */
typedef struct {
    int fewest, most; /* in a bar */
    double velocity;
    double chance; /* that it plays in a phrase other than the mood's first */
} Ostinato;

typedef struct {
    bool major;
    bool opens_with_theme;
    int measure_bars;
    double pad_velocity;
    Instrument soloist;
    double melody_chance; /* that it plays on after a phrase */
    Ostinato ostinatos[INSTRUMENT_COUNT];
} Arrangement;

extern const Arrangement ARRANGEMENTS[MOOD_COUNT];
