/* Matches as players meet them, over a poor link. */
#include "server/core/control.h"
#include "shared/game/state.h"
#include "shared/ship/stock.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static RigDef small_def(void)
{
    RigDef def = rig_steady_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 50;
    return def;
}

static uint64_t hash_of_a_match(uint64_t seed)
{
    RigDef def = small_def();
    def.server.seed = seed;
    def.server.bots = 4;
    Rig *rig = rig_create(&def);
    rig_add_pilot(rig, POOR_LINK);
    rig_add_pilot(rig, POOR_LINK);
    rig_run(rig, 8);
    const uint64_t hash = world_hash(rig_world(rig));
    rig_destroy(rig);
    return hash;
}

START_TEST(a_seed_repeats_a_networked_match)
{
    ck_assert_uint_eq(hash_of_a_match(3), hash_of_a_match(3));
    ck_assert_uint_ne(hash_of_a_match(3), hash_of_a_match(4));
}

START_TEST(a_late_joiner_sees_the_parts_that_are_left)
{
    RigDef def = small_def();
    def.server.bots = 6;
    Rig *rig = rig_create(&def);
    World *world = (World *)rig_world(rig);
    while (world->next_fragment < 2) {
        rig_run(rig, 0.5);
        ck_assert_double_lt(rig->now_s, 120);
    }
    world->def.rules.damage = false; /* so that nothing changes while the news travels */
    Guest *guest = rig_add_spectator(rig, POOR_LINK);
    rig_run(rig, 5);
    const Scene *scene = client_scene(guest->client);
    uint32_t fragments = 0;
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        const Airframe *truth = &world->crafts[scene->crafts[i].id].airframe;
        const Airframe *drawn = scene->crafts[i].airframe;
        ck_assert_uint_eq(drawn->blocks.count, truth->blocks.count);
        for (uint32_t block = 0; block < truth->blocks.count; block++) {
            ck_assert_uint_eq(drawn->blocks.items[block].part, truth->blocks.items[block].part);
        }
        fragments += !scene->crafts[i].is_ship;
    }
    ck_assert_uint_gt(fragments, 0);
    rig_destroy(rig);
}

START_TEST(a_design_is_flown_from_the_next_life_or_refused_with_the_reason)
{
    RigDef def = small_def();
    Design skimmer;
    Design gunship;
    stock_design(STOCK_SKIMMER, &skimmer);
    stock_design(STOCK_GUNSHIP, &gunship);
    def.server.rules.max_parts = gunship.part_count - 1U;
    Rig *rig = rig_create(&def);
    Guest *guest = rig_add_client(rig, (ClientDef){0}, POOR_LINK);
    ck_assert(rig_await_play(rig, 3));
    client_send_design(guest->client, &skimmer);
    client_send_design(guest->client, &gunship);
    rig_run(rig, 1.5);
    ClientEvent event;
    while (client_next_event(guest->client, &event) && event.type != CLIENT_EVENT_DESIGN_REFUSED) {
    }
    assert_contains(event.text, "parts");
    ck_assert_uint_ne(client_scene(guest->client)->own_ship->airframe->blocks.count,
                      skimmer.part_count);
    client_set_input(guest->client, &(PilotInput){.self_destruct = true});
    rig_run(rig, 2.5);
    client_set_input(guest->client, &(PilotInput){0});
    rig_run(rig, 3);
    ck_assert_uint_eq(client_scene(guest->client)->own_ship->airframe->blocks.count,
                      skimmer.part_count);
    rig_destroy(rig);
}

START_TEST(the_next_round_is_at_another_planet_and_keeps_the_teams)
{
    RigDef def = small_def();
    def.server.rules.round.mode = MODE_TEAMS;
    def.server.bots = 4;
    Rig *rig = rig_create(&def);
    Guest *guest = rig_add_client(rig, (ClientDef){.team = TEAM_BLUE}, POOR_LINK);
    ck_assert(rig_await_play(rig, 3));
    const Vec3 star = client_scene(guest->client)->planets[0].position;
    server_end_round(rig->server);
    rig_run(rig, 0.9);
    ck_assert_int_eq(client_scene(guest->client)->round.phase, ROUND_RESULTS);
    rig_run(rig, 3);
    const Scene *scene = client_scene(guest->client);
    ck_assert_uint_eq(scene->round.number, 2);
    ck_assert_double_gt(vec3_distance(scene->planets[0].position, star), 20e3);
    ck_assert_int_eq(scene->own_ship->team, TEAM_BLUE);
    ck_assert_uint_eq(scene->craft_count, 4); /* a bot gave its place */
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

START_TEST(an_idle_pilot_becomes_a_spectator_and_can_return)
{
    RigDef def = small_def();
    def.server.idle_s = 3;
    Rig *rig = rig_create(&def);
    Guest *idler = rig_add_client(rig, (ClientDef){0}, POOR_LINK);
    Guest *flier = rig_add_pilot(rig, POOR_LINK);
    rig_run(rig, 6);
    ck_assert_uint_eq(guest_seat(idler), NO_SEAT);
    ck_assert_uint_ne(guest_seat(flier), NO_SEAT);
    client_choose_team(idler->client, TEAM_NONE);
    rig_run(rig, 2);
    ck_assert_ptr_nonnull(client_scene(idler->client)->own_ship);
    rig_destroy(rig);
}

START_TEST(standby_holds_a_seat_for_six_idle_limits_and_no_longer)
{
    RigDef def = small_def();
    def.server.idle_s = 2;
    Rig *rig = rig_create(&def);
    Guest *builder = rig_add_client(rig, (ClientDef){0}, GOOD_LINK);
    client_set_input(builder->client, &(PilotInput){.standby = true});
    rig_run(rig, 12);
    ck_assert_uint_ne(guest_seat(builder), NO_SEAT);
    rig_run(rig, 8);
    ck_assert_uint_eq(rig_logged(rig, "spectator (idle)"), 1);
    rig_destroy(rig);
}

static double snapshot_rate_when_ticks_take(Rig *rig, Guest *guest, double tick_s)
{
    for (int i = 0; i < 15 * TICKS_PER_SECOND; i++) {
        server_note_tick_time(rig->server, tick_s);
    }
    const uint64_t before = client_statistics(guest->client).snapshots;
    rig_run(rig, 3);
    return (double)(client_statistics(guest->client).snapshots - before) / 3;
}

START_TEST(an_overloaded_server_says_so_and_sheds_snapshots)
{
    const RigDef def = small_def();
    Rig *rig = rig_create(&def);
    Guest *guest = rig_add_pilot(rig, GOOD_LINK);
    rig_run(rig, 2);
    ck_assert_double_eq_tol(snapshot_rate_when_ticks_take(rig, guest, 0.012), 30, 0.7);
    ck_assert_double_eq_tol(snapshot_rate_when_ticks_take(rig, guest, 0.015), 6, 0.7);
    ck_assert_uint_gt(rig_logged(rig, "overloaded: ticks take 15.0 ms"), 0);
    ck_assert_double_eq_tol(snapshot_rate_when_ticks_take(rig, guest, 0.002), 30, 0.7);
    ck_assert_uint_eq(rig_logged(rig, "no longer overloaded"), 1);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

TEST_MAIN(a_seed_repeats_a_networked_match, a_late_joiner_sees_the_parts_that_are_left,
          a_design_is_flown_from_the_next_life_or_refused_with_the_reason,
          the_next_round_is_at_another_planet_and_keeps_the_teams,
          an_idle_pilot_becomes_a_spectator_and_can_return,
          standby_holds_a_seat_for_six_idle_limits_and_no_longer,
          an_overloaded_server_says_so_and_sheds_snapshots)
