/* The work of letting a crowd in is spread over ticks, and nobody waits long for it. */
#include "client/core/known_arena.h"
#include "server/core/control.h"
#include "server/core/replication/queue.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

enum {
    CROWD = 64
};

static Rig *rig;
static uint32_t joined, most_joined;

static void count_joins(void *context)
{
    (void)context;
    const uint32_t total = rig_logged(rig, " joined in seat ");
    most_joined = total - joined > most_joined ? total - joined : most_joined;
    joined = total;
}

static uint32_t count_in_round(uint32_t number)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < CROWD; i++) {
        const Scene *scene = client_bot_scene(rig->guests.items[i]->client);
        count += scene != NULL && scene->round.number == number;
    }
    return count;
}

START_TEST(a_crowd_joins_and_changes_round_a_few_at_a_time)
{
    const LinkConditions even = {.delay_s = 0.01};
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.max_players = CROWD;
    def.server.asteroid_count = 10000;
    rig = rig_create(&def);
    rig->wiring.released = true; /* since no handshake spreads those out */
    rig->after_tick = (Hook){count_joins, NULL};
    for (int i = 0; i < CROWD; i++) {
        rig_add_client(rig, (ClientDef){0}, even);
    }
    ck_assert(rig_await_play(rig, 1));
    ck_assert_uint_le(most_joined, CROWD / 4);

    server_end_round(rig->server);
    while (count_in_round(2) == 0) {
        ck_assert_double_lt(rig->now_s, 5);
        rig_run(rig, TICK_SECONDS);
    }
    rig_run(rig, 2 * TICK_SECONDS);
    ck_assert_uint_le(count_in_round(2), CROWD / 2);
    rig_run(rig, 0.25);
    ck_assert_uint_eq(count_in_round(2), CROWD);
    ck_assert(rig_await_play(rig, 0.25) && rig_dropped(rig) == 0);
    rig_destroy(rig);
}

/* Every asteroid, and nine ships in ten, that the bots see are near where the server has them. */
static void assert_bots_see_the_truth(void)
{
    const World *world = server_world(rig->server);
    const Bodies *bodies = &world->physics.bodies;
    uint32_t ships = 0;
    uint32_t true_ships = 0;
    uint32_t asteroids = 0;
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        const Scene *scene = client_bot_scene(rig->guests.items[i]->client);
        const double lead_s = (scene->tick - (double)world->tick) * TICK_SECONDS;
        for (uint32_t k = 0; k < scene->craft_count; k++, ships++) {
            const BodyId body = world_ship_body(world, scene->crafts[k].id);
            const Vec3 due =
                vec3_add_scaled(bodies->position[body], bodies->velocity[body], lead_s);
            true_ships += vec3_distance(scene->crafts[k].centre.position, due) < 5;
        }
        for (uint32_t k = 0; k < scene->asteroid_count; k++, asteroids++) {
            const BodyId body = bodies->first[BODY_ASTEROID] + scene->asteroids[k].id;
            const Vec3 due =
                vec3_add_scaled(bodies->position[body], bodies->velocity[body], lead_s);
            ck_assert_double_lt(vec3_distance(scene->asteroids[k].motion.position, due), 20);
        }
    }
    ck_assert_uint_gt(asteroids, 0);
    ck_assert_uint_gt(ships, 2 * rig->guests.count);
    ck_assert_double_gt(true_ships, 0.9 * ships);
}

START_TEST(bots_that_pool_an_arena_play_on_through_a_stall_a_round_and_a_restart)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.pools_arena = true;
    rig = rig_create(&def);
    for (int i = 0; i < 12; i++) {
        rig_add_pilot(rig, i % 2 == 0 ? POOR_LINK : GOOD_LINK);
        rig_run(rig, 0.5);
    }
    rig->guests.items[3]->next_frame_s += 2;
    rig_run(rig, 15);
    assert_bots_see_the_truth();
    ck_assert_uint_eq(rig->pool.arena->users, 1 + 12);

    server_end_round(rig->server);
    rig_run(rig, 5);
    assert_bots_see_the_truth();
    ck_assert_uint_eq(rig->pool.arena->users, 1 + 12);
    ck_assert_uint_eq(rig_dropped(rig), 0);

    for (int restart = 0; restart < 2; restart++) { /* the second has the same seed and epoch */
        rig_restart_server(rig);
        rig_run(rig, 14);
        assert_bots_see_the_truth();
    }
    rig_destroy(rig);
}

START_TEST(the_scoreboard_of_a_crowd_keeps_up_in_either_protocol)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.bots = CROWD_SIZE + 16;
    def.server.asteroid_count = 0;
    rig = rig_create(&def);
    rig_add_pilot(rig, GOOD_LINK);
    rig->wiring.released = true;
    rig_add_spectator(rig, GOOD_LINK);
    rig_run(rig, 25);
    const World *world = server_world(rig->server);
    Seat earlier[CROWD_SIZE + 16];
    memcpy(earlier, world->seats, sizeof earlier);
    rig_run(rig, 2);
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        const Roster roster = client_roster(rig->guests.items[i]->client);
        uint32_t kills = 0;
        for (SeatId seat = 0; seat < COUNT_OF(earlier); seat++) {
            const RosterEntry *shown = &roster.seats[seat];
            ck_assert(shown->kills >= earlier[seat].kills &&
                      shown->kills <= world->seats[seat].kills);
            ck_assert(shown->deaths >= earlier[seat].deaths &&
                      shown->deaths <= world->seats[seat].deaths);
            kills += shown->kills;
        }
        ck_assert_uint_gt(kills, 10);
    }
    rig_destroy(rig);
}

START_TEST(a_server_whose_ticks_crawl_returns_after_each)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    rig = rig_create(&def);
    server_advance(rig->server, 0);
    server_note_tick_time(rig->server, 0.2);
    ck_assert_double_lt(server_advance(rig->server, 0.21), 0.21);
    ck_assert_uint_eq(server_statistics(rig->server).ticks, 2);
    server_note_tick_time(rig->server, 0.001);
    ck_assert_double_gt(server_advance(rig->server, 0.21), 0.21);
    rig_destroy(rig);
}

START_TEST(a_queue_of_any_length_gives_its_items_by_rank_and_then_by_id)
{
    Random random = {1};
    Queue queue = {0};
    for (uint32_t length = 0; length < 600; length++) {
        for (uint32_t id = length; id-- > 0;) {
            queue_push(&queue, id, random_below(&random, 50) / 7.0);
        }
        if (length % 2 == 1) {
            for (uint32_t i = 0; i < length; i++) {
                queue.items[i].rank = (float)random_below(&random, 50);
            }
            queue_reorder(&queue);
        }
        bool in_order = true;
        for (Queued last = {-1, 0}; queue.count > 0; queue_pop(&queue)) {
            const Queued next = queue.items[0];
            in_order &= next.rank > last.rank || (next.rank == last.rank && next.id > last.id);
            last = next;
        }
        ck_assert_msg(in_order, "length %u", length);
    }
    free(queue.items);
}

TEST_MAIN(a_crowd_joins_and_changes_round_a_few_at_a_time,
          bots_that_pool_an_arena_play_on_through_a_stall_a_round_and_a_restart,
          the_scoreboard_of_a_crowd_keeps_up_in_either_protocol,
          a_server_whose_ticks_crawl_returns_after_each,
          a_queue_of_any_length_gives_its_items_by_rank_and_then_by_id)
