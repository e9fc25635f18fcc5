#include "server/core/replication/craft_rota.h"
#include "tests/support/suite.h"

enum {
    SEATS = 150,
    CRAFTS = 500,
    TURNS = 1024,
};

static Place places[CRAFTS];
static WorldFrame frame = {.population = {SEATS, CRAFTS, 0}, .craft_places = places};

static void scatter(Random *random)
{
    for (uint32_t id = 0; id < CRAFTS; id++) {
        const double range = random_between(random, 100, 4000);
        places[id] = id % 7 == 3 ? NOWHERE : place_of(random_in_ball(random, range));
    }
    frame.snapshot = LONG_AGO + random_below(random, 1000);
}

/* In snapshots, as docs/network.md and craft_rota.h have them. */
static double deserved_interval(uint32_t id, double scarcity)
{
    const double range = sqrt((double)place_distance_squared(places[id], place_of(VEC3_ZERO)));
    const double ship = range < 520 ? 1 : range < 1500 ? 4 : 16;
    const double fragment = range < 300 ? 8 : range < 520 ? 16 : 64;
    scarcity *= id < SEATS && range < 520 ? 0.4 : 1;
    return (id < SEATS ? ship : fragment) * scalar_max((1 + range / 500) * scarcity, 1);
}

static void count_turn(CraftRota *rota, uint32_t gap, uint32_t *sent)
{
    DueCrafts due[2];
    frame.snapshot += gap;
    craft_rota_take_turn(rota, &frame, VEC3_ZERO, &due[0], &due[1]);
    for (int kind = 0; kind < 2; kind++) {
        for (uint32_t i = 0; i < due[kind].count; i++) {
            sent[due[kind].items[i]]++;
        }
    }
}

START_TEST(each_craft_waits_from_once_to_twice_what_it_deserves_at_any_pace)
{
    Random random = {1};
    for (int trial = 0; trial < 24; trial++) {
        const uint32_t gap = 1 + (uint32_t)trial % 4;
        const double scarcity = trial < 4 ? 0 : random_between(&random, 0.2, 6);
        scatter(&random);
        CraftRota rota = craft_rota_create(&frame);
        rota.scarcity = scalar_max(rota.scarcity, scarcity);
        uint32_t sent[CRAFTS];
        for (int turn = -300; turn < TURNS; turn++) { /* the pace settles first */
            if (turn <= 0) {
                memset(sent, 0, sizeof sent);
            }
            count_turn(&rota, gap, sent);
        }
        for (uint32_t id = 0; id < CRAFTS; id++) {
            if (places[id].x == INFINITY) {
                ck_assert_uint_eq(sent[id], 0);
                continue;
            }
            const double waited = (double)TURNS * gap / sent[id];
            const double deserved = deserved_interval(id, scarcity);
            ck_assert_double_ge(waited, 0.999 * scalar_min(deserved, 256 * gap));
            ck_assert_double_le(waited, scalar_max(2.001 * deserved, (id < SEATS ? 1 : 8) * gap));
        }
    }
}

START_TEST(scarcity_settles_where_the_turns_fill_the_room)
{
    scatter(&(Random){2});
    for (uint32_t room = 6; room <= 48; room *= 2) {
        CraftRota rota = craft_rota_create(&frame);
        double wanted = 0;
        for (int turn = -200; turn < TURNS; turn++) {
            DueCrafts close;
            DueCrafts others;
            frame.snapshot++;
            craft_rota_take_turn(&rota, &frame, VEC3_ZERO, &close, &others);
            craft_rota_note_load(&rota, (double)(close.count + others.count) / room);
            wanted += turn >= 0 ? (double)(close.count + others.count) / TURNS : 0;
        }
        ck_assert_double_gt(wanted, 0.8 * room);
        ck_assert_double_lt(wanted, room);
    }
}

TEST_MAIN(each_craft_waits_from_once_to_twice_what_it_deserves_at_any_pace,
          scarcity_settles_where_the_turns_fill_the_room)
