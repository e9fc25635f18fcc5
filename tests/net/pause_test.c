/* A paused world stands still, and nothing else does. */
#include "server/core/control.h"
#include "server/core/running.h"
#include "shared/game/state.h"
#include "tests/net/hearing.h"

static Rig *rig;

static void start(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 100;
    def.server.bots = 4;
    def.server.idle_s = 30;
    def.server.rules.damage = false;
    def.server.rules.round.time_limit_ticks = 60 * TICKS_PER_SECOND;
    rig = rig_create(&def);
}

static void pause_match(void)
{
    ck_assert(pause_begin(&server_running(rig->server)->pause, &(Error){""}));
    rig_run(rig, 1.5);
}

static void resume_match(void)
{
    ck_assert(pause_end(&server_running(rig->server)->pause, &(Error){""}));
    rig_run(rig, 5);
}

static Guest *add_old_pilot(void)
{
    return rig_add_client(rig, (ClientDef){.name = "Old", .newest_protocol = 1}, GOOD_LINK);
}

START_TEST(a_long_pause_costs_nobody_their_connection_their_seat_or_the_rounds_time)
{
    start();
    Recorder *recorder = record_match(rig);
    const Guest *resting = rig_add_client(rig, (ClientDef){.name = "Resting"}, POOR_LINK);
    const Guest *old = add_old_pilot();
    Guest *lost = rig_add_pilot(rig, GOOD_LINK);
    rig_add_spectator(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 3));
    pause_match();
    const uint64_t hash = world_hash(rig_world(rig));
    const SeatId kept = guest_seat(lost);
    guest_crash(lost);

    rig_run(rig, 2 * SEAT_GRACE_S);
    ck_assert_uint_eq(world_hash(rig_world(rig)), hash);
    ck_assert_uint_eq(rig_logged(rig, "is away"), 1);
    guest_start(lost);
    rig_run(rig, 2);
    ck_assert_uint_eq(guest_seat(lost), kept);
    assert_contains(take_words(old), "Paused");

    resume_match();
    ck_assert_uint_eq(rig_dropped(rig), 0);
    ck_assert(guest_seat(resting) != NO_SEAT && client_scene(lost->client)->own_ship != NULL);
    ck_assert(rig_world(rig)->round.number == 1 && rig_world(rig)->round.phase == ROUND_FIGHT);
    assert_recording_verifies(recorder);
    rig_destroy(rig);
}

START_TEST(one_who_joins_a_paused_match_sees_it_chats_and_flies_when_it_goes_on)
{
    start();
    const Guest *first = rig_add_pilot(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    pause_match();
    const Guest *late[] = {rig_add_pilot(rig, GOOD_LINK), add_old_pilot(),
                           rig_add_spectator(rig, GOOD_LINK)};
    rig_run(rig, 4);
    for (size_t i = 0; i < COUNT_OF(late); i++) {
        const Scene *scene = client_scene(late[i]->client);
        ck_assert_ptr_nonnull(scene);
        ck_assert(scene->craft_count == 4 && scene->asteroid_count == 100);
    }
    for (int i = 0; i < 12; i++) { /* more than a burst, so the limit's clock must be running */
        client_send_chat(late[0]->client, i < 11 ? "wait" : "ready now");
        rig_run(rig, 2);
    }
    assert_contains(take_words(first), "ready now");

    resume_match();
    ck_assert_uint_eq(rig_dropped(rig), 0);
    ck_assert(client_scene(late[0]->client)->own_ship && client_scene(late[1]->client)->own_ship);
    rig_destroy(rig);
}

typedef struct {
    const Guest *guest;
    double tick, least_step, greatest_step, correction;
} Smoothness;

static void watch_frame(void *context)
{
    Smoothness *watch = context;
    const double tick = client_scene(watch->guest->client)->tick;
    if (watch->tick > 0) {
        watch->least_step = scalar_min(watch->least_step, tick - watch->tick);
        watch->greatest_step = scalar_max(watch->greatest_step, tick - watch->tick);
    }
    watch->tick = tick;
    watch->correction =
        scalar_max(watch->correction, client_statistics(watch->guest->client).correction);
}

START_TEST(the_picture_neither_jumps_nor_goes_back_round_a_pause)
{
    const LinkConditions links[] = {GOOD_LINK, POOR_LINK};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        RigDef def = rig_default_def(MEDIUM_SIMULATED);
        def.server.asteroid_count = 0;
        rig = rig_create(&def);
        Guest *guests[] = {rig_add_client(rig, (ClientDef){0}, links[i]),
                           rig_add_spectator(rig, links[i])};
        ck_assert(rig_await_play(rig, 3));
        client_set_input(guests[0]->client, &(PilotInput){.move = {0, 0, -WISH_FULL}});
        rig_run(rig, 3);
        Smoothness watches[] = {{.guest = guests[0]}, {.guest = guests[1]}};
        guests[0]->after_frame = (Hook){watch_frame, &watches[0]};
        guests[1]->after_frame = (Hook){watch_frame, &watches[1]};

        pause_match();
        rig_run(rig, 5);
        const uint64_t tick = rig_world(rig)->tick;
        ck_assert(watches[0].tick == (double)tick && watches[1].tick == (double)tick);
        resume_match();
        for (size_t k = 0; k < COUNT_OF(watches); k++) {
            ck_assert_double_ge(watches[k].least_step, 0);
            ck_assert_double_lt(watches[k].greatest_step, 2.5); /* a frame is one tick */
            ck_assert_double_gt(watches[k].tick, (double)tick + 100);
        }
        ck_assert_double_lt(watches[0].correction, 0.05);
        rig_destroy(rig);
    }
}

START_TEST(pauses_at_any_moment_of_short_rounds_leave_every_client_playing)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 50;
    def.server.bots = 6;
    def.server.rules.round = (RoundRules){MODE_TEAMS, 30, 120, .results_ticks = 30};
    rig = rig_create(&def);
    Recorder *recorder = record_match(rig);
    Pause *pause = &server_running(rig->server)->pause;
    Random random = {7};
    for (int i = 0; i < 120; i++) {
        if (i % 12 == 0) {
            rig_add_pilot(rig, i % 24 == 0 ? BAD_LINK : GOOD_LINK);
        } else if (i % 12 == 6) {
            Client *client = rig->guests.items[random_below(&random, rig->guests.count)]->client;
            client_spectate(client);
            client_choose_team(client, TEAM_NONE);
        }
        (random_below(&random, 3) == 0 ? pause_begin : pause_end)(pause, &(Error){""});
        rig_run(rig, random_between(&random, 0, 3));
    }
    pause_end(pause, &(Error){""});
    rig_run(rig, 5);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    ck_assert_uint_gt(rig_world(rig)->round.number, 5);
    assert_recording_verifies(recorder);
    rig_destroy(rig);
}

START_TEST(designs_do_not_pile_up_in_an_endless_pause)
{
    start();
    const Guest *pest = rig_add_pilot(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    pause_match();
    const uint64_t tick = rig_world(rig)->tick;
    for (int i = 0; i < 600; i++) {
        client_send_design(pest->client, &rig->fighter);
        rig_run(rig, 2);
    }
    ck_assert_uint_eq(rig_world(rig)->tick, tick + 2);
    ck_assert(client_scene(pest->client)->tick == (double)tick + 2);
    rig_destroy(rig);
}

TEST_MAIN(a_long_pause_costs_nobody_their_connection_their_seat_or_the_rounds_time,
          one_who_joins_a_paused_match_sees_it_chats_and_flies_when_it_goes_on,
          the_picture_neither_jumps_nor_goes_back_round_a_pause,
          pauses_at_any_moment_of_short_rounds_leave_every_client_playing,
          designs_do_not_pile_up_in_an_endless_pause)
