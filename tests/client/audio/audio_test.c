/* The mixer, by what comes out of it. */
#include <uv.h>

#include "tests/support/sound_scene.h"
#include "tests/support/suite.h"

#define FRAME_S 0.02
#define SILENT 1e-5

static Levels hear(Loopback *loopback, double seconds)
{
    const uint32_t first = loopback->heard.count;
    for (int frame = 0; frame < (int)scalar_round(seconds / FRAME_S); frame++) {
        loopback_frame(loopback, FRAME_S);
    }
    return meter_levels(loopback_since(loopback, first));
}

static Levels hear_once(Loopback *loopback, Sound sound, Vec3 place)
{
    audio_play(&loopback->audio, sound, place, 1);
    return hear(loopback, 0.6);
}

START_TEST(a_sound_comes_from_its_side_and_is_fainter_and_duller_from_afar)
{
    Loopback loopback = loopback_open(EFFECTS_ALONE);
    const Levels right = hear_once(&loopback, SOUND_GUN, vec3(60, 0, 0));
    const Levels left = hear_once(&loopback, SOUND_GUN, vec3(-60, 0, 0));
    const Levels distant = hear_once(&loopback, SOUND_GUN, vec3(480, 0, 0));
    ck_assert(right.rms[1] > 3 * right.rms[0] && left.rms[0] > 3 * left.rms[1]);
    ck_assert_double_eq_tol(distant.rms[1] / right.rms[1], 1.0 / 8, 0.03);
    ck_assert_double_lt(distant.mean_hz, 0.7 * right.mean_hz);
    loopback.volumes.master = 0;
    ck_assert_double_lt(hear_once(&loopback, SOUND_GUN, VEC3_ZERO).peak, SILENT);
    loopback_close(&loopback);
}

START_TEST(a_gun_never_repeats_its_last_shot_and_a_salvo_is_little_louder_than_one)
{
    Loopback loopback = loopback_open(EFFECTS_ALONE);
    Levels last = {0};
    for (int shot = 0; shot < 12; shot++) {
        const uint32_t variant = loopback.audio.voices.last_variants[SOUND_GUN];
        last = hear_once(&loopback, SOUND_GUN, VEC3_ZERO);
        ck_assert_uint_ne(loopback.audio.voices.last_variants[SOUND_GUN], variant);
    }
    for (int gun = 0; gun < 40; gun++) {
        audio_play(&loopback.audio, SOUND_GUN, vec3(0, 0, gun * 0.1), 1);
    }
    ck_assert_double_eq_tol(hear(&loopback, 0.6).lufs - last.lufs, 3, 1.5);
    loopback_close(&loopback);
}

START_TEST(a_hum_outlasts_its_loop_and_comes_and_goes_without_a_click)
{
    Loopback loopback = loopback_open(EFFECTS_ALONE);
    hear(&loopback, 0.1);
    for (int i = 0; i < 125; i++) {
        audio_hum(&loopback.audio, HUM_ENGINE, (Hum){VEC3_ZERO, 1, 1});
        ck_assert(hear(&loopback, FRAME_S).rms[0] > 0.01 || i < 5);
    }
    hear(&loopback, 0.7);
    ck_assert_double_lt(hear(&loopback, 0.1).peak, SILENT);
    ck_assert_uint_eq(meter_clicks(loopback_since(&loopback, 0)), 0);
    loopback_close(&loopback);
}

/* Chimes are smooth, so nothing would hide the cut. */
START_TEST(a_voice_gives_way_without_a_click)
{
    Loopback loopback = loopback_open(EFFECTS_ALONE);
    for (int i = 0; i < 3 * VOICE_SOURCES; i++) {
        audio_play(&loopback.audio, SOUND_ASSIST, VEC3_ZERO, 1);
        hear(&loopback, FRAME_S);
    }
    ck_assert_uint_eq(meter_clicks(loopback_since(&loopback, 0)), 0);
    loopback_close(&loopback);
}

static bool is_playing(const Audio *audio, Sound sound)
{
    bool found = false;
    for (int i = 0; i < VOICE_SOURCES; i++) {
        found |= audio->voices.playing[i].gain > 0 && audio->voices.playing[i].sound == sound;
    }
    return found;
}

START_TEST(a_crowd_cuts_off_neither_a_near_explosion_nor_the_faintest_cue)
{
    Loopback loopback = loopback_open(EFFECTS_ALONE);
    Random random = {1};
    audio_play(&loopback.audio, SOUND_EXPLOSION, vec3(-50, 0, 0), 1);
    for (int frame = 0; frame < 25; frame++) {
        audio_play(&loopback.audio, SOUND_SELECT, VEC3_ZERO, 1);
        for (int i = 0; i < 500; i++) {
            const Sound sound = (Sound)random_below(&random, SOUND_EXPLOSION);
            audio_play(&loopback.audio, sound, vec3_scale(random_direction(&random), 400), 1);
        }
        hear(&loopback, FRAME_S);
        ck_assert(is_playing(&loopback.audio, SOUND_SELECT));
    }
    ck_assert(is_playing(&loopback.audio, SOUND_EXPLOSION));
    loopback_close(&loopback);
}

static Levels hear_warnings(Loopback *loopback, Sound first, Sound last)
{
    hear(loopback, 0.3);
    const uint32_t start = loopback->heard.count;
    for (int frame = 0; frame < 25; frame++) {
        for (Sound warning = first; warning <= last; warning++) {
            audio_warn(&loopback->audio, warning, 1);
        }
        loopback_frame(loopback, FRAME_S);
    }
    return meter_levels(loopback_since(loopback, start));
}

START_TEST(only_the_most_urgent_warning_sounds)
{
    Loopback loopback = loopback_open(EFFECTS_ALONE);
    for (Sound warning = FIRST_WARNING; warning < SOUND_COUNT; warning++) {
        const Levels alone = hear_warnings(&loopback, warning, warning);
        const Levels with_lesser = hear_warnings(&loopback, FIRST_WARNING, warning);
        ck_assert_double_gt(alone.peak, 0.05);
        ck_assert_double_eq_tol(with_lesser.lufs, alone.lufs, 0.01);
        ck_assert_double_eq_tol(with_lesser.mean_hz, alone.mean_hz, 1);
    }
    ck_assert_uint_eq(meter_clicks(loopback_since(&loopback, 0)), 0);
    loopback_close(&loopback);
}

/* Loudness adds by power, so 3 dB more with the alarm means that it is as loud as all the rest. */
START_TEST(the_missile_alarm_is_as_loud_as_all_of_the_worst_battle_under_it)
{
    Loopback loopback = loopback_open((Volumes){1, 1});
    const Excerpt battle = sound_scene_play(&loopback, ACT_BATTLE, 12, FRAME_S);
    const uint32_t alarm_at = (SOUND_MISSILE_ALARM - FIRST_WARNING) * SAMPLE_RATE;
    const uint32_t lull_at = (SOUND_TRACKED - FIRST_WARNING) * SAMPLE_RATE + SAMPLE_RATE / 5;
    const Levels alarm = meter_levels((Excerpt){battle.frames + alarm_at, SAMPLE_RATE});
    const Levels lull = meter_levels((Excerpt){battle.frames + lull_at, SAMPLE_RATE / 2});
    ck_assert_double_gt(alarm.lufs, lull.lufs + 3);
    loopback_close(&loopback);
}

/* Of the same second of the same music. The warning is one that is silent by then. */
static double music_lufs(Loopback *loopback, double volume, bool warned)
{
    const uint32_t first = loopback->heard.count + SAMPLE_RATE * 3 / 2;
    music_stream_destroy(loopback->audio.music);
    loopback->audio.music = music_stream_create(1);
    loopback->volumes.music = volume;
    for (int frame = 0; frame < 25; frame++) {
        if (warned) {
            audio_warn(&loopback->audio, SOUND_LOW_FUEL, 1);
        }
        loopback_frame(loopback, 0.1);
    }
    return meter_levels(loopback_since(loopback, first)).lufs;
}

START_TEST(music_has_its_own_volume_and_ducks_under_a_warning)
{
    Loopback loopback = loopback_open((Volumes){1, 1});
    const double full = music_lufs(&loopback, 1, false);
    ck_assert_double_eq_tol(music_lufs(&loopback, 0.5, false), full - 12, 0.1);
    ck_assert_double_eq_tol(music_lufs(&loopback, 1, true), full - 9, 0.1);
    loopback_close(&loopback);
}

/* It plays on for three times the queue's length. A device that ran ahead of the thread would hear
 * silence, which is not counted. */
START_TEST(music_goes_on_with_no_frames_at_all)
{
    static StereoFrame frames[SAMPLE_RATE / 10];
    Loopback loopback = loopback_open((Volumes){1, 1});
    loopback_frame(&loopback, FRAME_S);
    music_stream_keep_fed(loopback.audio.music, loopback.audio.context);
    for (int heard = 0; heard < 25; uv_sleep(5)) {
        alcRenderSamplesSOFT(loopback.audio.device, frames, COUNT_OF(frames));
        heard += meter_levels((Excerpt){frames, COUNT_OF(frames)}).peak > 0.001;
    }
    loopback_close(&loopback);
}

START_TEST(from_the_menu_to_the_worst_battle_the_mix_grows_and_never_clips_or_clicks)
{
    static const double FRAMES_S[] = {1.0 / 60, 0.25};
    static const Mood MOODS[ACT_COUNT] = {MOOD_MENU,   MOOD_CALM,    MOOD_TENSE, MOOD_COMBAT,
                                          MOOD_COMBAT, MOOD_VICTORY, MOOD_DEFEAT};
    for (size_t i = 0; i < COUNT_OF(FRAMES_S); i++) {
        Loopback loopback = loopback_open((Volumes){1, 1});
        double lufs[ACT_COUNT];
        for (Act act = 0; act < ACT_COUNT; act++) {
            const Levels levels = meter_levels(sound_scene_play(&loopback, act, 4, FRAMES_S[i]));
            lufs[act] = levels.lufs;
            ck_assert_int_eq(audio_mood(&loopback.audio), MOODS[act]);
            ck_assert_msg(levels.clipped == 0 && levels.offset < 0.001 && levels.lufs > -32 &&
                              levels.lufs < -12,
                          "%s: peak %g, offset %g, %g LUFS", ACT_NAMES[act], levels.peak,
                          levels.offset, levels.lufs);
        }
        ck_assert_double_gt(lufs[ACT_BATTLE], lufs[ACT_ORBIT] + 4);
        ck_assert_uint_eq(meter_clicks(loopback_since(&loopback, 0)), 0);
        loopback_close(&loopback);
    }
}

TEST_MAIN(a_sound_comes_from_its_side_and_is_fainter_and_duller_from_afar,
          a_gun_never_repeats_its_last_shot_and_a_salvo_is_little_louder_than_one,
          a_hum_outlasts_its_loop_and_comes_and_goes_without_a_click,
          a_voice_gives_way_without_a_click,
          a_crowd_cuts_off_neither_a_near_explosion_nor_the_faintest_cue,
          only_the_most_urgent_warning_sounds, music_has_its_own_volume_and_ducks_under_a_warning,
          the_missile_alarm_is_as_loud_as_all_of_the_worst_battle_under_it,
          music_goes_on_with_no_frames_at_all,
          from_the_menu_to_the_worst_battle_the_mix_grows_and_never_clips_or_clicks)
