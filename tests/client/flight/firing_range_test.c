/* The firing range, and with it the scripts that the server runs. */
#include "client/flight/firing_range.h"

#include "protocol/replay/verify.h"
#include "server/core/control.h"
#include "server/record/recorder.h"
#include "shared/game/belts.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

enum {
    NEAR,
    ARMOURED,
    FAR,
    CROSSING,
    ORBITING,
    TARGET_COUNT
};

static Rig *rig;
static Guest *pilot;

static void open_range(uint32_t asteroid_count)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server = firing_range_server();
    def.server.asteroid_count = asteroid_count;
    rig = rig_create(&def);
    Script *script = memory_allocate(1, sizeof *script);
    firing_range_script(&(FiringRangeDef){&rig->fighter, .targets = true}, rig_world(rig), script);
    server_run_script(rig->server, script);
    free(script);
    pilot = rig_add_client(rig, (ClientDef){"Ada", .team = TEAM_ORANGE}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    client_set_input(pilot->client, &(PilotInput){.assist = true});
}

static SeatId seat_of(uint32_t target)
{
    return server_pilot_seats(rig->server) + target;
}

static Vec3 position_of(SeatId seat)
{
    return rig_world(rig)->physics.bodies.position[world_ship_body(rig_world(rig), seat)];
}

static double distance_from_start(uint32_t target)
{
    return vec3_distance(position_of(seat_of(target)),
                         server_script(rig->server)->ships[target].start.position);
}

START_TEST(each_target_keeps_to_its_own_course_among_the_asteroids)
{
    open_range(MATCH_DEFAULT_ASTEROIDS);
    const Orbits *orbits = &rig_world(rig)->physics.orbits;
    const Vec3 planet = primary_of(orbits, orbits->anchor_first).position;
    const double radius = vec3_distance(position_of(seat_of(ORBITING)), planet);
    const BeltLayout belts = belts_lay_out(orbits);
    ck_assert_double_gt(belts_clearance(&belts, orbits, position_of(0)), 100);
    double farthest[TARGET_COUNT] = {0};
    for (int second = 0; second < 30; second++) {
        rig_run(rig, 1);
        for (uint32_t i = 0; i < TARGET_COUNT; i++) {
            ck_assert(world_has_ship(rig_world(rig), seat_of(i)));
            farthest[i] = scalar_max(farthest[i], distance_from_start(i));
        }
        ck_assert_double_eq_tol(vec3_distance(position_of(seat_of(ORBITING)), planet), radius, 10);
    }
    ck_assert(farthest[NEAR] < 2 && farthest[ARMOURED] < 2 && farthest[FAR] < 2);
    ck_assert_double_eq_tol(farthest[CROSSING], 22 * 24 / (360 * DEGREE), 10);
    ck_assert(farthest[ORBITING] > 700 && farthest[ORBITING] < 810);
    rig_destroy(rig);
}

static uint32_t total_health(SeatId seat)
{
    const Airframe *airframe = &rig_world(rig)->crafts[seat].airframe;
    uint32_t health = 0;
    for (uint32_t i = 0; i < airframe->health.count; i++) {
        health += airframe->health.items[i];
    }
    return health;
}

START_TEST(the_score_is_the_health_that_was_lost_and_a_target_left_alone_is_renewed)
{
    open_range(0);
    const uint32_t whole = total_health(seat_of(NEAR));
    client_set_input(pilot->client, &(PilotInput){.assist = true, .fire = true});
    rig_run(rig, 0.1);
    client_set_input(pilot->client, &(PilotInput){.assist = true});
    rig_run(rig, 2);
    const ScriptScore score = *server_script_score(rig->server);
    ck_assert(score.hits > 0 && score.hits == score.ships[NEAR].hits && score.shots >= score.hits);
    ck_assert_uint_gt(score.ships[NEAR].damage, 0);
    ck_assert_uint_eq(score.ships[NEAR].damage, whole - total_health(seat_of(NEAR)));
    rig_run(rig, 8);
    ck_assert_uint_eq(total_health(seat_of(NEAR)), whole);
    ck_assert_uint_eq(server_script_score(rig->server)->ships[NEAR].damage,
                      score.ships[NEAR].damage);
    rig_destroy(rig);
}

START_TEST(a_pilot_starts_each_life_on_the_firing_line_and_a_recording_of_it_verifies)
{
    open_range(0);
    const FilePath path = path_format("%s/range.replay", scratch_folder());
    Recorder *recorder = recorder_create(rig->server);
    Error error;
    ck_assert_msg(recorder_start(recorder, &path, &error), "%s", error.message);
    client_set_input(pilot->client, &(PilotInput){.self_destruct = true, .standby = true});
    rig_run(rig, 6);
    ck_assert(!world_has_ship(rig_world(rig), 0));
    client_set_input(pilot->client, &(PilotInput){.assist = true});
    rig_run(rig, 0.5);
    ck_assert(world_has_ship(rig_world(rig), 0));
    ck_assert(vec3_distance(position_of(0), server_script(rig->server)->pilot_start.position) < 2);
    recorder_destroy(recorder);

    ReplayReader *reader = replay_open(path.text, &error);
    ck_assert_msg(reader != NULL, "%s", error.message);
    const Verification result = replay_verify(reader);
    ck_assert_msg(result.outcome == VERIFIED, "%s", result.fault.message);
    replay_close(reader);
    rig_destroy(rig);
}

TEST_MAIN(each_target_keeps_to_its_own_course_among_the_asteroids,
          the_score_is_the_health_that_was_lost_and_a_target_left_alone_is_renewed,
          a_pilot_starts_each_life_on_the_firing_line_and_a_recording_of_it_verifies)
