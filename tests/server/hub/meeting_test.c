/* Hosts and guests find each other through a hub. */
#include "protocol/hub/directory.h"
#include "tests/server/hub/town.h"
#include "tests/support/suite.h"

static Town *town;

static Home *open_town(uint64_t seed, Door door)
{
    town = town_create(seed);
    town_start_hub(town);
    Home *host = town_add_host(town, town_address(1, DEFAULT_PORT), door, NULL);
    town_run(town, 0.5);
    ck_assert_int_eq(host->status.state, REGISTRAR_REGISTERED);
    return host;
}

static Home *invite_guest(const Home *host, Door door, double wait_s)
{
    Home *guest = town_add_guest(town, town_address(100 + town->home_count, 5000), door,
                                 &host->status.invite);
    town_run(town, wait_s);
    return guest;
}

static void expect_conversation(Home *host, Home *guest)
{
    const uint32_t before = host->end.messages + guest->end.messages;
    end_say(&guest->end, DELIVERY_RELIABLE, "hello");
    town_run(town, 1);
    end_say(&host->end, DELIVERY_RELIABLE, "welcome");
    town_run(town, 1);
    ck_assert_uint_eq(host->end.messages + guest->end.messages, before + 2);
    ck_assert(guest->end.encrypted);
}

static void expect_explanation(const Home *guest, const char *part)
{
    Error error;
    ck_assert_uint_eq(guest->end.connections, 0);
    connector_explain(&guest->connector, &error);
    assert_contains(error.message, part);
    ck_assert_int_eq(error.message[strlen(error.message) - 1], '.');
}

START_TEST(the_relay_is_used_only_when_no_direct_way_is_open)
{
    for (Door hosts = DOOR_OPEN; hosts <= DOOR_HUB_ONLY; hosts++) {
        for (Door guests = DOOR_OPEN; guests <= DOOR_HUB_ONLY; guests++) {
            const bool walled = hosts == DOOR_HUB_ONLY || guests == DOOR_HUB_ONLY;
            Home *host = open_town(1, hosts);
            Home *guest = invite_guest(host, guests, 2.5);
            expect_conversation(host, guest);
            ck_assert(connector_is_relayed(&guest->connector) == walled);
            ck_assert_uint_eq(town->report.circuits, walled);
            ck_assert((town->report.relay.bytes > 0) == walled);
            ck_assert(host->end.relayed == walled);
            town_destroy(town);
        }
    }
}

START_TEST(guests_get_in_over_bad_links_and_no_datagram_is_too_long)
{
    static const uint8_t WELCOME[45000];
    for (uint64_t seed = 0; seed < 20; seed++) {
        Home *host = open_town(seed, seed % 2 == 0 ? DOOR_CONE : DOOR_HUB_ONLY);
        town->link = (LinkConditions){0.04, 0.015, .loss = 0.05, .duplication = 0.05};
        memory_socket_set_conditions(host->line, town->link);
        Home *guest = invite_guest(host, DOOR_CONE, 5);
        ck_assert_uint_eq(guest->end.connections, 1);
        end_say(&guest->end, DELIVERY_RELIABLE, "hello");
        town_run(town, 2);
        host->end.transport->send(host->end.transport, host->end.peer, DELIVERY_RELIABLE,
                                  (Bytes){WELCOME, sizeof WELCOME});
        town_run(town, 8);
        ck_assert_uint_eq(guest->end.heard.count, sizeof WELCOME);
        ck_assert_uint_le(town->network.largest_datagram, 1200);
        town_destroy(town);
    }
}

START_TEST(a_host_sees_a_relayed_guests_own_address)
{
    Home *host = open_town(1, DOOR_HUB_ONLY);
    Home *guest = invite_guest(host, DOOR_CONE, 2.5);
    expect_conversation(host, guest);
    ck_assert(address_equal(host->end.address, guest->socket.address));
    town_destroy(town);
}

START_TEST(a_restart_of_the_hub_ends_no_connection_and_spoils_no_invite)
{
    Home *host = open_town(1, DOOR_CONE);
    Home *direct = invite_guest(host, DOOR_CONE, 2.5);
    expect_conversation(host, direct);
    Home *relayed = invite_guest(host, DOOR_HUB_ONLY, 2.5);
    expect_conversation(host, relayed);
    const Invite invite = host->status.invite;

    town_stop_hub(town);
    end_say(&direct->end, DELIVERY_RELIABLE, "meanwhile");
    town_run(town, 2);
    ck_assert_uint_eq(host->end.messages, 3);
    town_start_hub(town);
    town_run(town, 2);
    expect_conversation(host, relayed);
    ck_assert_uint_eq(host->end.disconnections + relayed->end.disconnections, 0);

    town_stop_hub(town);
    town_run(town, 120);
    ck_assert_int_eq(host->status.state, REGISTRAR_UNANSWERED);
    ck_assert_uint_eq(direct->end.disconnections, 0);
    town_start_hub(town);
    town_run(town, HEARTBEAT_S + 0.5);
    ck_assert_int_eq(host->status.state, REGISTRAR_REGISTERED);
    Home *late = town_add_guest(town, town_address(9, 9), DOOR_CONE, &invite);
    town_run(town, 1);
    expect_conversation(host, late);
    town_destroy(town);
}

START_TEST(an_invite_follows_a_host_that_restarts_elsewhere_and_a_new_dial_goes_direct)
{
    Home *host = open_town(1, DOOR_HUB_ONLY);
    Home *guest = invite_guest(host, DOOR_CONE, 2.5);
    ck_assert(connector_is_relayed(&guest->connector));
    host->line->outward.conditions.loss = 1; /* a crash */
    home_close(host);
    Home *reborn = town_add_host(town, town_address(2, DEFAULT_PORT), DOOR_CONE, &host->key);
    town_run(town, 0.5);
    guest->end.transport->dial(guest->end.transport);
    town_run(town, 2.5);
    expect_conversation(reborn, guest);
    ck_assert(!connector_is_relayed(&guest->connector));
    town_run(town, 12);
    ck_assert_uint_eq(town->report.servers, 1);
    ck_assert_uint_eq(town->report.circuits, 0);
    town_destroy(town);
}

START_TEST(servers_that_share_a_key_have_an_invite_each)
{
    Home *first = open_town(1, DOOR_CONE);
    Home *second = town_add_host(town, town_address(1, DEFAULT_PORT + 1), DOOR_CONE, &first->key);
    town_run(town, 0.5);
    expect_conversation(second, invite_guest(second, DOOR_CONE, 1));
    expect_conversation(first, invite_guest(first, DOOR_CONE, 1));
    town_destroy(town);
}

START_TEST(an_invite_to_an_address_needs_no_hub_and_insists_on_its_key)
{
    Home *host = open_town(1, DOOR_OPEN);
    town_stop_hub(town);
    Invite invite = {"203.0.113.1", .server.fingerprint = fingerprint_of(host->key.public_key)};
    Home *guest = town_add_guest(town, town_address(2, 2), DOOR_CONE, &invite);
    town_run(town, 1);
    expect_conversation(host, guest);

    invite.server.fingerprint.bytes[15] ^= 1;
    const Home *misled = town_add_guest(town, town_address(3, 3), DOOR_CONE, &invite);
    town_run(town, 3);
    ck_assert_uint_eq(misled->end.connections, 0);
    assert_contains(misled->end.distrust.message, "posing");
    town_destroy(town);
}

START_TEST(a_server_is_forgotten_when_it_leaves_or_falls_silent)
{
    Home *leaver = open_town(1, DOOR_HUB_ONLY);
    Home *crasher = town_add_host(town, town_address(2, DEFAULT_PORT), DOOR_CONE, NULL);
    invite_guest(leaver, DOOR_CONE, 60);
    ck_assert_uint_eq(town->report.servers, 2);
    ck_assert_uint_eq(town->report.circuits, 1);
    crasher->line->outward.conditions.loss = 1;
    home_close(leaver);
    town_run(town, 0.2);
    ck_assert_uint_eq(town->report.servers, 1);
    ck_assert_uint_eq(town->report.circuits, 0);
    town_run(town, HUB_MEMORY_S);
    ck_assert_uint_eq(town->report.servers, 0);
    town_destroy(town);
}

START_TEST(a_failure_says_what_was_tried_and_what_the_host_can_do)
{
    Home *host = open_town(1, DOOR_HUB_ONLY);
    town_stop_hub(town);
    expect_explanation(invite_guest(host, DOOR_CONE, 5), "the hub at hub.test did not answer");

    town->def.relay.circuits = 0;
    town_start_hub(town);
    town_run(town, HEARTBEAT_S);
    const Home *walled = invite_guest(host, DOOR_CONE, 5);
    expect_explanation(walled, "directly (203.0.113.1:27990), hole punching, and the hub's relay "
                               "(it is turned off)");
    expect_explanation(walled, "--map-port), or forward UDP port 27990");

    home_close(host);
    expect_explanation(invite_guest(host, DOOR_CONE, 5), "knows no such match");
    town_destroy(town);
}

static const HubMatches *browse(Directory *directory, double duration_s)
{
    for (int turn = 0; turn < 60 * duration_s; turn++) {
        town_run(town, 0.001);
        directory_poll(directory);
        directory_ping(directory);
    }
    return directory_poll(directory);
}

static Bytes answer_query(void *context, Address from, Bytes datagram)
{
    (void)from, (void)datagram;
    static QueryPacket reply;
    reply = query_write_reply(&(Query){0}, &((Home *)context)->advert.info, NULL, 0);
    return (Bytes){reply.bytes, reply.size};
}

START_TEST(the_list_has_each_public_match_once_with_its_ping)
{
    open_town(1, DOOR_OPEN);
    town->link.delay_s = 0.1;
    for (uint8_t i = 0; i < 30; i++) {
        Home *host =
            town_add_host(town, town_address(10 + i, 7), i == 0 ? DOOR_OPEN : DOOR_CONE, NULL);
        host->advert.is_public = true;
        host->advert.info.people = i;
        memset(host->advert.info.name, 'n', NAME_SIZE - 1);
        memset(host->advert.info.mode, 'm', QUERY_WORD_SIZE - 1);
        memset(host->advert.info.rules, 'r', QUERY_WORD_SIZE - 1);
        memset(host->advert.info.ship_class, 'c', i);
        host->advert.info.max_cost = 100000U + i;
        host->advert.info.max_parts = 256;
        listener_set_responder(host->end.transport, answer_query, host);
    }
    town_run(town, 1);
    MemorySocket *line = memory_socket_open(&town->network, town_address(200, 1));
    memory_socket_set_conditions(line, (LinkConditions){.delay_s = 0.05});
    Directory *directory = directory_create(&line->socket, &(AddressList){{HUB_ADDRESS}, 1});
    const HubMatches *matches = browse(directory, 2);
    ck_assert_int_eq(directory_state(directory), DIRECTORY_LISTED);
    ck_assert_uint_eq(matches->count, 30);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < matches->count; i++) {
        const HubMatch *match = &matches->items[i];
        const ServerInfo *info = &match->entry.info;
        seen |= 1U << info->people;
        ck_assert_uint_eq(strspn(info->rules, "r"), QUERY_WORD_SIZE - 1);
        ck_assert_uint_eq(strspn(info->ship_class, "c"), info->people);
        ck_assert(info->max_cost == 100000 + info->people && info->max_parts == 256);
        ck_assert(match->measured == (match->entry.info.people == 0));
        ck_assert_double_eq_tol(match->round_trip_s, 0.33, 0.04); /* and a turn at each stop */
    }
    ck_assert_uint_eq(seen, (1U << 30) - 1);

    home_close(town->homes[5]);
    ck_assert_uint_eq(browse(directory, 7)->count, 29);
    town_stop_hub(town);
    browse(directory, 9);
    ck_assert_int_eq(directory_state(directory), DIRECTORY_UNANSWERED);
    directory_destroy(directory);
    town_destroy(town);
}

TEST_MAIN(the_relay_is_used_only_when_no_direct_way_is_open,
          guests_get_in_over_bad_links_and_no_datagram_is_too_long,
          a_host_sees_a_relayed_guests_own_address,
          a_restart_of_the_hub_ends_no_connection_and_spoils_no_invite,
          an_invite_follows_a_host_that_restarts_elsewhere_and_a_new_dial_goes_direct,
          servers_that_share_a_key_have_an_invite_each,
          an_invite_to_an_address_needs_no_hub_and_insists_on_its_key,
          a_server_is_forgotten_when_it_leaves_or_falls_silent,
          a_failure_says_what_was_tried_and_what_the_host_can_do,
          the_list_has_each_public_match_once_with_its_ping)
