#include "client/audio/audio.h"

#include <uv.h>

#include "client/flight/soundscape.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

typedef struct {
    double left, right; /* root mean square */
    double peak;
} Loudness;

/* On a device that renders into memory, when asked to. */
static Audio open_loopback(void)
{
    const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                             ALC_STEREO_SOFT,
                             ALC_FORMAT_TYPE_SOFT,
                             ALC_FLOAT_SOFT,
                             ALC_FREQUENCY,
                             SAMPLE_RATE,
                             0};
    uv_os_setenv("ALSOFT_DRIVERS", "null");
    Audio audio;
    audio_open(&audio, alcLoopbackOpenDeviceSOFT(NULL), format);
    ck_assert_ptr_nonnull(audio.context);
    return audio;
}

/* A tenth of a second. */
static Loudness hear(Audio *audio, double volume)
{
    enum {
        COUNT = SAMPLE_RATE / 10
    };
    static float samples[COUNT][2];
    audio_end_frame(audio, volume, 0.1);
    alcRenderSamplesSOFT(audio->device, samples, COUNT);
    Loudness sum = {0};
    for (int i = 0; i < COUNT; i++) {
        sum.peak = scalar_max(sum.peak, scalar_max(fabsf(samples[i][0]), fabsf(samples[i][1])));
        sum.left += samples[i][0] * samples[i][0];
        sum.right += samples[i][1] * samples[i][1];
    }
    ck_assert_int_eq(alGetError(), AL_NO_ERROR);
    return (Loudness){sqrt(sum.left / COUNT), sqrt(sum.right / COUNT), sum.peak};
}

static Loudness hear_gun(Audio *audio, Vec3 place, double volume)
{
    for (int i = 0; i < 4; i++) {
        hear(audio, volume);
    }
    audio_play(audio, SOUND_GUN, place, 1);
    return hear(audio, volume);
}

START_TEST(a_sound_comes_from_its_side_and_falls_with_distance_and_volume)
{
    Audio audio = open_loopback();
    const Loudness right = hear_gun(&audio, vec3(100, 0, 0), 1);
    const Loudness left = hear_gun(&audio, vec3(-100, 0, 0), 1);
    ck_assert(right.right > 3 * right.left && left.left > 3 * left.right);
    ck_assert_double_eq_tol(hear_gun(&audio, vec3(400, 0, 0), 1).right / right.right, 0.25, 0.02);
    ck_assert_double_lt(hear_gun(&audio, vec3(100, 0, 0), 0).right, 1e-5);
    audio_close(&audio);
}

START_TEST(a_hum_outlasts_its_loop_and_stops_when_no_longer_asked_for)
{
    Audio audio = open_loopback();
    for (int i = 0; i < 30; i++) {
        audio_hum(&audio, HUM_ENGINE, (Hum){SOUND_ENGINE, VEC3_ZERO, 1, 1});
        ck_assert_double_gt(hear(&audio, 1).left, 0.02);
    }
    for (int i = 0; i < 6; i++) {
        hear(&audio, 1);
    }
    ck_assert_double_lt(hear(&audio, 1).left, 1e-5);
    audio_close(&audio);
}

START_TEST(distant_fire_does_not_cut_off_a_near_explosion)
{
    Audio audio = open_loopback();
    audio_play(&audio, SOUND_EXPLOSION, vec3(-50, 0, 0), 1);
    for (int i = 0; i < 10 * AUDIO_VOICES; i++) {
        audio_play(&audio, SOUND_GUN, vec3(2000, 0, 0), 1);
    }
    ck_assert_double_gt(hear(&audio, 1).left, 0.1);
    audio_close(&audio);
}

START_TEST(no_sound_is_silent_or_clips_or_clicks_where_it_ends_or_loops)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Samples samples = sound_synthesise(sound);
        int peak = 0;
        int steepest = 0;
        for (uint32_t i = 1; i < samples.count; i++) {
            peak = (int)scalar_max(peak, abs(samples.items[i]));
            steepest = (int)scalar_max(steepest, abs(samples.items[i] - samples.items[i - 1]));
        }
        const int last = samples.items[samples.count - 1];
        ck_assert_int_gt(peak, INT16_MAX / 10);
        ck_assert_int_lt(peak, INT16_MAX * 99 / 100);
        if (sound < SOUND_ENGINE) {
            ck_assert(samples.items[0] == 0 && abs(last) < 50);
        } else {
            ck_assert_int_le(abs(last - samples.items[0]), steepest);
        }
        free(samples.items);
    }
}

START_TEST(each_threat_has_its_own_sound_and_the_loudest_cockpit_does_not_clip)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_LARGE_THRUSTER, 0, 0, 1, MINUS_Z);
    Airframe airframe = airframe_of(&design);
    const SceneCraft ship = {.is_ship = true, .airframe = &airframe, .throttles = (double[]){2}};
    Scene scene = {
        .crafts = &ship, .craft_count = 1, .own_ship = &ship, .combat = {.lock_target = 1}};
    const Camera camera = camera_create(VEC3_ZERO, QUAT_IDENTITY, 1, vec2(1280, 720));
    Audio audio = open_loopback();
    unsigned sounds_heard = 0;
    for (Threat threat = THREAT_TRACKED; threat < THREAT_COUNT; threat++) {
        scene.combat.threat = threat;
        for (int i = 0; i < 20; i++) {
            soundscape_engines(&audio, &camera, &scene);
            soundscape_cockpit(&audio, &scene, true, &scene.combat);
            ck_assert_double_lt(hear(&audio, 1).peak, 1);
        }
        const Hum *hum = &audio.heard[HUM_THREAT];
        ck_assert(hum->gain > 0 && (sounds_heard >> hum->sound & 1U) == 0);
        sounds_heard |= 1U << hum->sound;
    }
    audio_close(&audio);
    airframe_free(&airframe);
}

START_TEST(a_firm_lock_and_being_disabled_each_sound_once)
{
    const CombatStatus changes[] = {{.lock_target = 1, .lock_share = 1},
                                    {.lock_target = NO_SEAT, .disablement = DISABLED_FUEL}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Audio audio = open_loopback();
        const Scene scene = {.combat = changes[i]};
        soundscape_cockpit(&audio, &scene, false, &changes[i]);
        ck_assert_double_lt(hear(&audio, 1).left, 1e-5);
        soundscape_cockpit(&audio, &scene, false, &COMBAT_STATUS_CALM);
        ck_assert_double_gt(hear(&audio, 1).left, 0.01);
        audio_close(&audio);
    }
}

TEST_MAIN(each_threat_has_its_own_sound_and_the_loudest_cockpit_does_not_clip,
          a_firm_lock_and_being_disabled_each_sound_once,
          a_sound_comes_from_its_side_and_falls_with_distance_and_volume,
          a_hum_outlasts_its_loop_and_stops_when_no_longer_asked_for,
          distant_fire_does_not_cut_off_a_near_explosion,
          no_sound_is_silent_or_clips_or_clicks_where_it_ends_or_loops)
