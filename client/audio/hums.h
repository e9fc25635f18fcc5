/* The sounds that loop: each has a channel, and fades out unless it is asked for in every frame. */
#pragma once

#include "client/audio/bank.h"

enum {
    HUM_PASSERS = 4
};

typedef enum {
    HUM_ENGINE,
    HUM_JETS,
    HUM_BOOST,
    HUM_LOCK,
    HUM_FIRST_PASSER, /* the engines of the nearest other ships */
    HUM_FIRST_WARNING = HUM_FIRST_PASSER + HUM_PASSERS,
    HUM_COUNT = HUM_FIRST_WARNING + SOUND_COUNT - FIRST_WARNING
} HumChannel;

typedef struct {
    Vec3 place;
    double gain;
    double pitch; /* 1 is as made */
} Hum;

typedef struct {
    ALuint sources[HUM_COUNT];
    Hum asked[HUM_COUNT];    /* in this frame */
    double gains[HUM_COUNT]; /* as they are heard; 0 for one that is stopped */
} Hums;

void hums_init(Hums *hums, const SoundBank *bank);
void hums_free(Hums *hums);

/* Of the warnings, only the most urgent is heard. Returns whether there is one. */
bool hums_end_frame(Hums *hums, const SoundBank *bank, double frame_s);
