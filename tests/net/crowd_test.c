/* The work of letting a crowd in is spread over ticks, and nobody waits long for it. */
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
        const Scene *scene = client_scene_within(rig->guests.items[i]->client, 0);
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
          a_server_whose_ticks_crawl_returns_after_each,
          a_queue_of_any_length_gives_its_items_by_rank_and_then_by_id)
