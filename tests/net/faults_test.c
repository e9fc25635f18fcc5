#include "server/core/control.h"
#include "tests/net/staging.h"
#include "tests/support/suite.h"

static RigDef quiet_def(Medium medium)
{
    RigDef def = rig_default_def(medium);
    def.server.asteroid_count = 30;
    def.server.max_players = 2;
    return def;
}

static Guest *join(Rig *rig)
{
    Guest *guest = rig_add_pilot(rig, POOR_LINK);
    guest->on_autopilot = false;
    client_set_input(guest->client, &(PilotInput){.assist = true});
    ck_assert(rig_await_play(rig, 5));
    return guest;
}

/* Inputs are on time again, with no lasting lag, and the own ship is drawn where it is. */
static void assert_in_step(Rig *rig, Guest *guest)
{
    const ServerStatistics before = server_statistics(rig->server);
    rig_run(rig, 3);
    const ServerStatistics after = server_statistics(rig->server);
    ck_assert_uint_ge(after.inputs_on_time - before.inputs_on_time, 170);
    ck_assert_uint_le(after.inputs_missed - before.inputs_missed, 6);
    const Scene *scene = client_scene(guest->client);
    ck_assert_ptr_nonnull(scene);
    const double lead_s = (scene->tick - (double)rig_world(rig)->tick) * TICK_SECONDS;
    ck_assert_msg(lead_s > 0.03 && lead_s < 0.16, "it leads by %g s", lead_s);
    const Motion truth = body_motion(&rig_world(rig)->physics.bodies,
                                     world_ship_body(rig_world(rig), guest_seat(guest)));
    assert_vec3_near(scene->own_ship->centre.position,
                     vec3_add_scaled(truth.position, truth.velocity, lead_s), 0.5);
}

START_TEST(play_resumes_by_itself_after_five_seconds_of_outage)
{
    const RigDef def = quiet_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    Guest *guest = join(rig);
    rig_run(rig, 1); /* for its clock to have more than one sample */
    line_set_conditions(guest->line, DEAD_LINK);
    rig_run(rig, 5);
    line_set_conditions(guest->line, POOR_LINK);
    rig_run(rig, 2);
    assert_in_step(rig, guest);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

/* No snapshot flows before the new round's welcome, which is reliable, and has been lost. */
START_TEST(a_round_that_starts_in_an_outage_is_played_within_a_second_of_the_link)
{
    for (int trial = 0; trial < 8; trial++) {
        const RigDef def = quiet_def(MEDIUM_SIMULATED);
        Rig *rig = rig_create(&def);
        rig->wiring.released = trial & 1;
        Guest *guest = rig_add_pilot(rig, (LinkConditions){.delay_s = 0.075});
        rig_run(rig, 3);
        server_end_round(rig->server);
        rig_run(rig, 0.8);
        line_set_conditions(guest->line, DEAD_LINK);
        rig_run(rig, (double[]){4, 4.3, 5.5, 6.5}[trial / 2]);
        line_set_conditions(guest->line, (LinkConditions){.delay_s = 0.075});
        rig_run(rig, 1);
        const Scene *scene = client_scene(guest->client);
        ck_assert_msg(scene != NULL && scene->round.number == 2 && scene->own_ship != NULL,
                      "trial %d", trial);
        ck_assert_uint_eq(rig_dropped(rig), 0);
        rig_destroy(rig);
    }
}

static void long_outage(Rig *rig, Guest *guest)
{
    line_set_conditions(guest->line, DEAD_LINK);
    rig_run(rig, 25);
    line_set_conditions(guest->line, POOR_LINK);
}

static void new_address(Rig *rig, Guest *guest)
{
    line_change_address(guest->line);
    rig_run(rig, 8);
}

static void crash(Rig *rig, Guest *guest)
{
    guest_crash(guest);
    rig_run(rig, 0.2);
    guest_start(guest);
}

START_TEST(seat_score_and_ship_come_back_on_a_full_server)
{
    void (*const mishaps[])(Rig *, Guest *) = {long_outage, new_address, crash};
    for (size_t i = 0; i < COUNT_OF(mishaps); i++) {
        const RigDef def = quiet_def(MEDIUM_SIMULATED);
        Rig *rig = rig_create(&def);
        join(rig);
        Guest *guest = join(rig);
        const SeatId seat = guest_seat(guest);
        World *world = (World *)rig_world(rig);
        world->seats[seat].kills = 7;
        const uint32_t life = world->generation[world_ship_body(world, seat)];

        mishaps[i](rig, guest);
        ck_assert(rig_await_play(rig, 8));
        rig_run(rig, 2);
        ck_assert_uint_eq(guest_seat(guest), seat);
        ck_assert_uint_eq(client_roster(guest->client).seats[seat].kills, 7);
        ck_assert_uint_eq(client_scene(guest->client)->own_ship->generation, life);
        assert_in_step(rig, guest);
        rig_destroy(rig);
    }
}

START_TEST(a_kept_seat_goes_to_no_other_key_until_the_grace_is_over)
{
    RigDef def = quiet_def(MEDIUM_SIMULATED);
    def.server.max_players = 1;
    Rig *rig = rig_create(&def);
    guest_crash(join(rig));
    rig_run(rig, 15);
    Guest *stranger = rig_add_pilot(rig, GOOD_LINK);
    rig_run(rig, 2);
    ck_assert_int_eq(client_status(stranger->client)->reason, REASON_FULL);
    guest_crash(stranger);
    rig_run(rig, SEAT_GRACE_S);
    guest_start(stranger);
    ck_assert(rig_await_play(rig, 2));
    rig_destroy(rig);
}

START_TEST(two_clients_with_one_key_both_play)
{
    const RigDef def = quiet_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    Guest *first = join(rig);
    Guest *second = rig_add_client(rig, (ClientDef){.identity = &first->identity}, POOR_LINK);
    rig_run(rig, 5);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    ck_assert_uint_ne(guest_seat(first), guest_seat(second));
    rig_destroy(rig);
}

START_TEST(a_restarted_server_is_found)
{
    for (Medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        const RigDef def = quiet_def(medium);
        Rig *rig = rig_create(&def);
        Guest *guest = rig_add_pilot(rig, GOOD_LINK);
        ck_assert(rig_await_play(rig, 5));
        rig_restart_server(rig);
        rig_run(rig, 12);
        ck_assert_int_eq(client_status(guest->client)->state, CLIENT_PLAYING);
        ck_assert_uint_eq(client_status(guest->client)->joins, 2);
        rig_destroy(rig);
    }
}

START_TEST(a_stalled_client_recovers_and_delays_nobody)
{
    const RigDef def = quiet_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    Guest *stalled = join(rig);
    Guest *other = join(rig);
    const uint64_t snapshots = client_statistics(other->client).snapshots;
    stalled->next_frame_s += 6;
    rig_run(rig, 8);
    ck_assert_uint_gt(client_statistics(other->client).snapshots - snapshots, 8 * 30 * 9 / 10);
    assert_in_step(rig, stalled);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

START_TEST(a_stalled_server_goes_on_without_a_burst)
{
    const RigDef def = quiet_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    Guest *guest = join(rig);
    const uint64_t tick = rig_world(rig)->tick;
    rig->next_tick_s += 3;
    rig_run(rig, 5);
    ck_assert_double_eq_tol((double)(rig_world(rig)->tick - tick), 2 * TICKS_PER_SECOND, 2);
    assert_in_step(rig, guest);
    rig_destroy(rig);
}

START_TEST(a_stall_of_the_server_shortens_no_round_trip)
{
    const RigDef def = quiet_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    rig_add_pilot(rig, (LinkConditions){.delay_s = 0.1});
    rig_run(rig, 3);
    rig->next_tick_s += 0.2;
    PlayerList players = {0};
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        rig_run(rig, TICK_SECONDS);
        server_list_players(rig->server, &players);
        ck_assert_double_ge(players.items[0].round_trip_s, 0.2);
    }
    free(players.items);
    rig_destroy(rig);
}

/* It spins about none of its principal axes, so the axis of spin wanders. */
START_TEST(a_tumbling_ship_is_drawn_as_it_will_lie)
{
    const RigDef def = quiet_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    Guest *watcher = join(rig);
    Guest *wreck = join(rig);
    client_set_input(wreck->client, &(PilotInput){0});
    rig_run(rig, 1);
    const Vec3 place = stage_open_space(rig);
    stage_ship(rig, guest_seat(watcher),
               (Motion){vec3_add(place, vec3(100, 0, 0)), .orientation = QUAT_IDENTITY});
    stage_ship(rig, guest_seat(wreck),
               (Motion){place, .orientation = QUAT_IDENTITY, .spin = vec3(5, 4, 5)});
    rig_run(rig, 2);
    for (int trial = 0; trial < 5; trial++) {
        const Scene *scene = client_scene(watcher->client);
        const double tick = scene->tick;
        const Quat drawn = scene->crafts[1].grid.orientation;
        while ((double)rig_world(rig)->tick < tick) {
            rig_run(rig, TICK_SECONDS);
        }
        const World *world = rig_world(rig);
        const Motion truth = world_grid_motion(world, world_ship_body(world, guest_seat(wreck)));
        const Quat back =
            quat_from_angular_velocity(truth.spin, (tick - (double)world->tick) * TICK_SECONDS);
        ck_assert_double_lt(quat_angle_between(drawn, quat_mul(back, truth.orientation)),
                            2 * DEGREE);
    }
    rig_destroy(rig);
}

START_TEST(clocks_that_are_one_percent_off_are_steered)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        const RigDef def = quiet_def(MEDIUM_SIMULATED);
        Rig *rig = rig_create(&def);
        Guest *guest = join(rig);
        guest->clock_rate = 1 + 0.01 * sign;
        rig_run(rig, 40);
        assert_in_step(rig, guest);
        rig_destroy(rig);
    }
}

START_TEST(matches_play_through_the_ticks_where_counters_wrap)
{
    const int powers[] = {16, 31, 32};
    for (size_t i = 0; i < COUNT_OF(powers); i++) {
        RigDef def = quiet_def(MEDIUM_SIMULATED);
        def.server.start_tick = (UINT64_C(1) << powers[i]) - 330;
        Rig *rig = rig_create(&def);
        Guest *guest = join(rig);
        rig_run(rig, 3);
        assert_in_step(rig, guest);
        ck_assert_uint_gt(rig_world(rig)->tick, UINT64_C(1) << powers[i]);
        ck_assert_uint_eq(client_scene(guest->client)->asteroid_count, 30);
        ck_assert_uint_eq(rig_dropped(rig), 0);
        rig_destroy(rig);
    }
}

/* The seat's ship is replaced while its watcher hears nothing. */
START_TEST(a_reused_id_leaves_no_ghost)
{
    RigDef def = quiet_def(MEDIUM_SIMULATED);
    def.server.max_players = 3;
    Rig *rig = rig_create(&def);
    Guest *watcher = join(rig);
    Guest *leavers[] = {join(rig), join(rig)};
    rig_run(rig, 1);
    ck_assert_uint_eq(client_scene(watcher->client)->craft_count, 3);
    line_set_conditions(watcher->line, DEAD_LINK);
    for (size_t i = 0; i < COUNT_OF(leavers); i++) {
        line_set_conditions(leavers[i]->line, GOOD_LINK);
        client_leave(leavers[i]->client);
    }
    rig_run(rig, 1);
    Guest *newcomer = rig_add_pilot(rig, GOOD_LINK);
    rig_run(rig, 1);
    line_set_conditions(watcher->line, POOR_LINK);
    rig_run(rig, 3);
    const Scene *scene = client_scene(watcher->client);
    ck_assert_uint_eq(scene->craft_count, 2);
    ck_assert_uint_eq(
        scene->crafts[1].generation,
        rig_world(rig)->generation[world_ship_body(rig_world(rig), guest_seat(newcomer))]);
    rig_destroy(rig);
}

TEST_MAIN(play_resumes_by_itself_after_five_seconds_of_outage,
          a_round_that_starts_in_an_outage_is_played_within_a_second_of_the_link,
          seat_score_and_ship_come_back_on_a_full_server,
          a_kept_seat_goes_to_no_other_key_until_the_grace_is_over,
          two_clients_with_one_key_both_play, a_restarted_server_is_found,
          a_stalled_client_recovers_and_delays_nobody, a_stalled_server_goes_on_without_a_burst,
          a_stall_of_the_server_shortens_no_round_trip, a_tumbling_ship_is_drawn_as_it_will_lie,
          clocks_that_are_one_percent_off_are_steered,
          matches_play_through_the_ticks_where_counters_wrap, a_reused_id_leaves_no_ghost)
