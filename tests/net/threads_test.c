/* Every way in which a match uses threads. `scripts/test --threads` runs it under ThreadSanitizer.
 */
#include <uv.h>

#include "protocol/datagram/udp_socket.h"
#include "server/core/control.h"
#include "server/core/running.h"
#include "server/core/snapshot_batch.h"
#include "shared/game/state.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

enum {
    BOTS = 12,
    TASKS = 200,
};

typedef struct {
    uint64_t hash;
    double snapshots_per_second;
} Outcome;

static uint64_t count_snapshots(const Rig *rig)
{
    uint64_t count = 0;
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        count += client_statistics(rig->guests.items[i]->client).snapshots;
    }
    return count;
}

static void assert_shown_the_truth(const Rig *rig, Client *client)
{
    const World *world = server_world(rig->server);
    const Scene *scene = client_bot_scene(client);
    ck_assert_uint_gt(scene->craft_count, 0);
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        const BodyId body = world_ship_body(world, scene->crafts[i].id);
        const Vec3 then = vec3_add_scaled(world->physics.bodies.position[body],
                                          world->physics.bodies.velocity[body],
                                          (scene->tick - (double)world->tick) * TICK_SECONDS);
        ck_assert_double_lt(vec3_distance(scene->crafts[i].centre.position, then), 3);
    }
}

/* Shots and missiles are sent only to those who are near them. */
static void await_fight(Rig *rig)
{
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        client_follow(rig->guests.items[i]->client, i % BOTS);
    }
    const World *world = server_world(rig->server);
    for (int i = 0; i < 40 && world->missiles.count == 0; i++) {
        rig_run(rig, 0.25);
    }
    ck_assert_uint_gt(world->missiles.count, 0);
}

/* Spectators change nothing in the world, and are the cheapest of clients. */
static Outcome watch_bots(uint32_t threads, uint32_t spectators)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.pools_arena = true;
    def.server.threads = threads;
    def.server.max_players = spectators + 1;
    def.server.bots = BOTS;
    def.server.asteroid_count = 100;
    def.server.rules.round.results_ticks = 2;
    Rig *rig = rig_create(&def);
    for (uint32_t i = 0; i < spectators; i++) {
        rig_add_spectator(rig, GOOD_LINK)->frame_s = 3 * TICK_SECONDS;
    }
    rig_run(rig, 2);
    server_end_round(rig->server);
    rig_run(rig, 1.5);
    await_fight(rig);
    const uint64_t before = count_snapshots(rig);
    rig_run(rig, 1);
    const Outcome outcome = {world_hash(server_world(rig->server)),
                             (double)(count_snapshots(rig) - before) / spectators};
    assert_shown_the_truth(rig, rig->guests.items[spectators - 1]->client);

    /* A pilot's snapshots have more in them. */
    Client *pilot = rig_add_pilot(rig, GOOD_LINK)->client;
    rig_run(rig, 1);
    ck_assert_ptr_nonnull(client_bot_scene(pilot)->own_ship);

    /* A batch that waits for a step must not mind a pause. */
    ck_assert(pause_begin(&server_running(rig->server)->pause, &(Error){""}));
    rig_run(rig, 1.2);
    ck_assert(pause_end(&server_running(rig->server)->pause, &(Error){""}));
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
    return outcome;
}

static void assert_threads_change_nothing(uint32_t spectators)
{
    const Outcome alone = watch_bots(1, spectators);
    const Outcome shared = watch_bots(3, spectators);
    ck_assert_uint_eq(shared.hash, alone.hash);
    ck_assert_double_gt(shared.snapshots_per_second, 29);
}

START_TEST(snapshots_that_threads_share_change_nothing_in_the_world)
{
    assert_threads_change_nothing(SHARED_FROM);
}

START_TEST(nor_do_those_that_are_written_during_the_next_step)
{
    assert_threads_change_nothing(OVERLAPPED_FROM);
}

static void count_task(void *counts, uint32_t task, uint32_t thread)
{
    ((uint32_t *)counts)[task] += 1 + (thread >= 4);
}

START_TEST(a_pool_does_each_task_once)
{
    ThreadPool *pool = thread_pool_create(4);
    uint32_t counts[TASKS] = {0};
    for (uint32_t round = 0; round <= TASKS; round++) {
        thread_pool_start(pool, count_task, counts, round);
        thread_pool_finish(pool);
    }
    thread_pool_destroy(pool);
    for (uint32_t task = 0; task < TASKS; task++) {
        ck_assert_uint_eq(counts[task], TASKS - task);
    }
}

START_TEST(a_burst_that_a_thread_finishes_arrives_whole_and_in_order)
{
    enum {
        BURST = 150
    };
    Socket *server = loopback_socket(0, NULL);
    Socket *players = loopback_socket(0, NULL);
    udp_socket_reserve(server, BURST, &(Error){""});
    udp_socket_reserve(players, BURST, &(Error){""});
    udp_socket_allow_thread(server);
    uint64_t arrived = 0;
    for (uint64_t sent = 0; sent < UINT64_C(10) * BURST;) {
        Datagram datagram;
        server->receive(server, &datagram); /* as at each tick */
        for (int i = 0; i < BURST; i++, sent++) {
            uint8_t number[2];
            big_endian_store(number, sizeof number, sent);
            server->send(server, &(NetPath){.remote = players->address}, (Bytes){number, 2});
        }
        while (arrived < sent) {
            if (players->receive(players, &datagram)) {
                ck_assert_uint_eq(big_endian_load(datagram.bytes.data, 2), arrived);
                arrived++;
            } else {
                uv_sleep(1);
            }
        }
    }
    server->destroy(server);
    players->destroy(players);
}

TEST_MAIN(snapshots_that_threads_share_change_nothing_in_the_world,
          nor_do_those_that_are_written_during_the_next_step, a_pool_does_each_task_once,
          a_burst_that_a_thread_finishes_arrives_whole_and_in_order)
