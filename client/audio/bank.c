#include "client/audio/bank.h"

#define DULLING_RANGE 150.0 /* m, at which treble is halved */
#define LEAST_TREBLE 0.01

void bank_load(SoundBank *bank)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        alGenBuffers((ALsizei)sound_variants(sound), bank->buffers[sound]);
        for (uint32_t variant = 0; variant < sound_variants(sound); variant++) {
            const Pcm samples = sound_synthesise(sound, variant);
            alBufferData(bank->buffers[sound][variant], AL_FORMAT_MONO16, samples.items,
                         (ALsizei)(samples.count * sizeof(int16_t)), SAMPLE_RATE);
            free(samples.items);
        }
    }
    alGenFilters(1, &bank->low_pass);
    alFilteri(bank->low_pass, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

void bank_free(SoundBank *bank)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        alDeleteBuffers((ALsizei)sound_variants(sound), bank->buffers[sound]);
    }
    alDeleteFilters(1, &bank->low_pass);
}

double sound_carry(Sound sound, Vec3 place)
{
    const double distance = vec3_length(place);
    return distance > RECIPES[sound].reach ? RECIPES[sound].reach / distance : 1;
}

void bank_place_source(const SoundBank *bank, ALuint source, Vec3 place)
{
    const double ranges = vec3_length(place) / DULLING_RANGE;
    alFilterf(bank->low_pass, AL_LOWPASS_GAINHF,
              (float)scalar_max(1 / (1 + ranges * ranges), LEAST_TREBLE));
    alSourcei(source, AL_DIRECT_FILTER, (ALint)bank->low_pass);
    alSource3f(source, AL_POSITION, (float)place.x, (float)place.y, (float)place.z);
}
