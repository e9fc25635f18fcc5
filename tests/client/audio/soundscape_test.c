/* Which sounds and moods a match asks for. */
#include "client/flight/soundscape.h"

#include "tests/support/loopback.h"
#include "tests/support/suite.h"

#define ONLY(sound) (UINT64_C(1) << (sound))

enum {
    OWN,
    FOE,
    STRANGER
};

static uint64_t sounds_asked(const Audio *audio)
{
    uint64_t set = 0;
    for (int i = 0; i < MOST_STARTS; i++) {
        set |= audio->voices.asked[i].gain > 0 ? ONLY(audio->voices.asked[i].sound) : 0;
    }
    return set;
}

static void tell(Audio *audio, ClientEvent event, double range, SeatId own)
{
    const Camera camera = camera_create(VEC3_ZERO, QUAT_IDENTITY, 1, vec2(1280, 720));
    event.position = vec3(0, 0, -range);
    soundscape_event(audio, &camera, &event, own);
}

START_TEST(an_event_sounds_by_what_it_did_and_to_whom)
{
    static const struct {
        ClientEventType type;
        SeatId seat, victim;
        bool stopped;
        uint64_t sounds;
    } CASES[] = {
        {CLIENT_EVENT_HIT, OWN, FOE, false, ONLY(SOUND_HIT) | ONLY(SOUND_HIT_SCORED)},
        {CLIENT_EVENT_HIT, OWN, FOE, true, ONLY(SOUND_RICOCHET) | ONLY(SOUND_HIT_STOPPED)},
        {CLIENT_EVENT_HIT, OWN, NO_SEAT, false, ONLY(SOUND_HIT)},
        {CLIENT_EVENT_HIT, FOE, OWN, false, ONLY(SOUND_HULL_HIT)},
        {CLIENT_EVENT_HIT, FOE, OWN, true, ONLY(SOUND_RICOCHET)},
        {CLIENT_EVENT_NEAR_MISS, FOE, NO_SEAT, false, ONLY(SOUND_NEAR_MISS)},
        {CLIENT_EVENT_PART_LOST, OWN, FOE, false, ONLY(SOUND_PART_LOST) | ONLY(SOUND_PART_SCORED)},
        {CLIENT_EVENT_DEATH, OWN, FOE, false, ONLY(SOUND_EXPLOSION) | ONLY(SOUND_KILL)},
        {CLIENT_EVENT_DEATH, OWN, OWN, false, ONLY(SOUND_EXPLOSION) | ONLY(SOUND_DEATH)},
        {CLIENT_EVENT_DEATH, FOE, STRANGER, false, ONLY(SOUND_EXPLOSION)},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Audio audio = {0};
        const ClientEvent event = {.type = CASES[i].type,
                                   .seat = CASES[i].seat,
                                   .victim = CASES[i].victim,
                                   .stopped = CASES[i].stopped};
        tell(&audio, event, 300, OWN);
        ck_assert_msg(sounds_asked(&audio) == CASES[i].sounds, "case %d", (int)i);
    }
}

START_TEST(a_firm_lock_and_being_disabled_each_sound_once)
{
    const CombatStatus changes[] = {{.lock_target = 1, .lock_share = 1},
                                    {.lock_target = NO_SEAT, .disablement = DISABLED_FUEL}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Audio audio = {0};
        const Scene scene = {.combat = changes[i]};
        soundscape_cockpit(&audio, &scene, false, &changes[i]);
        ck_assert_uint_eq(sounds_asked(&audio), 0);
        soundscape_cockpit(&audio, &scene, false, &COMBAT_STATUS_CALM);
        ck_assert_uint_eq(sounds_asked(&audio), ONLY(i == 0 ? SOUND_LOCK_FIRM : SOUND_DISABLED));
    }
}

static Mood mood_after(Loopback *loopback, const Scene *scene, int seconds)
{
    for (int i = 0; i < 4 * seconds; i++) {
        if (scene != NULL) {
            soundscape_music(&loopback->audio, scene);
        }
        audio_end_frame(&loopback->audio, EFFECTS_ALONE, 0.25);
    }
    return audio_mood(&loopback->audio);
}

START_TEST(the_mood_rises_with_the_fight_outlasts_a_lull_and_ends_with_the_match)
{
    SceneCraft ships[2] = {{.is_ship = true, .team = 1}, {.is_ship = true, .team = 1}};
    const Scene scene = {.crafts = ships, .craft_count = 2, .own_ship = ships};
    const ClientEvent on_stranger = {.type = CLIENT_EVENT_HIT, .seat = FOE, .victim = STRANGER};
    const ClientEvent on_own = {.type = CLIENT_EVENT_HIT, .seat = FOE, .victim = OWN};
    Loopback loopback = loopback_open(EFFECTS_ALONE);
    tell(&loopback.audio, on_stranger, 1000, OWN);
    ck_assert_int_eq(mood_after(&loopback, &scene, 1), MOOD_CALM);
    ships[1].team = 2;
    ck_assert_int_eq(mood_after(&loopback, &scene, 1), MOOD_TENSE);
    tell(&loopback.audio, on_own, 20, OWN);
    ck_assert_int_eq(mood_after(&loopback, &scene, 5), MOOD_COMBAT);
    ck_assert_int_eq(mood_after(&loopback, &scene, 5), MOOD_TENSE);
    ships[1].centre.position.x = 2000;
    ck_assert_int_eq(mood_after(&loopback, &scene, 10), MOOD_CALM);
    tell(&loopback.audio, on_stranger, 100, NO_SEAT);
    ck_assert_int_eq(mood_after(&loopback, &scene, 1), MOOD_COMBAT);
    ck_assert_int_eq(mood_after(&loopback, NULL, 1), MOOD_MENU);
    loopback_close(&loopback);
}

static Mood mood_of_results(SeatId winner, Team winning_team, SeatId own)
{
    static const RosterEntry SEATS[] = {{.team = 1}, {.team = 2}};
    static const ModeBriefing MODE;
    const Scene scene = {
        .mode = &MODE,
        .round = {.phase = ROUND_RESULTS, .winner = winner, .winning_team = winning_team}};
    Audio audio = {0};
    soundscape_music(&audio, &scene);
    soundscape_results(&audio, &scene, (Roster){SEATS, COUNT_OF(SEATS), &MODE}, own);
    return audio_mood(&audio);
}

START_TEST(only_those_who_won_or_lost_hear_of_it)
{
    ck_assert_int_eq(mood_of_results(OWN, TEAM_NONE, OWN), MOOD_VICTORY);
    ck_assert_int_eq(mood_of_results(FOE, TEAM_NONE, OWN), MOOD_DEFEAT);
    ck_assert_int_eq(mood_of_results(NO_SEAT, 1, OWN), MOOD_VICTORY);
    ck_assert_int_eq(mood_of_results(NO_SEAT, 2, OWN), MOOD_DEFEAT);
    ck_assert_int_eq(mood_of_results(NO_SEAT, TEAM_NONE, OWN), MOOD_CALM);
    ck_assert_int_eq(mood_of_results(NO_SEAT, 1, NO_SEAT), MOOD_CALM);
}

TEST_MAIN(an_event_sounds_by_what_it_did_and_to_whom,
          a_firm_lock_and_being_disabled_each_sound_once,
          the_mood_rises_with_the_fight_outlasts_a_lull_and_ends_with_the_match,
          only_those_who_won_or_lost_hear_of_it)
