/* What a hub refuses, and what it lets any one party cost. All of it is on a simulated network. */
#include "tests/server/hub/town.h"
#include "tests/support/suite.h"

static Town *town;

/* One who writes their own datagrams. */
typedef struct {
    Socket *socket;
    HubMessage reply; /* the last; zeroed if there was none */
    uint32_t replies;
    size_t reply_bytes;
    Cookie cookie;
    uint8_t hub_key[NOISE_KEY_SIZE];
} Stranger;

static Stranger stranger_at(Address address)
{
    MemorySocket *line = memory_socket_open(&town->network, address);
    line->capacity = 4096;
    return (Stranger){.socket = &line->socket};
}

static void post(const Stranger *stranger, Bytes bytes)
{
    stranger->socket->send(stranger->socket, &(NetPath){.remote = HUB_ADDRESS}, bytes);
}

static void collect(Stranger *stranger)
{
    town_run(town, 0.001);
    memset(&stranger->reply, 0, sizeof stranger->reply);
    stranger->reply_bytes = 0;
    for (Datagram datagram; stranger->socket->receive(stranger->socket, &datagram);) {
        stranger->replies++;
        stranger->reply_bytes += datagram.bytes.size;
        hub_message_read(datagram.bytes, &stranger->reply);
    }
}

static void ask(Stranger *stranger, HubMessage request, const SealKey *seal)
{
    request.cookie = stranger->cookie;
    HubPacket packet = hub_message_write(&request);
    if (seal != NULL) {
        seal_add(&packet, seal);
    }
    post(stranger, hub_packet_bytes(&packet));
    collect(stranger);
}

static Stranger proved_stranger(Address address)
{
    Stranger stranger = stranger_at(address);
    ask(&stranger, (HubMessage){.kind = HUB_LIST}, NULL);
    ck_assert_int_eq(stranger.reply.kind, HUB_COOKIE);
    stranger.cookie = stranger.reply.cookie;
    memcpy(stranger.hub_key, stranger.reply.hub_key, NOISE_KEY_SIZE);
    return stranger;
}

static HubVerdict ask_for_relay(Stranger *stranger, const Home *host)
{
    ask(stranger, (HubMessage){HUB_CALL, .call = {host->status.invite.server, true}}, NULL);
    ck_assert_int_eq(stranger->reply.kind, HUB_ANSWER);
    ck_assert((stranger->reply.answer.ticket != 0) ==
              (stranger->reply.answer.verdict == HUB_GRANTED));
    return stranger->reply.answer.verdict;
}

static void post_relayed(const Stranger *stranger, uint64_t ticket)
{
    static const uint8_t SEALED[962] = {DATAGRAM_MARK, DATAGRAM_SEALED}; /* 1,000 on the wire */
    const HubPacket packet = relayed_write(ticket, (Bytes){SEALED, sizeof SEALED});
    post(stranger, hub_packet_bytes(&packet));
}

static Home *add_host(uint8_t number, uint16_t port)
{
    Home *host = town_add_host(town, town_address(number, port), DOOR_CONE, NULL);
    host->advert.is_public = true;
    town_run(town, 0.5);
    return host;
}

static Home *start(void)
{
    town_start_hub(town);
    return add_host(1, DEFAULT_PORT);
}

START_TEST(an_unproved_address_gets_no_more_than_it_sent_and_leaves_no_trace)
{
    town = town_create(1);
    const Home *host = start();
    Stranger stranger = stranger_at(town_address(66, 6));
    const Cookie anothers = proved_stranger(town_address(66, 7)).cookie;
    HubPacket packets[HUB_LOST + 1];
    for (HubKind kind = HUB_COOKIE; kind < HUB_RELAYED; kind++) {
        HubMessage message = {kind, .cookie = anothers};
        if (kind == HUB_CALL) {
            message.call.server = host->status.invite.server;
            message.call.wants_relay = true;
        }
        packets[kind] = hub_message_write(&message);
    }
    packets[HUB_RELAYED] =
        relayed_write(7, (Bytes){(uint8_t[]){DATAGRAM_MARK, DATAGRAM_SEALED}, 2});
    packets[HUB_LOST] = lost_write(7);
    for (HubKind kind = HUB_COOKIE; kind <= HUB_LOST; kind++) {
        for (size_t size = 0; size <= packets[kind].size; size++) {
            post(&stranger, (Bytes){packets[kind].bytes, size});
            collect(&stranger);
            ck_assert_uint_le(stranger.reply_bytes, size);
        }
    }
    ck_assert_uint_eq(stranger.replies, 4); /* three cookies, and a circuit that is lost */
    ck_assert_uint_eq(town->report.totals.calls + town->report.circuits, 0);
    ck_assert_uint_eq(host->sent_to.count, 1);
    town_destroy(town);
}

START_TEST(only_the_holder_of_a_key_registers_it_or_removes_it)
{
    town = town_create(1);
    Home *host = start();
    Stranger thief = proved_stranger(town_address(66, 6));
    const KeyPair own = key_pair_from_secret((uint8_t[NOISE_KEY_SIZE]){1, 2, 3});
    SealKey seal;
    ck_assert(seal_key_of_server(&own, thief.hub_key, &seal));
    HubMessage request = {HUB_REGISTER, .registration.advert.hub_place = "hub.test"};
    memcpy(request.registration.key, host->key.public_key, NOISE_KEY_SIZE);
    for (int i = 0; i < 4; i++) {
        request.registration.port = DEFAULT_PORT + i / 2;
        request.registration.leaving = i % 2;
        ask(&thief, request, &seal);
        ck_assert_uint_eq(thief.reply_bytes, 0);
        ck_assert_uint_eq(town->report.servers, 1);
    }
    const Home *guest = town_add_guest(town, town_address(2, 2), DOOR_CONE, &host->status.invite);
    town_run(town, 1);
    ck_assert_uint_eq(guest->end.connections, 1);

    request.registration.leaving = false;
    memcpy(request.registration.key, own.public_key, NOISE_KEY_SIZE);
    ask(&thief, request, &seal);
    ck_assert_uint_eq(town->report.servers, 2);
    town_destroy(town);
}

START_TEST(a_guest_refuses_a_server_with_another_key_whatever_the_hub_says)
{
    town = town_create(1);
    Home *host = start();
    const KeyPair other = key_pair_from_secret((uint8_t[NOISE_KEY_SIZE]){4, 5, 6});
    host->line->outward.conditions.loss = 1; /* it crashes, and another takes its address */
    home_close(host);
    town_add_host(town, host->socket.address, DOOR_OPEN, &other);
    const Home *guest = town_add_guest(town, town_address(2, 2), DOOR_CONE, &host->status.invite);
    town_run(town, 4);
    ck_assert_uint_eq(guest->end.connections, 0);
    assert_contains(guest->end.distrust.message, "posing");
    town_destroy(town);
}

START_TEST(the_relay_carries_only_encrypted_datagrams_between_a_circuits_ends)
{
    town = town_create(1);
    const Home *host = start();
    Stranger caller = proved_stranger(town_address(66, 6));
    Stranger neighbour = proved_stranger(town_address(66, 7));
    ck_assert_int_eq(ask_for_relay(&caller, host), HUB_GRANTED);
    const uint64_t ticket = caller.reply.answer.ticket;

    post_relayed(&neighbour, ticket);
    post_relayed(&caller, ticket ^ UINT64_C(1) << 40);
    post_relayed(&caller, ticket | UINT16_MAX);
    HubPacket plain =
        relayed_write(ticket, (Bytes){(uint8_t[]){DATAGRAM_MARK, DATAGRAM_SEALED}, 2});
    post(&caller, (Bytes){memcpy((uint8_t[1201]){0}, plain.bytes, plain.size), 1201});
    plain.bytes[RELAY_HEADER_SIZE] = 0x8F;
    post(&caller, hub_packet_bytes(&plain));
    town_run(town, 0.1);
    ck_assert_uint_eq(town->report.relay.datagrams, 0);
    ck_assert_uint_eq(town->report.totals.dropped, 5);

    post_relayed(&caller, ticket);
    town_run(town, 0.1);
    ck_assert_uint_eq(town->report.relay.bytes, 1000);
    town_destroy(town);
}

START_TEST(a_circuit_is_held_to_its_rate_and_the_relay_to_its_days_budget)
{
    town = town_create(1);
    town->def.relay.kbit_per_second = 80; /* 10 of those datagrams a second */
    town->def.relay.daily_bytes = 100000;
    Home *host = start();
    Stranger caller = proved_stranger(town_address(66, 6));
    ck_assert_int_eq(ask_for_relay(&caller, host), HUB_GRANTED);
    const uint64_t ticket = caller.reply.answer.ticket;
    for (int turn = 1; turn <= 9 * 60; turn++) {
        post_relayed(&caller, ticket);
        town_run(town, 0.001);
        if (turn == 4 * 60) { /* and 3 s of burst */
            ck_assert_double_eq_tol((double)town->report.relay.datagrams, 70, 1.5);
        }
    }
    ck_assert_uint_eq(town->report.relay.bytes, 100000);
    ck_assert_uint_eq(town->report.relay.over_quota, 9 * 60 - 100);
    ck_assert_int_eq(ask_for_relay(&caller, host), HUB_BUDGET_SPENT);

    town->network.now_s += 24 * 3600;
    town_run(town, 1);
    caller = proved_stranger(town_address(66, 8));
    ck_assert_int_eq(ask_for_relay(&caller, host), HUB_GRANTED);
    town_destroy(town);
}

START_TEST(no_address_takes_more_than_its_share_of_circuits)
{
    town = town_create(1);
    town->def.relay.circuits = 4;
    town->def.relay.share = 2;
    const Home *hosts[] = {start(), add_host(1, 7), add_host(2, 7), add_host(3, 7)};
    static const struct {
        uint8_t caller, host;
        HubVerdict verdict;
    } CALLS[] = {
        {50, 0, HUB_GRANTED},    {50, 1, HUB_GRANTED}, {50, 2, HUB_OVER_SHARE},
        {51, 0, HUB_OVER_SHARE}, {51, 2, HUB_GRANTED}, {52, 3, HUB_GRANTED},
        {53, 3, HUB_FULL},
    };
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        Stranger caller = proved_stranger(town_address(CALLS[i].caller, 100 + i));
        ck_assert_int_eq(ask_for_relay(&caller, hosts[CALLS[i].host]), CALLS[i].verdict);
        ck_assert_int_eq(ask_for_relay(&caller, hosts[CALLS[i].host]), CALLS[i].verdict);
    }
    town_run(town, 11);
    ck_assert_uint_eq(town->report.circuits, 0);
    town_destroy(town);
}

static bool bans_the_third(void *context, const uint8_t key[NOISE_KEY_SIZE], Address address)
{
    (void)key;
    return *(bool *)context && address_origin(address) == address_origin(town_address(3, 0));
}

START_TEST(a_server_is_told_why_it_is_refused_and_gets_in_when_there_is_room)
{
    bool banning = false;
    town = town_create(1);
    town->def.max_servers = 3;
    town->def.servers_per_address = 2;
    town->def.is_banned = bans_the_third;
    town->def.context = &banning;
    start();
    add_host(1, 2);
    ck_assert_int_eq(add_host(1, 3)->status.refusal, HUB_OVER_SHARE);
    const Home *third = add_host(3, 1);
    const Home *waiting = add_host(4, 1);
    ck_assert_int_eq(waiting->status.state, REGISTRAR_REFUSED);
    ck_assert_int_eq(waiting->status.refusal, HUB_FULL);

    banning = true;
    town_run(town, HEARTBEAT_S + 0.5);
    ck_assert_int_eq(third->status.state, REGISTRAR_REFUSED);
    ck_assert_int_eq(third->status.refusal, HUB_BANNED);
    ck_assert_int_eq(waiting->status.state, REGISTRAR_REGISTERED);
    Stranger caller = proved_stranger(town_address(3, 9));
    ck_assert_int_eq(ask_for_relay(&caller, waiting), HUB_BANNED);
    town_destroy(town);
}

static HubVerdict register_from(Address address, const KeyPair *key)
{
    Stranger server = proved_stranger(address);
    HubMessage request = {HUB_REGISTER,
                          .registration = {.port = DEFAULT_PORT, .advert.hub_place = "hub.test"}};
    memcpy(request.registration.key, key->public_key, NOISE_KEY_SIZE);
    SealKey seal;
    seal_key_of_server(key, server.hub_key, &seal);
    ask(&server, request, &seal);
    server.socket->destroy(server.socket);
    ck_assert_int_eq(server.reply.kind, HUB_REGISTERED);
    return server.reply.registered.verdict;
}

START_TEST(a_ban_on_one_of_a_servers_addresses_holds_at_the_other)
{
    bool banning = false;
    town = town_create(1);
    town->def.is_banned = bans_the_third;
    town->def.context = &banning;
    town_start_hub(town);
    const KeyPair key = key_pair_from_secret((uint8_t[NOISE_KEY_SIZE]){1, 2, 3});
    const Address six = {{0x20, 0x01, 0x0d, 0xb8, [15] = 3}, .port = DEFAULT_PORT};
    for (int beat = 0; beat < 8; beat++) {
        banning = beat > 0 && beat < 7;
        const HubVerdict expected = banning ? HUB_BANNED : HUB_GRANTED;
        ck_assert_int_eq(register_from(town_address(3, DEFAULT_PORT), &key), expected);
        ck_assert_int_eq(register_from(six, &key), expected);
        town_run(town, HEARTBEAT_S);
        ck_assert_uint_eq(town->report.servers, !banning);
    }
    town_destroy(town);
}

START_TEST(one_address_that_asks_too_often_shuts_out_no_other)
{
    town = town_create(1);
    const Home *host = start();
    Stranger pest = proved_stranger(town_address(66, 6));
    const HubPacket list = hub_message_write(&(HubMessage){HUB_LIST, .cookie = pest.cookie});
    for (int turn = 0; turn < 60; turn++) {
        for (int i = 0; i < 100; i++) {
            post(&pest, hub_packet_bytes(&list));
        }
        collect(&pest);
    }
    ck_assert_double_eq_tol(pest.replies, 512 + 200, 10);
    Stranger other = proved_stranger(town_address(67, 6));
    ck_assert_int_eq(ask_for_relay(&other, host), HUB_GRANTED);
    town_destroy(town);
}

static void expect_addresses(Address caller, const Home *host, const char *expected)
{
    Stranger stranger = proved_stranger(caller);
    ask(&stranger, (HubMessage){HUB_CALL, .call.server = host->status.invite.server}, NULL);
    char all[MAX_RESOLVED * ADDRESS_TEXT_SIZE] = "";
    for (uint32_t i = 0; i < stranger.reply.answer.addresses.count; i++) {
        all[strlen(all)] = ' ';
        address_text(stranger.reply.answer.addresses.items[i], all + strlen(all));
    }
    ck_assert_str_eq(all + 1, expected);
}

START_TEST(callers_get_proved_addresses_and_only_neighbours_get_private_ones)
{
    town = town_create(1);
    Home *host = start();
    host->advert.open_port = 27993;
    host->advert.local = (AddressList){
        {address_ipv4(0xC0A80105, 22), town_address(99, 53), address_ipv4(0x7F000001, 22)}, 3};
    const Home *beside_hub = town_add_host(town, address_ipv4(0x0A000007, 5), DOOR_OPEN, NULL);
    town_run(town, 1);
    expect_addresses(town_address(2, 1), host, "203.0.113.1:27993 203.0.113.1:27990");
    expect_addresses(town_address(1, 1), host,
                     "203.0.113.1:27993 203.0.113.1:27990 192.168.1.5:27990");
    expect_addresses(town_address(2, 2), beside_hub, "[::]:5");
    town_destroy(town);
}

TEST_MAIN(an_unproved_address_gets_no_more_than_it_sent_and_leaves_no_trace,
          only_the_holder_of_a_key_registers_it_or_removes_it,
          a_guest_refuses_a_server_with_another_key_whatever_the_hub_says,
          the_relay_carries_only_encrypted_datagrams_between_a_circuits_ends,
          a_circuit_is_held_to_its_rate_and_the_relay_to_its_days_budget,
          no_address_takes_more_than_its_share_of_circuits,
          a_server_is_told_why_it_is_refused_and_gets_in_when_there_is_room,
          a_ban_on_one_of_a_servers_addresses_holds_at_the_other,
          one_address_that_asks_too_often_shuts_out_no_other,
          callers_get_proved_addresses_and_only_neighbours_get_private_ones)
