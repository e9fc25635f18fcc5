/* Each of the soak's checks must fire when its fault is planted. */
#include "protocol/replay/verify.h"
#include "server/soak/report.h"
#include "server/soak/state.h"
#include "shared/platform/disk/memory_stream.h"
#include "tests/support/suite.h"

typedef void Plant(Soak *soak, World *world);

static SoakDef small_def(uint64_t seed, uint32_t seconds)
{
    return (SoakDef){seed, (uint64_t)seconds * TICKS_PER_SECOND, 2, 20,
                     path_format("%s", scratch_folder())};
}

/* The plant, if any, is called before every tick after the third second. */
static SoakResult run(SoakDef def, Plant *plant)
{
    Soak *soak = soak_create(&def);
    while (soak_step(soak)) {
        if (plant != NULL && soak->result.ticks > 3 * TICKS_PER_SECOND) {
            plant(soak, (World *)server_world(soak->server));
        }
    }
    return soak_finish(soak);
}

static void assert_caught(Plant *plant, const char *message)
{
    const SoakResult result = run(small_def(1, 400), plant);
    ck_assert(result.violated);
    assert_contains(result.violation.message, message);
    ck_assert(file_exists(&result.replay));
}

/* Those that a step would mend or trip over are planted after it, and checked at once. */
static void assert_audited(Plant *plant, const char *message)
{
    const SoakDef def = small_def(1, 3);
    Soak *soak = soak_create(&def);
    while (soak_step(soak)) {
    }
    Error violation;
    ck_assert(checks_hold(soak, &violation));
    plant(soak, (World *)server_world(soak->server));
    ck_assert(!checks_hold(soak, &violation));
    assert_contains(violation.message, message);
    soak_finish(soak);
}

#define PLANT(name, ...)                                  \
    static void name(Soak *soak, World *world)            \
    {                                                     \
        Bodies *bodies = &world->physics.bodies;          \
        const BodyId rock = bodies->first[BODY_ASTEROID]; \
        const BodyId ship = bodies->first[BODY_HULL];     \
        (void)soak, (void)rock, (void)ship;               \
        __VA_ARGS__;                                      \
    }

PLANT(not_a_number, bodies->velocity[rock].y = NAN)
PLANT(stretched_quaternion, bodies->orientation[ship].w += 0.5)
PLANT(buried_ship, bodies->position[ship] = bodies->position[world->physics.orbits.anchor_first])
PLANT(buried_rock, bodies->position[rock] = bodies->position[world->physics.orbits.anchor_first])
PLANT(escaped_rock, bodies->position[rock].y = 1e4)
PLANT(wrong_mass, bodies->mass[ship] += 1)
PLANT(vanished_part, world->crafts[0].airframe.health.items[3] = 0)

START_TEST(a_broken_world_is_caught)
{
    assert_audited(not_a_number, "asteroid 0: its state is not finite");
    assert_audited(stretched_quaternion, "craft 0: its orientation is not a unit quaternion");
    assert_audited(buried_ship, "craft 0: it is inside planet");
    assert_audited(buried_rock, "asteroid 0: it is inside planet");
    assert_audited(escaped_rock, "asteroid 0: it is outside the arena");
    assert_audited(wrong_mass, "craft 0: its mass is");
    assert_audited(vanished_part, "craft 0: its mass is");
}

static void clog_a_queue(Soak *soak, World *world)
{
    (void)world;
    static const uint8_t LARGE[MAX_RELIABLE_SIZE];
    Transport *transport = soak->guests[0].transport;
    memory_socket_set_conditions(soak->guests[0].line, (LinkConditions){.loss = 1});
    transport->send(transport, SERVER_PEER, DELIVERY_RELIABLE, (Bytes){LARGE, sizeof LARGE});
}

START_TEST(a_growing_queue_is_caught)
{
    assert_caught(clog_a_queue, "queue: ");
}

/* The soak does not know of this outage, so it takes the client for one that should keep up. */
PLANT(deafen_a_client,
      memory_socket_set_conditions(soak->guests[0].line, (LinkConditions){.loss = 1}))

START_TEST(a_client_that_does_not_converge_is_caught)
{
    assert_caught(deafen_a_client, "guest 1: not converging");
}

PLANT(dear_tick, world->physics.work = 1000000)

/* The step is sound, so these faults are put into what it reports, over that many ticks. */
static bool ship_passes(Plant *plant, uint32_t ticks, Error *violation)
{
    const SoakDef def = small_def(1, 3);
    Soak *soak = soak_create(&def);
    while (soak_step(soak)) {
    }
    World *world = (World *)server_world(soak->server);
    PilotInput input = {.assist = true};
    world->physics.bodies.orientation[world_ship_body(world, 0)] = QUAT_IDENTITY;
    input_set_aim(&input, vec3(0, 0, 1));
    plant(soak, world);
    bool passes = true;
    for (uint32_t tick = 0; passes && tick < ticks; tick++) {
        passes = conduct_check_work(&soak->conduct, world, violation) &&
                 conduct_check_ship(&soak->conduct, world, 0, &input, true, violation);
    }
    soak_finish(soak);
    return passes;
}

PLANT(dear_ticks, world->physics.work = 400000)
PLANT(runaway, bodies->velocity[ship] = vec3(200, 0, 0),
      bodies->hulls[0].thrust = (Wrench){.force.x = 1e5})
PLANT(braking, bodies->velocity[ship] = vec3(200, 0, 0),
      bodies->hulls[0].thrust = (Wrench){.force.x = -1e5})
PLANT(crippled, world->crafts[0].airframe.blocks.count--)
PLANT(crippled_on_the_ground, crippled(soak, world), world->ships[0].landed = true)

START_TEST(dear_ticks_a_runaway_assist_and_a_helpless_bot_are_caught)
{
    assert_audited(dear_tick, "work: one tick took 1000000 units");
    Error violation;
    ck_assert(ship_passes(braking, 60 * TICKS_PER_SECOND, &violation));
    ck_assert(ship_passes(crippled_on_the_ground, 60 * TICKS_PER_SECOND, &violation));
    Plant *const plants[] = {dear_ticks, runaway, crippled};
    const char *const messages[] = {"on average", "assist: ", "helpless: "};
    for (size_t i = 0; i < COUNT_OF(plants); i++) {
        ck_assert(!ship_passes(plants[i], 60 * TICKS_PER_SECOND, &violation));
        assert_contains(violation.message, messages[i]);
    }
}

static LIST_OF(char) hoard;

PLANT(leak, LIST_RESERVE(hoard, (uint32_t)soak->result.ticks * 20000))

START_TEST(growing_memory_is_caught)
{
    assert_caught(leak, "memory: ");
}

static char *as_text(const SoakReport *report, void (*format)(const SoakReport *, FILE *))
{
    MemoryStream stream;
    format(report, memory_stream_open(&stream));
    return memory_stream_close(&stream);
}

static void negative_mass_at_70_s(Soak *soak, World *world)
{
    if (soak->result.ticks >= 70 * TICKS_PER_SECOND) {
        world->physics.bodies.mass[world->physics.bodies.first[BODY_ASTEROID]] = -1;
    }
}

START_TEST(a_violation_leaves_its_tick_a_replay_and_the_command)
{
    SoakReport report = {.def = small_def(1, 100)};
    const SoakResult result = run(report.def, negative_mass_at_70_s);
    LIST_APPEND(report.results, result);
    void (*const formats[])(const SoakReport *, FILE *) = {report_as_text, report_as_json,
                                                           report_as_junit};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        char *text = as_text(&report, formats[i]);
        assert_contains(text, "4201");
        assert_contains(text, path_file_name(&result.replay));
        assert_contains(text, "soak --seed 1 --players 2 --asteroids 20 --game-time 71s");
        free(text);
    }
    Error error;
    ReplayReader *reader = replay_open(result.replay.text, &error);
    ck_assert_uint_eq(reader->first_tick, 60 * TICKS_PER_SECOND);
    ck_assert_uint_ge(replay_verify(reader).ticks, 10 * TICKS_PER_SECOND);
    replay_close(reader);
    free(report.results.items);
}

START_TEST(a_seed_repeats_its_run_and_faults_and_actions_are_mixed)
{
    SoakDef def = small_def(2, 90);
    def.players = 16;
    const SoakResult result = run(def, NULL);
    ck_assert_msg(!result.violated, "%s", result.violation.message);
    uint32_t kinds = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        kinds += result.faults[fault] > 0;
    }
    ck_assert_uint_ge(kinds, FAULT_COUNT - 6);
    for (PilotAction action = 0; action < ACTION_COUNT; action++) {
        ck_assert_msg(result.actions[action] > 0, "no %s", ACTION_NAMES[action]);
    }
    ck_assert_uint_eq(run(small_def(3, 40), NULL).hash, run(small_def(3, 40), NULL).hash);
    ck_assert_uint_ne(run(small_def(3, 5), NULL).hash, run(small_def(4, 5), NULL).hash);
}

START_TEST(five_minutes_reach_every_mode)
{
    const SoakResult result = run(small_def(5, 300), NULL);
    ck_assert_msg(!result.violated, "%s", result.violation.message);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        ck_assert_msg(result.mode_ticks[mode] > 0, "no %s", MODE_NAMES[mode]);
    }
}

START_TEST(a_client_whose_objectives_are_wrong_is_caught)
{
    const SoakDef def = small_def(1 + MODE_RELAY, 3);
    Soak *soak = soak_create(&def);
    while (soak_step(soak)) {
    }
    ((World *)server_world(soak->server))->objectives.items[1].position.x += 10;
    Error violation = {""};
    for (int second = 0; second < 30 && guest_converges(soak, soak->guests, &violation); second++) {
    }
    assert_contains(violation.message, "its objectives are wrong");
    soak_finish(soak);
}

TEST_MAIN(five_minutes_reach_every_mode, a_client_whose_objectives_are_wrong_is_caught,
          dear_ticks_a_runaway_assist_and_a_helpless_bot_are_caught, a_broken_world_is_caught,
          a_growing_queue_is_caught, a_client_that_does_not_converge_is_caught,
          growing_memory_is_caught, a_violation_leaves_its_tick_a_replay_and_the_command,
          a_seed_repeats_its_run_and_faults_and_actions_are_mixed)
