#include "client/audio/voices.h"

#include <assert.h>

#define FAINTEST 0.001    /* RMS */
#define CUE_PRIORITY 30.0 /* times that of an effect as loud */
#define AGEING_RATE 5.0   /* e-foldings of amplitude in a sound's length */
#define SAME_PLACE 30.0   /* m */
#define LOUDEST_SALVO 1.4 /* times one of its shots */
#define PITCH_SPREAD 0.04
#define RECOVERY_S 0.4 /* of the effects' gain */

void voices_init(Voices *voices, uint64_t seed)
{
    *voices = (Voices){.effects_gain = 1, .random = {seed}};
    alGenSources(VOICE_SOURCES, voices->sources);
    for (int i = 0; i < VOICE_SOURCES; i++) {
        alSourcef(voices->sources[i], AL_MAX_GAIN, (float)LOUDEST_SALVO);
    }
}

void voices_free(Voices *voices)
{
    alDeleteSources(VOICE_SOURCES, voices->sources);
}

/* An estimate of its RMS just now. */
static double loudness(const Voice *voice)
{
    const Recipe *recipe = &RECIPES[voice->sound];
    return voice->gain * gain_of_decibels(recipe->loudness_db) *
           exp(-AGEING_RATE * voice->age_s / recipe->length_s);
}

/* How much it would be missed. */
static double priority(const Voice *voice)
{
    return loudness(voice) * (voice->sound >= FIRST_CUE ? CUE_PRIORITY : 1);
}

/* A salvo is one voice, whose power is the sum of its shots', up to a limit. */
void voices_ask(Voices *voices, Sound sound, Vec3 place, double gain)
{
    assert(sound < FIRST_LOOP);
    const Voice voice = {sound, place, gain * sound_carry(sound, place), 0};
    if (!(loudness(&voice) > FAINTEST)) {
        return;
    }
    Voice *least = voices->asked;
    for (Voice *other = voices->asked; other < voices->asked + MOST_STARTS; other++) {
        if (other->gain > 0 && other->sound == sound &&
            vec3_length(vec3_sub(other->place, place)) < SAME_PLACE) {
            const double limit = scalar_max(other->gain, LOUDEST_SALVO * voice.gain);
            other->gain = scalar_min(hypot(other->gain, voice.gain), limit);
            return;
        }
        least = priority(other) < priority(least) ? other : least;
    }
    *least = priority(&voice) > priority(least) ? voice : *least;
}

/* The voice that would have to give way to one more of that sound, or NULL if there is room. */
static Voice *find_rival(Voices *voices, Sound sound)
{
    Voice *least = NULL;
    Voice *least_alike = NULL;
    int count = 0;
    int count_alike = 0;
    for (Voice *voice = voices->playing; voice < voices->playing + VOICE_SOURCES; voice++) {
        if (voice->gain > 0 && (count++ == 0 || priority(voice) < priority(least))) {
            least = voice;
        }
        if (voice->gain > 0 && voice->sound == sound &&
            (count_alike++ == 0 || priority(voice) < priority(least_alike))) {
            least_alike = voice;
        }
    }
    assert(count <= MOST_VOICES && count_alike <= MOST_VOICES_OF_A_SOUND);
    return count_alike == MOST_VOICES_OF_A_SOUND ? least_alike
           : count == MOST_VOICES                ? least
                                                 : NULL;
}

static void release(Voices *voices, Voice *voice)
{
    *voice = (Voice){0};
    alSourcef(voices->sources[voice - voices->playing], AL_GAIN, 0);
}

static int longest_free(const Voices *voices)
{
    int found = -1;
    for (int i = 0; i < VOICE_SOURCES; i++) {
        const Voice *voice = &voices->playing[i];
        if (voice->gain == 0 && (found < 0 || voice->age_s > voices->playing[found].age_s)) {
            found = i;
        }
    }
    assert(found >= 0);
    return found;
}

/* Never the variant that was played last. Returns the source, ready to play. */
static ALuint prepare(Voices *voices, const SoundBank *bank, const Voice *voice)
{
    const int index = longest_free(voices);
    const ALuint source = voices->sources[index];
    uint32_t *variant = &voices->last_variants[voice->sound];
    double pitch = 1;
    if (voice->sound < FIRST_CUE) {
        *variant += 1 + random_below(&voices->random, EFFECT_VARIANTS - 1);
        *variant %= EFFECT_VARIANTS;
        pitch += random_between(&voices->random, -PITCH_SPREAD, PITCH_SPREAD);
    }
    voices->playing[index] = *voice;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)bank->buffers[voice->sound][*variant]);
    alSourcef(source, AL_PITCH, (float)pitch);
    bank_place_source(bank, source, voice->place);
    return source;
}

/* A compressor that sees what is coming: it turns down at once, and recovers slowly. Unrelated
 * sounds add by their powers. */
static void set_gains(Voices *voices, double ceiling, double frame_s)
{
    double rms = FAINTEST;
    for (const Voice *voice = voices->playing; voice < voices->playing + VOICE_SOURCES; voice++) {
        rms = voice->sound < FIRST_CUE ? hypot(rms, loudness(voice)) : rms;
    }
    const double recovered = scalar_lerp(1, voices->effects_gain, exp(-frame_s / RECOVERY_S));
    voices->effects_gain = scalar_min(recovered, ceiling / rms);
    for (int i = 0; i < VOICE_SOURCES; i++) {
        const Voice *voice = &voices->playing[i];
        if (voice->gain > 0) {
            alSourcef(voices->sources[i], AL_GAIN,
                      (float)(voice->gain * (voice->sound < FIRST_CUE ? voices->effects_gain : 1)));
        }
    }
}

void voices_end_frame(Voices *voices, const SoundBank *bank, double ceiling, double frame_s)
{
    for (Voice *voice = voices->playing; voice < voices->playing + VOICE_SOURCES; voice++) {
        voice->age_s += frame_s;
        if (voice->gain > 0 && voice->age_s * (1 - PITCH_SPREAD) > RECIPES[voice->sound].length_s) {
            release(voices, voice);
        }
    }
    ALuint starting[MOST_STARTS];
    int count = 0;
    for (Voice *asked = voices->asked; asked < voices->asked + MOST_STARTS; asked++) {
        Voice *rival = find_rival(voices, asked->sound);
        if (priority(asked) > (rival != NULL ? priority(rival) : 0)) {
            if (rival != NULL) {
                release(voices, rival);
            }
            starting[count++] = prepare(voices, bank, asked);
        }
        *asked = (Voice){0};
    }
    set_gains(voices, ceiling, frame_s);
    alSourcePlayv(count, starting);
}
