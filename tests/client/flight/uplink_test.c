#include "client/flight/uplink.h"

#include <stdatomic.h>

#include "server/core/observer.h"
#include "shared/platform/loop/clock.h"
#include "tests/support/suite.h"

#define PATIENCE_S 30.0

static Host *listen_on_loopback(const ServerDef *def)
{
    Error error;
    Host *host = host_listen(def, "127.0.0.1", 0, &(OutreachDef){0}, NULL, &error);
    ck_assert_msg(host != NULL, "%s", error.message);
    return host;
}

static void run_frame(Uplink *uplink, double deadline_s)
{
    ck_assert_double_lt(clock_s(), deadline_s);
    uplink_update(uplink, clock_s(), TICK_SECONDS);
    uv_sleep(5);
}

static void await_state(Uplink *uplink, ClientState state)
{
    const double deadline_s = clock_s() + PATIENCE_S;
    while (client_status(uplink->client)->state != state) {
        run_frame(uplink, deadline_s);
    }
}

static void ignore_chapter(void *context)
{
    (void)context;
}

static void ignore_message(void *context, Bytes message)
{
    (void)context, (void)message;
}

static void take_most_of_a_tick(void *context, const TickInputs *inputs)
{
    (void)context, (void)inputs;
    uv_sleep(15);
}

static void note_overload(void *context, const char *event, const char *line, json_t *fields)
{
    (void)line, (void)fields;
    *(atomic_bool *)context |= strcmp(event, "overload") == 0;
}

START_TEST(match_hosted_from_the_desktop_sheds_load)
{
    atomic_bool overloaded = false;
    ServerDef def = server_default_def();
    def.log = note_overload;
    def.log_context = &overloaded;
    Host *host = listen_on_loopback(&def);
    Observer *burden = observer_create(
        host->server, &(ObserverDef){ignore_chapter, ignore_message, take_most_of_a_tick, NULL});
    Uplink uplink;
    Error error;
    ck_assert(uplink_host(&uplink, host, &def, NULL, &(ClientDef){.name = "Ada"}, &error));
    const double deadline_s = clock_s() + PATIENCE_S;
    while (!overloaded) {
        run_frame(&uplink, deadline_s);
    }

    host_thread_stop(uplink.thread);
    uplink.thread = NULL;
    ck_assert_uint_gt(server_statistics(host->server).shedding, 0);
    observer_destroy(burden);
    uplink_close(&uplink);
}

START_TEST(friends_are_told_when_the_host_leaves)
{
    const ServerDef def = server_default_def();
    Host *host = listen_on_loopback(&def);
    const DialDef dial = {.addresses = {{host->address}, 1}};
    Uplink hosting;
    Uplink guest;
    Error error;
    ck_assert(uplink_host(&hosting, host, &def, NULL, &(ClientDef){.name = "Ada"}, &error));
    ck_assert(uplink_dial(&guest, "", &dial, &(ClientDef){.name = "Grace"}, &error));
    await_state(&guest, CLIENT_PLAYING);

    uplink_close(&hosting);
    await_state(&guest, CLIENT_ENDED);
    ck_assert_int_eq(client_status(guest.client)->reason, REASON_SERVER_STOPPED);
    uplink_close(&guest);
}

START_TEST(the_host_bans_a_guest_from_chat_and_the_ban_is_kept)
{
    const ServerDef def = server_default_def();
    const FilePath folder = path_format("%s", scratch_folder());
    Host *host = listen_on_loopback(&def);
    const DialDef dial = {.addresses = {{host->address}, 1}};
    Uplink hosting;
    Uplink guest;
    Error error;
    ck_assert(uplink_host(&hosting, host, &def, &folder, &(ClientDef){.name = "Ada"}, &error));
    ck_assert(uplink_dial(&guest, "", &dial, &(ClientDef){.name = "Pest"}, &error));
    await_state(&guest, CLIENT_PLAYING);
    await_state(&hosting, CLIENT_PLAYING);

    client_send_chat(hosting.client, "/ban-address Pest");
    for (const double deadline_s = clock_s() + PATIENCE_S;
         client_status(guest.client)->reason != REASON_BANNED;) {
        run_frame(&hosting, deadline_s);
        run_frame(&guest, deadline_s);
    }
    ck_assert_int_eq(client_status(hosting.client)->state, CLIENT_PLAYING);
    uplink_close(&guest);
    uplink_close(&hosting);
    const FilePath path = path_format("%s/bans.ini", folder.text);
    AccessList bans = {0};
    ck_assert(access_list_load(&bans, &path, &error));
    ck_assert_uint_eq(bans.count, 2);
    access_list_free(&bans);
}

START_TEST(a_host_who_stops_the_match_does_not_wait_for_it_to_come_back)
{
    const ServerDef def = server_default_def();
    Uplink hosting;
    Error error;
    ck_assert(uplink_host(&hosting, listen_on_loopback(&def), &def, NULL,
                          &(ClientDef){.name = "Ada", .reconnect_s = 3600}, &error));
    await_state(&hosting, CLIENT_PLAYING);
    client_send_chat(hosting.client, "/stop");
    await_state(&hosting, CLIENT_ENDED);
    ck_assert_int_eq(client_status(hosting.client)->reason, REASON_LEFT);
    uplink_close(&hosting);
}

START_TEST(local_play_goes_by_the_frames_and_not_the_clock)
{
    const ServerDef def = server_default_def();
    Uplink uplink;
    uplink_play_locally(&uplink, &def, &(ClientDef){.name = "Ada"});
    uplink_update(&uplink, 0, 2);
    ck_assert_int_eq(client_status(uplink.client)->state, CLIENT_PLAYING);
    ck_assert_int_eq(client_status(uplink.client)->rank, RANK_ADMIN);
    const uint64_t tick = server_world(uplink.host->server)->tick;
    ck_assert_double_eq_tol((double)tick, 2 * TICKS_PER_SECOND, 1.5);

    uplink_update(&uplink, 100, 0);
    ck_assert_uint_eq(server_world(uplink.host->server)->tick, tick);
    uplink_close(&uplink);
}

TEST_MAIN(a_host_who_stops_the_match_does_not_wait_for_it_to_come_back,
          the_host_bans_a_guest_from_chat_and_the_ban_is_kept,
          match_hosted_from_the_desktop_sheds_load, friends_are_told_when_the_host_leaves,
          local_play_goes_by_the_frames_and_not_the_clock)
