/* Plays sounds round a listener, through OpenAL. With no device it does nothing.
 *
 * Places are in metres along the listener's own axes, which are a camera's. Zero is inside the
 * listener's head. */
#pragma once

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>

#include "client/audio/sounds.h"
#include "shared/math/vec3.h"

enum {
    AUDIO_VOICES = 32
};

/* Each plays one loop at a time. */
typedef enum {
    HUM_ENGINE,
    HUM_JETS,
    HUM_BOOST,
    HUM_LOCK,
    HUM_THREAT,
    HUM_ALARM,
    HUM_FIRST_PASSER, /* the engines of the nearest other ships */
    HUM_COUNT = HUM_FIRST_PASSER + 4
} HumChannel;

typedef struct {
    Sound sound;
    Vec3 place;
    double gain;
    double pitch; /* 1 is as made */
} Hum;

/* Zeroed is silent. */
typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    ALuint buffers[SOUND_COUNT];
    ALuint voices[AUDIO_VOICES];
    double loudness[AUDIO_VOICES]; /* how much each would be missed; it fades with age */
    ALuint hum_sources[HUM_COUNT];
    Hum asked[HUM_COUNT]; /* in this frame */
    Hum heard[HUM_COUNT];
} Audio;

/* It takes over the device, which may be NULL. The attributes are for alcCreateContext. Its context
 * becomes the calling thread's; another thread that plays on it calls alcSetThreadContext first. */
void audio_open(Audio *audio, ALCdevice *device, const ALCint *attributes);
void audio_close(Audio *audio);

/* When all voices are busy it replaces the faintest, or is dropped if it is fainter still. */
void audio_play(Audio *audio, Sound sound, Vec3 place, double gain);

/* A hum fades out unless it is asked for in every frame. */
void audio_hum(Audio *audio, HumChannel channel, Hum hum);

/* The volume runs from 0 to 1, in steps that sound even. */
void audio_end_frame(Audio *audio, double volume, double frame_s);
