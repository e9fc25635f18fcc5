#include "protocol/datagram/udp_socket.h"
#include "shared/platform/loop/loop.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

START_TEST(an_empty_server_that_dozes_keeps_its_pace_and_is_never_late)
{
    const RigDef def = rig_default_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    double now_s = 0;
    int wakings = 0;
    for (; now_s < 10; wakings++) {
        server_advance(rig->server, now_s);
        now_s = server_doze(rig->server) + 0.001;
    }
    const ServerStatistics statistics = server_statistics(rig->server);
    ck_assert_int_le(wakings, 101);
    ck_assert_double_eq_tol((double)statistics.ticks, 10 * TICKS_PER_SECOND, 6.5);
    ck_assert_uint_eq(statistics.late_ticks, 0);
    rig_destroy(rig);
}

START_TEST(a_bot_or_a_spectator_keeps_it_awake)
{
    for (uint32_t bots = 0; bots < 2; bots++) {
        RigDef def = rig_default_def(MEDIUM_SIMULATED);
        def.server.bots = bots;
        Rig *rig = rig_create(&def);
        rig_run(rig, 1);
        ck_assert_int_eq(server_doze(rig->server) > rig->next_tick_s, bots == 0);
        rig_add_spectator(rig, GOOD_LINK);
        rig_run(rig, 1);
        ck_assert_double_eq(server_doze(rig->server), rig->next_tick_s);
        rig_destroy(rig);
    }
}

typedef struct {
    Socket *socket;
    int wakings;
} Sleeper;

/* It asks to sleep for an hour, so only the datagram can end the test. */
static double sleep_on_own_datagram(void *context, double now_s, bool interrupted)
{
    Sleeper *sleeper = context;
    Socket *socket = sleeper->socket;
    ck_assert_int_eq(socket->receive(socket, &(Datagram){.bytes.size = 0}), sleeper->wakings > 0);
    if (++sleeper->wakings == 3 || interrupted) {
        return LOOP_DONE;
    }
    ck_assert(loop_wake_for(udp_socket_descriptor(socket)));
    socket->send(socket, &(NetPath){.remote = socket->address}, (Bytes){(const uint8_t *)"?", 1});
    return now_s + 3600;
}

START_TEST(a_datagram_wakes_the_loop)
{
    Sleeper sleeper = {.socket = udp_socket_open(address_ipv4(0x7F000001, 0), &(Error){""})};
    ck_assert_ptr_nonnull(sleeper.socket);
    loop_run(sleep_on_own_datagram, &sleeper);
    ck_assert_int_eq(sleeper.wakings, 3);
    sleeper.socket->destroy(sleeper.socket);
}

TEST_MAIN(a_datagram_wakes_the_loop, an_empty_server_that_dozes_keeps_its_pace_and_is_never_late,
          a_bot_or_a_spectator_keeps_it_awake)
