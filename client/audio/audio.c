#include "client/audio/audio.h"

#include <assert.h>

/* The RMS that all effects together are held to. */
#define CEILING_DB (-15.0)
#define CEILING_UNDER_WARNING_DB (-21.0)

#define MUSIC_DUCK_DB (-9.0)
#define DUCKING_S 0.06
#define UNDUCKING_S 0.8

static const double MOOD_LINGERS_S[MOOD_COUNT] = {[MOOD_CALM] = 0.5,
                                                  [MOOD_TENSE] = 8,
                                                  [MOOD_COMBAT] = 8,
                                                  [MOOD_DEFEAT] = 0.5,
                                                  [MOOD_VICTORY] = 0.5};

void audio_open(Audio *audio, ALCdevice *device, const ALCint *attributes, uint64_t seed)
{
    *audio = (Audio){.device = device,
                     .context = device != NULL ? alcCreateContext(device, attributes) : NULL};
    if (audio->context == NULL) {
        return;
    }
    alcSetThreadContext(audio->context);
    alDistanceModel(AL_NONE); /* sound_carry is ours, since priorities need it too */
    bank_load(&audio->bank);
    voices_init(&audio->voices, seed);
    hums_init(&audio->hums, &audio->bank);
    audio->music = music_stream_create(seed);
}

void audio_close(Audio *audio)
{
    if (audio->context != NULL) {
        alcSetThreadContext(audio->context);
        music_stream_destroy(audio->music);
        hums_free(&audio->hums);
        voices_free(&audio->voices);
        bank_free(&audio->bank);
        alcSetThreadContext(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device != NULL) {
        alcCloseDevice(audio->device);
    }
    *audio = (Audio){0};
}

void audio_play(Audio *audio, Sound sound, Vec3 place, double gain)
{
    voices_ask(&audio->voices, sound, place, gain);
}

void audio_hum(Audio *audio, HumChannel channel, Hum hum)
{
    assert(channel < HUM_FIRST_WARNING);
    audio->hums.asked[channel] = hum;
}

void audio_warn(Audio *audio, Sound warning, double pace)
{
    assert(warning >= FIRST_WARNING && warning < SOUND_COUNT);
    audio->hums.asked[HUM_FIRST_WARNING + (warning - FIRST_WARNING)] = (Hum){VEC3_ZERO, 1, pace};
}

void audio_suggest_mood(Audio *audio, Mood mood)
{
    audio->mood_left_s[mood] = MOOD_LINGERS_S[mood];
}

Mood audio_mood(const Audio *audio)
{
    Mood chosen = MOOD_MENU;
    for (Mood mood = MOOD_CALM; mood < MOOD_COUNT && audio->mood_left_s[MOOD_CALM] > 0; mood++) {
        chosen = audio->mood_left_s[mood] > 0 ? mood : chosen;
    }
    return chosen;
}

static void direct_music(Audio *audio, double volume, bool warning, double frame_s)
{
    audio->music_duck = scalar_lerp(warning, audio->music_duck,
                                    exp(-frame_s / (warning ? DUCKING_S : UNDUCKING_S)));
    music_stream_direct(audio->music, audio_mood(audio),
                        volume * volume * gain_of_decibels(MUSIC_DUCK_DB * audio->music_duck));
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        audio->mood_left_s[mood] -= frame_s;
    }
}

void audio_end_frame(Audio *audio, Volumes volumes, double frame_s)
{
    if (audio->context == NULL) {
        return;
    }
    alListenerf(AL_GAIN, (float)(volumes.master * volumes.master));
    const bool warning = hums_end_frame(&audio->hums, &audio->bank, frame_s);
    voices_end_frame(&audio->voices, &audio->bank,
                     gain_of_decibels(warning ? CEILING_UNDER_WARNING_DB : CEILING_DB), frame_s);
    direct_music(audio, volumes.master > 0 ? volumes.music : 0, warning, frame_s);
}
