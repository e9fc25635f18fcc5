/* Choosing a ship by the limits that a server's challenge tells. */
#include "tests/net/range.h"
#include "tests/net/wiretap.h"
#include "tests/support/suite.h"

static Rig *rig_with_limit(RuleSet set, uint32_t max_cost)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.guests_choose_ships = true;
    def.server.asteroid_count = 0;
    rules_adopt(&def.server.rules, set);
    def.server.rules.max_cost = max_cost;
    return rig_create(&def);
}

static void assert_flies(const Guest *guest, int stock)
{
    Design design;
    stock_design(stock, &design);
    const Airframe *airframe = client_scene(guest->client)->own_ship->airframe;
    ck_assert_uint_eq(airframe->blueprint->part_count, design.part_count);
    ck_assert_mem_eq(airframe->blueprint->parts, design.parts, design.part_count * sizeof(Part));
}

START_TEST(a_player_who_has_chosen_nothing_flies_the_all_rounder_of_the_class)
{
    for (ShipClass size = 0; size < CLASS_COUNT; size++) {
        Rig *rig = rig_with_limit(RULE_SET_STANDARD, CLASS_LIMITS[size]);
        const Guest *guest = rig_add_pilot(rig, GOOD_LINK);
        ck_assert(rig_await_play(rig, 2));
        const Rules *rules = &rig->def.server.rules;
        assert_flies(guest,
                     stock_fleet(&rules->catalogue, rules->max_parts, rules->max_cost).stocks[0]);
        rig_destroy(rig);
    }
}

START_TEST(under_the_classic_rules_that_is_the_fighter)
{
    Rig *rig = rig_with_limit(RULE_SET_CLASSIC, 1500);
    const Guest *guest = rig_add_pilot(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    assert_flies(guest, STOCK_FIGHTER);
    rig_destroy(rig);
}

START_TEST(a_server_of_the_first_release_is_offered_the_fighter)
{
    FILE *file = fopen(FIXTURES "/protocol-1.conversation", "r");
    ck_assert_ptr_nonnull(file);
    Conversation conversation = conversation_read(file);
    fclose(file);
    Recital recital = recital_create(&conversation);
    Client *client = client_create(&(ClientDef){0}, &recital.transport);
    const ClientStatus *status = client_status(client);
    while (!recital_is_over(&recital)) {
        client_update(client, recital.frame * TICK_SECONDS);
    }
    ck_assert(status->fleet.count > 0 && status->fleet.stocks[0] == STOCK_FIGHTER);
    ck_assert_uint_eq(status->max_cost, 1500); /* from its welcome */
    client_destroy(client);
    conversation_free(&conversation);
}

START_TEST(a_ship_over_the_limit_is_turned_back_before_the_hello_with_others_on_offer)
{
    Design design = {.name = "Row", .part_count = 1, .parts = {{.type = PART_CORE}}};
    while (design_cost(&design, &STANDARD_CATALOGUE) <= CLASS_LIMITS[CLASS_LIGHT]) {
        design.parts[design.part_count] =
            (Part){{(int16_t)design.part_count, 0, 0}, .type = PART_GUN};
        design.part_count++;
    }
    Rig *rig = rig_with_limit(RULE_SET_STANDARD, CLASS_LIMITS[CLASS_LIGHT]);
    const Guest *guest = rig_add_client(rig, (ClientDef){.design = &design}, GOOD_LINK);
    const Guest *watcher =
        rig_add_client(rig, (ClientDef){.design = &design, .spectator = true}, GOOD_LINK);
    const ClientStatus *status = client_status(guest->client);
    ck_assert(status->max_cost == 0 && status->max_parts == 0 && status->fleet.count == 0);
    rig_run(rig, 1);
    ck_assert(status->state == CLIENT_ENDED && status->reason == REASON_BAD_DESIGN);
    ck_assert_ptr_nonnull(strstr(status->reason_text, "the limit is"));
    ck_assert_uint_eq(server_statistics(rig->server).refusals[REASON_BAD_DESIGN], 0);
    ck_assert_uint_eq(status->max_cost, CLASS_LIMITS[CLASS_LIGHT]);
    ck_assert_uint_eq(status->max_parts, rig->def.server.rules.max_parts);
    ck_assert_int_eq(client_status(watcher->client)->state, CLIENT_PLAYING);

    stock_design(status->fleet.stocks[status->fleet.count - 1], &design);
    const Guest *again = rig_add_client(rig, (ClientDef){.design = &design}, GOOD_LINK);
    rig_run(rig, 1);
    ck_assert_int_eq(client_status(again->client)->state, CLIENT_PLAYING);
    rig_destroy(rig);
}

START_TEST(a_ship_is_judged_at_the_prices_of_the_server)
{
    const Design design = range_design(PART_CANNON, MINUS_Z);
    for (uint16_t price = 100; price <= 101; price++) {
        RigDef def = rig_default_def(MEDIUM_SIMULATED);
        def.server.asteroid_count = 0;
        def.server.rules.max_cost = 100;
        PartFigures *parts = def.server.rules.catalogue.parts;
        parts[PART_CORE].cost = parts[PART_TANK].cost = 0;
        parts[PART_CANNON].cost = price;
        Rig *rig = rig_create(&def);
        const Guest *guest = rig_add_client(rig, (ClientDef){.design = &design}, GOOD_LINK);
        rig_run(rig, 1);
        ck_assert_int_eq(client_status(guest->client)->state,
                         price == 100 ? CLIENT_PLAYING : CLIENT_ENDED);
        rig_destroy(rig);
    }
}

TEST_MAIN(a_player_who_has_chosen_nothing_flies_the_all_rounder_of_the_class,
          under_the_classic_rules_that_is_the_fighter,
          a_server_of_the_first_release_is_offered_the_fighter,
          a_ship_over_the_limit_is_turned_back_before_the_hello_with_others_on_offer,
          a_ship_is_judged_at_the_prices_of_the_server)
