/* Today's client and replay player, given a server with unknown part types, paints, teams, records,
 * incidents and keys, and an unknown mode, phase, objective, cause of death and rules version. */
#include "tests/net/future.h"

#include "client/replay/playback.h"
#include "server/record/recorder.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

typedef struct {
    uint32_t hits_scored, hits_taken, deaths, warnings;
} Tally;

static void count(Tally *tally, const ClientEvent *event, SeatId own)
{
    tally->hits_scored +=
        event->type == CLIENT_EVENT_HIT && event->seat == own && event->victim != NO_SEAT;
    tally->hits_taken += event->type == CLIENT_EVENT_HIT && event->victim == own;
    tally->deaths += event->type == CLIENT_EVENT_DEATH && event->cause < DEATH_CAUSE_COUNT;
    tally->warnings +=
        event->type == CLIENT_EVENT_NOTICE && strstr(event->text, "another version") != NULL;
}

static void assert_shows_the_future(const Scene *scene, Roster roster)
{
    ck_assert_str_eq(scene->mode->name, "convoy");
    ck_assert_str_eq(scene->mode->goal, "See the freighter home.");
    ck_assert_str_eq(scene->mode->unit, "tonnes");
    ck_assert_str_eq(scene->mode->teams[FUTURE_TEAM].name, "green");
    ck_assert_int_eq(scene->rules->round.mode, MODE_TEAMS);
    ck_assert_int_eq(scene->round.phase, ROUND_FIGHT);
    ck_assert_uint_eq(scene->round.team_scores[FUTURE_TEAM], FUTURE_SCORE);
    ck_assert_uint_eq(roster.seats[1].team, FUTURE_TEAM);
    ck_assert_uint_eq(roster.seats[1].score, FUTURE_SCORE);

    const Objective expected = future_objective(scene->tick);
    ck_assert_uint_eq(scene->objective_count, 1);
    ck_assert_str_eq(scene->objectives[0].label, expected.label);
    ck_assert_uint_eq(scene->objectives[0].holder, FUTURE_TEAM);
    ck_assert_double_lt(vec3_distance(scene->objectives[0].position, expected.position), 2);

    uint32_t plain_parts = 0;
    const Airframe *airframe = scene->crafts[0].airframe;
    for (uint16_t i = 0; i < airframe->blueprint->part_count; i++) {
        const Part part = airframe->blueprint->parts[i];
        const PartFigures *figures = airframe_figures(airframe, i);
        plain_parts += part.type == FUTURE_PART && part.paint == PAINT_GREY &&
                       figures->shape == SHAPE_BLOCK && figures->dry_mass == 300;
    }
    ck_assert_uint_gt(plain_parts, 0);
}

/* Returns the deaths that the pilot heard of. */
static uint32_t fly_and_record(const FilePath *path)
{
    RigDef def = rig_steady_def(MEDIUM_SIMULATED);
    def.server.bots = 3;
    def.server.asteroid_count = 50;
    Rig *rig = rig_create(&def);
    Recorder *recorder = recorder_create(rig->server);
    Error error;
    ck_assert_msg(recorder_start(recorder, path, &error), "%s", error.message);
    Guest *guest = rig_add_pilot(rig, POOR_LINK);
    ck_assert(rig_await_play(rig, 5));
    rig->wiring.server->send(rig->wiring.server, 0, DELIVERY_RELIABLE,
                             (Bytes){(const uint8_t *)"\x92\x63\x80", 3}); /* message type 99 */

    Tally tally = {0};
    double worst_correction = 0;
    Threat worst_threat = THREAT_NONE;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        rig_run(rig, TICK_SECONDS);
        worst_correction =
            scalar_max(worst_correction, client_statistics(guest->client).correction);
        const Threat threat = client_bot_scene(guest->client)->combat.threat;
        worst_threat = threat > worst_threat ? threat : worst_threat;
        for (ClientEvent event; client_next_event(guest->client, &event);) {
            count(&tally, &event, guest_seat(guest));
        }
    }
    ck_assert_msg(rig_dropped(rig) == 0, "%s", client_status(guest->client)->reason_text);
    assert_shows_the_future(client_scene(guest->client), client_roster(guest->client));
    ck_assert_uint_gt(tally.hits_scored, 10);
    ck_assert_uint_gt(tally.hits_taken, 0);
    ck_assert_int_eq(worst_threat, THREAT_MISSILE); /* for one that it does not know */
    ck_assert(tally.warnings == 1);
    ck_assert(worst_correction > 0.01); /* its ship really does fly otherwise than it predicts */
    recorder_destroy(recorder);
    rig_destroy(rig);
    return tally.deaths;
}

START_TEST(a_client_flies_on_and_plays_the_replay)
{
    const FilePath path = path_format("%s/future.replay", scratch_folder());
    const uint32_t deaths = fly_and_record(&path);
    ck_assert_uint_gt(deaths, 0);

    Error error;
    Playback *playback = playback_open(path.text, &error);
    ck_assert_msg(playback != NULL, "%s", error.message);
    Tally tally = {0};
    while (playback_time(playback) < playback_info(playback)->duration_s - TICK_SECONDS) {
        playback_advance(playback, 0.1);
        for (ClientEvent event; playback_next_event(playback, &event);) {
            count(&tally, &event, NO_SEAT);
        }
    }
    ck_assert(playback_info(playback)->complete && playback_info(playback)->duration_s > 60);
    ck_assert_uint_ge(tally.deaths + 1, deaths); /* the last may fall in the last tick */
    playback_seek(playback, 45);
    assert_shows_the_future(playback_scene(playback), playback_roster(playback));
    playback_close(playback);
}

TEST_MAIN(a_client_flies_on_and_plays_the_replay)
