#include "client/audio/audio.h"

#define FULL_GAIN_RANGE 60.0 /* m; beyond it, loudness falls as the inverse of the distance */
#define FAINTEST 0.01
#define HUM_EASING_S 0.08
#define VOICE_AGEING_S 0.5

static void create_sources(ALuint *sources, int count, bool looping)
{
    alGenSources(count, sources);
    for (int i = 0; i < count; i++) {
        alSourcei(sources[i], AL_SOURCE_RELATIVE, AL_TRUE);
        alSourcei(sources[i], AL_LOOPING, looping);
        alSourcef(sources[i], AL_REFERENCE_DISTANCE, (float)FULL_GAIN_RANGE);
    }
}

void audio_open(Audio *audio, ALCdevice *device, const ALCint *attributes)
{
    *audio = (Audio){.device = device,
                     .context = device != NULL ? alcCreateContext(device, attributes) : NULL};
    if (audio->context == NULL) {
        return;
    }
    alcSetThreadContext(audio->context);
    alGenBuffers(SOUND_COUNT, audio->buffers);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Samples samples = sound_synthesise(sound);
        alBufferData(audio->buffers[sound], AL_FORMAT_MONO16, samples.items,
                     (ALsizei)(samples.count * sizeof(int16_t)), SAMPLE_RATE);
        free(samples.items);
    }
    create_sources(audio->voices, AUDIO_VOICES, false);
    create_sources(audio->hum_sources, HUM_COUNT, true);
}

void audio_close(Audio *audio)
{
    if (audio->context != NULL) {
        alcSetThreadContext(audio->context);
        alDeleteSources(AUDIO_VOICES, audio->voices);
        alDeleteSources(HUM_COUNT, audio->hum_sources);
        alDeleteBuffers(SOUND_COUNT, audio->buffers);
        alcSetThreadContext(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device != NULL) {
        alcCloseDevice(audio->device);
    }
    *audio = (Audio){0};
}

static void place_source(ALuint source, Vec3 place, double gain)
{
    alSource3f(source, AL_POSITION, (float)place.x, (float)place.y, (float)place.z);
    alSourcef(source, AL_GAIN, (float)gain);
}

static void start_source(const Audio *audio, ALuint source, Sound sound)
{
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)audio->buffers[sound]);
    alSourcePlay(source);
}

void audio_play(Audio *audio, Sound sound, Vec3 place, double gain)
{
    const double loudness = gain / scalar_max(vec3_length(place) / FULL_GAIN_RANGE, 1);
    int faintest = 0;
    for (int i = 1; i < AUDIO_VOICES; i++) {
        faintest = audio->loudness[i] < audio->loudness[faintest] ? i : faintest;
    }
    if (audio->context != NULL && loudness > scalar_max(audio->loudness[faintest], FAINTEST)) {
        audio->loudness[faintest] = loudness;
        place_source(audio->voices[faintest], place, gain);
        start_source(audio, audio->voices[faintest], sound);
    }
}

void audio_hum(Audio *audio, HumChannel channel, Hum hum)
{
    audio->asked[channel] = hum;
}

static void follow_hum(Audio *audio, HumChannel channel, double frame_s)
{
    const ALuint source = audio->hum_sources[channel];
    const Hum before = audio->heard[channel];
    Hum hum = audio->asked[channel].gain > 0 ? audio->asked[channel] : before;
    hum.gain = scalar_lerp(audio->asked[channel].gain, before.gain, exp(-frame_s / HUM_EASING_S));
    if (audio->asked[channel].gain == 0 && hum.gain < FAINTEST) {
        hum.gain = 0;
        alSourceStop(source);
    } else {
        place_source(source, hum.place, hum.gain);
        alSourcef(source, AL_PITCH, (float)hum.pitch);
        if (before.gain == 0 || before.sound != hum.sound) {
            start_source(audio, source, hum.sound);
        }
    }
    audio->heard[channel] = hum;
    audio->asked[channel].gain = 0;
}

void audio_end_frame(Audio *audio, double volume, double frame_s)
{
    if (audio->context == NULL) {
        return;
    }
    alListenerf(AL_GAIN, (float)(volume * volume));
    for (HumChannel channel = 0; channel < HUM_COUNT; channel++) {
        follow_hum(audio, channel, frame_s);
    }
    for (int i = 0; i < AUDIO_VOICES; i++) {
        audio->loudness[i] *= exp(-frame_s / VOICE_AGEING_S);
    }
}
