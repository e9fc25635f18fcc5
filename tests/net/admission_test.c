/* Who gets in: through a flood, in the clear, and by way of another server. */
#include "protocol/versions/protocol.h"
#include "server/core/control.h"
#include "tests/net/flood.h"
#include "tests/support/suite.h"

static RigDef small_def(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 10;
    return def;
}

static void join_through(FloodKind kind, bool released)
{
    const RigDef def = small_def();
    Rig *rig = rig_create(&def);
    Flood flood;
    flood_open(&flood, rig, kind, 1000);
    rig->before_tick = (Hook){flood_advance, &flood};
    rig_run(rig, 0.5);
    rig->wiring.released = released;
    for (int i = 0; i < 20; i++) {
        Guest *guest = rig_add_pilot(rig, (LinkConditions){.delay_s = 0.075});
        if (released && kind == FLOOD_SILENCE) { /* only its address tells it from the flood */
            guest->line.socket->socket.address = address_ipv4(0x0A000100 + (uint32_t)i, 1);
        }
    }
    ck_assert_msg(rig_await_play(rig, 1.2), "flood %d, released %d", kind, released);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    ck_assert_uint_gt(flood.answered, 1000);
    const Traffic traffic = rig->wiring.server->traffic(rig->wiring.server);
    ck_assert_uint_ge(traffic.handshakes_begun, flood.begun + 20);
    flood_close(&flood);
    rig_destroy(rig);
}

START_TEST(players_join_through_a_thousand_unfinished_handshakes_a_second)
{
    for (FloodKind kind = 0; kind < FLOOD_KIND_COUNT; kind++) {
        join_through(kind, false);
        join_through(kind, true);
    }
}

START_TEST(a_flood_is_logged_once_a_minute_and_a_crowd_is_none)
{
    const RigDef def = small_def();
    Rig *rig = rig_create(&def);
    for (int i = 0; i < 32; i++) {
        rig_add_spectator(rig, BAD_LINK);
    }
    rig_run(rig, 6);
    ck_assert_uint_eq(rig_logged(rig, "a flood"), 0);
    Flood flood;
    flood_open(&flood, rig, FLOOD_CONNECTS, 200);
    rig->before_tick = (Hook){flood_advance, &flood};
    rig_run(rig, 15);
    ck_assert_uint_eq(rig_logged(rig, "a flood"), 1);
    flood_close(&flood);
    rig_destroy(rig);
}

START_TEST(all_of_a_crowd_that_is_too_large_are_told_so)
{
    RigDef def = small_def();
    def.server.max_players = 4;
    Rig *rig = rig_create(&def);
    for (int i = 0; i < 40; i++) {
        rig_add_pilot(rig, GOOD_LINK);
    }
    rig_run(rig, 5);
    uint32_t playing = 0;
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        const ClientStatus *status = client_status(rig->guests.items[i]->client);
        playing += status->state == CLIENT_PLAYING;
        ck_assert(status->state == CLIENT_PLAYING || status->reason == REASON_FULL ||
                  status->reason == REASON_TOO_OFTEN);
    }
    ck_assert_uint_eq(playing, 4);
    rig_destroy(rig);
}

/* From 2001:db8:0:NETWORK::HOST. */
static Reason guess_from(Rig *rig, uint8_t network, uint8_t host)
{
    Guest *guest = rig_add_client(rig, (ClientDef){.password = "wrong"}, PERFECT_LINK);
    guest->line.socket->socket.address =
        (Address){{0x20, 0x01, 0x0D, 0xB8, [7] = network, [15] = host}, .port = 1};
    rig_run(rig, 0.15);
    return client_status(guest->client)->reason;
}

START_TEST(the_addresses_of_one_ipv6_network_share_their_guesses)
{
    RigDef def = small_def();
    def.server.password = "right";
    Rig *rig = rig_create(&def);
    for (uint8_t host = 1; host <= 10; host++) {
        ck_assert_int_eq(guess_from(rig, 1, host), REASON_BAD_PASSWORD);
    }
    ck_assert_int_eq(guess_from(rig, 1, 11), REASON_TOO_OFTEN);
    ck_assert_int_eq(guess_from(rig, 2, 1), REASON_BAD_PASSWORD);
    rig_destroy(rig);
}

START_TEST(a_released_client_is_shown_as_plain_or_told_why_it_cannot_join)
{
    for (int required = 0; required < 2; required++) {
        RigDef def = small_def();
        def.server.requires_encryption = required;
        Rig *rig = rig_create(&def);
        rig_add_client(rig, (ClientDef){.name = "New"}, GOOD_LINK);
        rig_run(rig, 1);
        rig->wiring.released = true;
        const Guest *old = rig_add_client(rig, (ClientDef){.name = "Old"}, GOOD_LINK);
        rig_run(rig, 1);
        PlayerList players = {0};
        server_list_players(rig->server, &players);
        ck_assert(players.items[0].encrypted);
        ck_assert_uint_eq(rig_logged(rig, "is not encrypted"), !required);
        if (required) {
            ck_assert_uint_eq(players.count, 1);
            assert_contains(client_status(old->client)->reason_text, "requires encryption");
        } else {
            ck_assert(players.count == 2 && !players.items[1].encrypted);
        }
        free(players.items);
        rig_destroy(rig);
    }
}

/* A server that passes messages between its one visitor and the rig's server. */
typedef struct {
    Guest *outward; /* its connection to the rig's server */
    SimulatedNetwork *network;
    Transport *inward;
    Transport *visitors_transport;
    Client *visitor;
    bool visited, dialled;
} Middleman;

static void pass_on(Middleman *middleman, Transport *from, Transport *to)
{
    for (PeerEvent event; from->poll(from, &event);) {
        middleman->visited |= from == middleman->inward;
        if (event.type == PEER_MESSAGE) {
            to->send(to, 0, DELIVERY_RELIABLE, event.message);
        }
    }
    from->flush(from);
}

static void mediate(void *context)
{
    Middleman *middleman = context;
    Transport *outward = middleman->outward->line.transport;
    const double now_s = middleman->outward->rig->now_s;
    network_set_time(middleman->network, now_s);
    client_update(middleman->visitor, now_s);
    pass_on(middleman, middleman->inward, outward);
    if (middleman->visited && !middleman->dialled) {
        outward->dial(outward);
        middleman->dialled = true;
    }
    pass_on(middleman, outward, middleman->inward);
}

static ClientStatus visit_by_middleman(Rig *rig, const ClientDef *def, bool plain_in,
                                       bool plain_out)
{
    rig->wiring.released = plain_out;
    Middleman middleman = {rig_add_guest(rig, PERFECT_LINK),
                           .network = network_create(~rig->def.server.seed)};
    middleman.inward = network_listen(middleman.network, 1);
    middleman.visitors_transport = network_dial(network_add_line(middleman.network, PERFECT_LINK),
                                                plain_in ? ENCRYPTION_NEVER : ENCRYPTION_REQUIRED);
    middleman.visitor = client_create(def, middleman.visitors_transport);
    middleman.outward->after_frame = (Hook){mediate, &middleman};
    rig_run(rig, 3);
    middleman.outward->after_frame = (Hook){0};
    const ClientStatus status = *client_status(middleman.visitor);
    client_destroy(middleman.visitor);
    transport_destroy(middleman.visitors_transport);
    transport_destroy(middleman.inward);
    network_destroy(middleman.network);
    return status;
}

START_TEST(a_proof_that_is_passed_on_is_no_good)
{
    const RigDef def = small_def();
    Rig *rig = rig_create(&def);
    const ClientDef today = {0};
    const ClientDef released = {.newest_protocol = OLDEST_PROTOCOL};
    ck_assert_int_eq(visit_by_middleman(rig, &today, false, false).reason, REASON_BAD_PROOF);
    ck_assert_int_eq(visit_by_middleman(rig, &today, false, true).reason, REASON_BAD_PROOF);
    ck_assert_int_eq(visit_by_middleman(rig, &today, true, false).reason, REASON_BAD_PROOF);
    ck_assert_int_eq(visit_by_middleman(rig, &released, true, false).reason, REASON_BAD_PROOF);
    assert_contains(visit_by_middleman(rig, &today, true, true).reason_text, "can encrypt");
    ck_assert_uint_eq(rig_logged(rig, "joined"), 0);
    rig_destroy(rig);
}

/* A released client signs a nonce and nothing else, so its proof can be passed on in the clear. */
START_TEST(a_plain_proof_takes_over_no_encrypted_players_seat)
{
    const RigDef def = small_def();
    Rig *rig = rig_create(&def);
    Guest *owner = rig_add_pilot(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    const SeatId seat = guest_seat(owner);
    guest_crash(owner);
    const ClientDef same_key = {.identity = &owner->identity, .newest_protocol = OLDEST_PROTOCOL};
    const ClientStatus status = visit_by_middleman(rig, &same_key, true, true);
    ck_assert_int_eq(status.state, CLIENT_PLAYING);
    ck_assert_uint_ne(status.seat, seat);
    rig_destroy(rig);
}

TEST_MAIN(players_join_through_a_thousand_unfinished_handshakes_a_second,
          a_flood_is_logged_once_a_minute_and_a_crowd_is_none,
          all_of_a_crowd_that_is_too_large_are_told_so,
          the_addresses_of_one_ipv6_network_share_their_guesses,
          a_released_client_is_shown_as_plain_or_told_why_it_cannot_join,
          a_proof_that_is_passed_on_is_no_good, a_plain_proof_takes_over_no_encrypted_players_seat)
