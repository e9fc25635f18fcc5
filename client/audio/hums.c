#include "client/audio/hums.h"

#define EASING_S 0.08
#define WARNING_EASING_S 0.025
#define FAINTEST_GAIN 0.001
#define UNDER_WARNING 0.6 /* the gain of the others, while one sounds */

static Sound sound_of(HumChannel channel)
{
    static const Sound OWN[HUM_FIRST_PASSER] = {SOUND_ENGINE, SOUND_JETS, SOUND_BOOST,
                                                SOUND_LOCKING};
    return channel < HUM_FIRST_PASSER    ? OWN[channel]
           : channel < HUM_FIRST_WARNING ? SOUND_ENGINE
                                         : (Sound)(FIRST_WARNING + (channel - HUM_FIRST_WARNING));
}

void hums_init(Hums *hums, const SoundBank *bank)
{
    *hums = (Hums){0};
    alGenSources(HUM_COUNT, hums->sources);
    for (HumChannel channel = 0; channel < HUM_COUNT; channel++) {
        alSourcei(hums->sources[channel], AL_LOOPING, AL_TRUE);
        alSourcei(hums->sources[channel], AL_BUFFER, (ALint)bank->buffers[sound_of(channel)][0]);
    }
}

void hums_free(Hums *hums)
{
    alDeleteSources(HUM_COUNT, hums->sources);
}

/* A warning begins at a silence in its loop, and so can start at full gain. Others fade in. */
static void follow(Hums *hums, const SoundBank *bank, HumChannel channel, Hum hum, double frame_s)
{
    const ALuint source = hums->sources[channel];
    const bool is_warning = channel >= HUM_FIRST_WARNING;
    const double wanted = hum.gain * sound_carry(sound_of(channel), hum.place);
    double *gain = &hums->gains[channel];
    if (wanted > FAINTEST_GAIN) {
        bank_place_source(bank, source, hum.place);
        alSourcef(source, AL_PITCH, (float)hum.pitch);
    } else if (*gain <= FAINTEST_GAIN) {
        *gain = 0;
        alSourceStop(source);
        return;
    }
    const bool starts = *gain == 0;
    const double kept = exp(-frame_s / (is_warning ? WARNING_EASING_S : EASING_S));
    *gain = !starts ? scalar_lerp(wanted, *gain, kept) : is_warning ? wanted : FAINTEST_GAIN;
    alSourcef(source, AL_GAIN, (float)*gain);
    if (starts) {
        alSourcePlay(source);
    }
}

bool hums_end_frame(Hums *hums, const SoundBank *bank, double frame_s)
{
    bool warning = false;
    for (int channel = HUM_COUNT - 1; channel >= 0; channel--) {
        Hum hum = hums->asked[channel];
        hum.gain *= !warning ? 1 : channel >= HUM_FIRST_WARNING ? 0 : UNDER_WARNING;
        warning |= channel >= HUM_FIRST_WARNING && hum.gain > 0;
        follow(hums, bank, (HumChannel)channel, hum, frame_s);
        hums->asked[channel].gain = 0;
    }
    return warning;
}
