/* What each sound is made of, and how loud it is in the mix. */
#pragma once

#include "client/audio/sounds.h"
#include "client/audio/synth.h"

typedef struct {
    double length_s;
    double loudness_db; /* the RMS of its loudest 50 ms, against full scale */
    double echo;        /* how much of it goes to the reverberator */
    double reach;       /* m; beyond it, loudness falls as the inverse of the distance */
    Layer layers[6];    /* those that are left out are silent */
} Recipe;

extern const Recipe RECIPES[SOUND_COUNT];
