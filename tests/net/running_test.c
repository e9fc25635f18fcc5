/* Rounds with limits of their own, ready-up, and a stop that players are warned of. */
#include "server/core/control.h"
#include "server/core/running.h"
#include "tests/net/hearing.h"

static Rig *rig;

static RigDef short_rounds(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.rules.damage = false;
    return def;
}

static RigDef heavy_then_light(void)
{
    RigDef def = short_rounds();
    def.server.rotation = (Rotation){"heavy, teams light", .count = 2};
    RoundPlan *rounds = def.server.rotation.rounds;
    rounds[0] = rounds[1] = server_usual_plan(&def.server);
    rounds[1].round.mode = MODE_TEAMS;
    rounds[1].max_cost = 500;
    return def;
}

static void play_next_round(void)
{
    server_end_round(rig->server);
    rig_run(rig, 2);
}

static uint32_t cost_of_ship(SeatId seat)
{
    const World *world = rig_world(rig);
    ck_assert(world_has_ship(world, seat));
    Design design;
    blueprint_to_design(world->crafts[seat].airframe.blueprint, &design);
    return design_cost(&design, &world->def.rules.catalogue);
}

static void assert_no_ship_is_over_the_limit(void *context)
{
    (void)context;
    for (SeatId seat = 0; seat < server_pilot_seats(rig->server); seat++) {
        ck_assert(!world_has_ship(rig_world(rig), seat) ||
                  cost_of_ship(seat) <= rig_world(rig)->def.rules.max_cost);
    }
}

static Design stock(int which)
{
    Design design;
    stock_design(which, &design);
    return design;
}

START_TEST(a_ship_over_the_new_limit_is_replaced_until_it_fits_again)
{
    RigDef def = heavy_then_light();
    def.server.bots = 5;
    rig = rig_create(&def);
    rig->after_tick.call = assert_no_ship_is_over_the_limit;
    Recorder *recorder = record_match(rig);
    const Design gunship = stock(STOCK_GUNSHIP), hornet = stock(STOCK_HORNET);
    const Guest *heavy[] = {
        rig_add_client(rig, (ClientDef){.design = &gunship}, GOOD_LINK),
        rig_add_client(rig, (ClientDef){.design = &gunship, .newest_protocol = 1}, GOOD_LINK)};
    const Guest *light = rig_add_client(rig, (ClientDef){.design = &hornet}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    const uint32_t own_cost = cost_of_ship(guest_seat(heavy[0]));
    const uint32_t light_cost = cost_of_ship(guest_seat(light));
    ck_assert_uint_gt(own_cost, 500);

    play_next_round();
    ck_assert(rig_world(rig)->def.rules.round.mode == MODE_TEAMS);
    for (size_t i = 0; i < COUNT_OF(heavy); i++) {
        ck_assert_uint_eq(client_scene(heavy[i]->client)->rules->max_cost, 500);
        const char *words = take_words(heavy[i]);
        assert_contains(words, "Next round: teams, light ships");
        assert_contains(words, "the limit is 500");
    }
    ck_assert_uint_eq(cost_of_ship(guest_seat(light)), light_cost);

    play_next_round();
    for (SeatId seat = 0; seat < 5; seat++) { /* the bots too */
        ck_assert(seat == guest_seat(light) || cost_of_ship(seat) > 500);
    }
    ck_assert_uint_eq(cost_of_ship(guest_seat(heavy[1])), own_cost);
    assert_contains(take_words(heavy[0]), "you have it back");
    assert_recording_verifies(recorder);
    rig_destroy(rig);
}

START_TEST(a_ship_chosen_in_place_of_the_stand_in_is_kept)
{
    const RigDef def = heavy_then_light();
    rig = rig_create(&def);
    const Design gunship = stock(STOCK_GUNSHIP), hornet = stock(STOCK_HORNET);
    const Guest *guest = rig_add_client(rig, (ClientDef){.design = &gunship}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    play_next_round();
    client_send_design(guest->client, &hornet);
    rig_run(rig, 1);
    play_next_round();
    ck_assert_uint_eq(cost_of_ship(guest_seat(guest)), design_cost(&hornet, &STANDARD_CATALOGUE));
    rig_destroy(rig);
}

START_TEST(a_pilot_outlasts_a_restart_into_a_round_that_their_ship_does_not_fit)
{
    const RigDef def = heavy_then_light();
    rig = rig_create(&def);
    const Design gunship = stock(STOCK_GUNSHIP);
    const Guest *guest =
        rig_add_client(rig, (ClientDef){.design = &gunship, .reconnect_s = 60}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    RoundPlan *rounds = rig->def.server.rotation.rounds;
    rounds[0].max_cost = 500;
    rounds[1] = (RoundPlan){{.warm_up_ticks = 600}, 256, 1500, 0};
    rig->def.server.bots = 2;
    rig_restart_server(rig);
    rig_run(rig, 15);
    ck_assert_uint_le(cost_of_ship(guest_seat(guest)), 500);
    play_next_round();
    ck_assert_uint_eq(cost_of_ship(guest_seat(guest)), design_cost(&gunship, &STANDARD_CATALOGUE));
    rig_destroy(rig);
}

static void answer(uint32_t number, bool ready)
{
    ck_assert(ready_up_answer(&server_running(rig->server)->ready_up, number, ready, &(Error){""}));
    rig_run(rig, 0.5);
}

START_TEST(each_round_waits_until_every_connected_pilot_is_ready)
{
    RigDef def = short_rounds();
    def.server.ready_up = true;
    def.server.bots = 4;
    def.server.idle_s = 20;
    rig = rig_create(&def);
    Recorder *recorder = record_match(rig);
    const Round *round = &rig_world(rig)->round;
    rig_run(rig, 1);
    const Guest *ada = rig_add_client(rig, (ClientDef){.name = "Ada"}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    Guest *bob = rig_add_client(rig, (ClientDef){.name = "Bob", .newest_protocol = 1}, GOOD_LINK);
    bob->on_autopilot = true;
    ck_assert(rig_await_play(rig, 2));
    rig_add_spectator(rig, GOOD_LINK);
    rig_run(rig, 1);
    const Bulletin *bulletin = &client_status(ada->client)->bulletin;
    ck_assert_str_eq(bulletin->unready, "Ada, Bob");
    assert_contains(take_words(bob), "Say /ready");

    answer(1, true);
    rig_run(rig, 25);
    ck_assert(round->phase == ROUND_WAITING && bulletin->ready && guest_seat(ada) != NO_SEAT);
    ck_assert_str_eq(bulletin->unready, "Bob");
    answer(1, false);
    answer(2, true);
    ck_assert(round->phase == ROUND_WAITING);
    answer(1, true);
    ck_assert(round->phase == ROUND_FIGHT && !bulletin->awaits_ready);

    play_next_round();
    ck_assert(round->number == 2 && round->phase == ROUND_WAITING && !bulletin->ready);
    ck_assert(ready_up_start(&server_running(rig->server)->ready_up, &(Error){""}));
    rig_run(rig, 0.1);
    ck_assert(round->phase == ROUND_FIGHT);
    assert_recording_verifies(recorder);
    rig_destroy(rig);
}

START_TEST(a_timed_stop_reminds_runs_through_a_pause_and_gives_its_reason)
{
    const RigDef def = short_rounds();
    rig = rig_create(&def);
    const Guest *guest = rig_add_client(rig, (ClientDef){0}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    Running *running = server_running(rig->server);
    shutdown_schedule(&running->shutdown, &(ShutdownPlan){SHUTDOWN_TIMED, 45, .reason = "upgrade"});
    ck_assert(pause_begin(&running->pause, &(Error){""}));
    rig_run(rig, 44.5);
    ck_assert_str_eq(take_words(guest), "The server stops in 45 s: upgrade\nThe match is paused.\n"
                                        "The server stops in 30 s: upgrade\n"
                                        "The server stops in 10 s: upgrade\n");
    ck_assert(!running->shutdown.due && client_status(guest->client)->bulletin.stop_s == 1);
    rig_run(rig, 1);
    ck_assert(running->shutdown.due);
    server_stop(rig->server);
    rig_run(rig, 0.3);
    ck_assert_str_eq(client_status(guest->client)->reason_text, "the server stopped: upgrade");
    rig_destroy(rig);
}

START_TEST(a_stop_after_the_round_waits_for_the_results_but_not_for_bots)
{
    RigDef def = short_rounds();
    def.server.bots = 2;
    rig = rig_create(&def);
    rig_add_client(rig, (ClientDef){0}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    Shutdown *shutdown = &server_running(rig->server)->shutdown;
    shutdown_schedule(shutdown, &(ShutdownPlan){.kind = SHUTDOWN_AFTER_ROUND});
    rig_run(rig, 5);
    server_end_round(rig->server);
    rig_run(rig, 0.9);
    ck_assert(!shutdown->due && rig_world(rig)->round.phase == ROUND_RESULTS);
    rig_run(rig, 0.5);
    ck_assert(shutdown->due && rig_logged(rig, "round 2 begins") == 0);
    rig_destroy(rig);

    rig = rig_create(&def);
    rig_add_spectator(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    shutdown = &server_running(rig->server)->shutdown;
    shutdown_schedule(shutdown, &(ShutdownPlan){.kind = SHUTDOWN_AFTER_ROUND});
    ck_assert(shutdown->due && rig_world(rig)->round.phase == ROUND_FIGHT);
    rig_destroy(rig);
}

TEST_MAIN(a_ship_over_the_new_limit_is_replaced_until_it_fits_again,
          a_ship_chosen_in_place_of_the_stand_in_is_kept,
          a_pilot_outlasts_a_restart_into_a_round_that_their_ship_does_not_fit,
          each_round_waits_until_every_connected_pilot_is_ready,
          a_timed_stop_reminds_runs_through_a_pause_and_gives_its_reason,
          a_stop_after_the_round_waits_for_the_results_but_not_for_bots)
