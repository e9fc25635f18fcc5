#include <string.h>

#include "server/core/call_signs.h"
#include "server/core/control.h"
#include "server/core/names.h"
#include "shared/ship/classes.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static RigDef def_with_bots(uint32_t count)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.bots = count;
    return def;
}

static void assert_flies(const Rig *rig, SeatId seat, int stock)
{
    Design design;
    stock_design(stock, &design);
    const Blueprint *next = server_world(rig->server)->seats[seat].blueprint;
    ck_assert_uint_eq(next->part_count, design.part_count);
    ck_assert_mem_eq(next->parts, design.parts, design.part_count * sizeof(Part));
}

START_TEST(a_full_match_has_no_two_names_alike_and_none_that_a_person_can_take)
{
    static uint64_t likenesses[SERVER_MAX_PLAYERS];
    for (uint32_t seat = 0; seat < SERVER_MAX_PLAYERS; seat++) {
        char name[NAME_SIZE];
        call_sign_of_seat(7, seat, name);
        ck_assert_msg(strncmp(name, "Bot ", 4) == 0 && name_is_reserved(name), "%s", name);
        likenesses[seat] = name_likeness(name);
        for (uint32_t other = 0; other < seat; other++) {
            ck_assert_msg(likenesses[other] != likenesses[seat], "%s", name);
        }
    }
    ck_assert(name_is_reserved("[b0t] c1nder#2"));
    ck_assert(!name_is_reserved("Cinder") && !name_is_reserved("Bot Cinderella"));
}

START_TEST(the_seed_chooses_the_call_signs)
{
    char names[2][NAME_SIZE];
    call_sign_of_seat(1, 0, names[0]);
    call_sign_of_seat(2, 0, names[1]);
    RigDef def = def_with_bots(1);
    def.server.seed = 2;
    Rig *rig = rig_create(&def);
    rig_run(rig, 0.1);
    PlayerList players = {0};
    server_list_players(rig->server, &players);
    ck_assert_str_ne(names[0], names[1]);
    ck_assert_str_eq(players.items[0].name, names[1]);
    free(players.items);
    rig_destroy(rig);
}

/* The class may limit the match, or the bots alone. */
START_TEST(bots_fly_the_fleet_of_the_class_in_turn)
{
    for (uint32_t trial = 0; trial < 2 * CLASS_COUNT; trial++) {
        const uint32_t limit = CLASS_LIMITS[trial % CLASS_COUNT];
        RigDef def = def_with_bots(7);
        const Rules *rules = &def.server.rules;
        *(trial < CLASS_COUNT ? &def.server.rules.max_cost : &def.server.bot_max_cost) = limit;
        const StockFleet fleet = stock_fleet(&rules->catalogue, rules->max_parts, limit);
        Rig *rig = rig_create(&def);
        rig_run(rig, 0.1);
        for (SeatId seat = 0; seat < 7; seat++) {
            assert_flies(rig, seat, fleet.stocks[seat % fleet.count]);
        }
        rig_destroy(rig);
    }
}

START_TEST(bots_fly_the_hosts_designs_that_fit_and_change_when_those_do)
{
    Design designs[3];
    stock_design(STOCK_SKIMMER, &designs[0]);
    stock_design(STOCK_GUNSHIP, &designs[1]);
    stock_design(STOCK_INTERCEPTOR, &designs[2]);
    RigDef def = def_with_bots(3);
    def.server.rules.max_cost = design_cost(&designs[1], &def.server.rules.catalogue) - 1;
    def.server.bot_designs = designs;
    def.server.bot_design_count = COUNT_OF(designs);
    Rig *rig = rig_create(&def);
    stock_design(STOCK_FIGHTER, &designs[0]); /* the server has its own copy */
    rig_run(rig, 0.1);
    assert_flies(rig, 0, STOCK_SKIMMER);
    assert_flies(rig, 1, STOCK_INTERCEPTOR);
    assert_flies(rig, 2, STOCK_SKIMMER);

    server_reconfigure(rig->server, &def.server);
    rig_run(rig, 0.1);
    assert_flies(rig, 1, STOCK_INTERCEPTOR);
    assert_flies(rig, 2, STOCK_FIGHTER);
    rig_destroy(rig);
}

TEST_MAIN(a_full_match_has_no_two_names_alike_and_none_that_a_person_can_take,
          the_seed_chooses_the_call_signs, bots_fly_the_fleet_of_the_class_in_turn,
          bots_fly_the_hosts_designs_that_fit_and_change_when_those_do)
