/* Plays sounds round a listener, and music, through OpenAL. With no device it does nothing.
 *
 * Places are in metres along the listener's own axes, which are a camera's. Zero is inside the
 * listener's head. What is asked for in a frame is heard from audio_end_frame. */
#pragma once

#include "client/audio/hums.h"
#include "client/audio/music_stream.h"
#include "client/audio/voices.h"

/* Zeroed is silent. */
typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    SoundBank bank;
    Voices voices;
    Hums hums;
    MusicStream *music;
    double mood_left_s[MOOD_COUNT];
    double music_duck; /* 0 to 1: how far it has made way for a warning */
} Audio;

/* Each from 0 to 1, in steps that sound even. */
typedef struct {
    double master, music;
} Volumes;

/* It takes over the device, which may be NULL. The attributes are for alcCreateContext. Its context
 * becomes the calling thread's; another thread that plays on it calls alcSetThreadContext first.
 * The music is the caller's to feed. */
void audio_open(Audio *audio, ALCdevice *device, const ALCint *attributes, uint64_t seed);
void audio_close(Audio *audio);

/* An effect or a cue. When all voices are busy it replaces the one that would be missed least, or
 * is dropped. */
void audio_play(Audio *audio, Sound sound, Vec3 place, double gain);

/* A hum fades out unless it is asked for in every frame. */
void audio_hum(Audio *audio, HumChannel channel, Hum hum);

/* So does a warning. Only the most urgent sounds, and all else is turned down for it. A pace above
 * 1 makes it quicker and higher. */
void audio_warn(Audio *audio, Sound warning, double pace);

/* A mood lingers for some seconds, so that a lull does not stop the drums. MOOD_CALM is to be
 * suggested throughout a match: without it the music is the menu's. */
void audio_suggest_mood(Audio *audio, Mood mood);
Mood audio_mood(const Audio *audio);

void audio_end_frame(Audio *audio, Volumes volumes, double frame_s);
