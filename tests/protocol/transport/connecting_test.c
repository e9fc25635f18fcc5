/* Handshakes over bad links and several paths, and what a stranger can get out of them. */
#include "tests/net/stock_enet.h"
#include "tests/protocol/transport/couple.h"
#include "tests/support/suite.h"

static Transport *client_of_kind(Couple *couple, bool released)
{
    return released
               ? stock_enet_create(&couple->line->socket, couple->network->server->socket.address)
               : network_dial(couple->line, ENCRYPTION_OPTIONAL);
}

typedef struct {
    Couple *couple;
    uint32_t losses; /* a bit for each of the first datagrams, whoever sends them */
} Script;

static void lose_by_script(void *context, const Datagram *datagram, Address to)
{
    (void)datagram;
    (void)to;
    Script *script = context;
    memory_socket_set_conditions(script->couple->line,
                                 (LinkConditions){.delay_s = 0.03, .loss = script->losses & 1});
    script->losses >>= 1;
}

START_TEST(whichever_first_datagrams_are_lost_there_is_one_connection)
{
    for (uint32_t trial = 0; trial < 2 << 6; trial++) {
        const bool released = trial & 1;
        if (released && (trial >> 1 & 31) == 31) {
            continue; /* ENet's sixth CONNECT comes after 15 s; the game dials again before then */
        }
        Couple couple = couple_create(trial, PERFECT_LINK);
        Script script = {&couple, trial >> 1};
        couple.network->memory.tap = lose_by_script;
        couple.network->memory.tap_context = &script;
        couple_dial(&couple, client_of_kind(&couple, released), released ? 40 : 3);
        end_say(&couple.client, DELIVERY_RELIABLE, "hello");
        end_say(&couple.server, DELIVERY_RELIABLE, "welcome");
        couple_run(&couple, 1);
        ck_assert_msg(couple.server.connections == 1 && couple.client.connections == 1 &&
                          couple.server.messages == 1 && couple.client.messages == 1,
                      "trial %u", trial);
        ck_assert(couple.server.encrypted == !released);
        couple_free(&couple);
    }
}

START_TEST(of_two_addresses_the_one_that_answers_is_kept)
{
    const Address ipv6 = {{0x20, 0x01, 0x0D, 0xB8, [15] = 1}, .port = DEFAULT_PORT};
    const AddressList both = {{ipv6, address_ipv4(0xC0000201, DEFAULT_PORT)}, 2};
    for (uint32_t i = 0; i < both.count; i++) {
        Couple couple = couple_create(1, PERFECT_LINK);
        couple.network->server->socket.address = both.items[i];
        const DialDef def = {.addresses = both};
        couple_dial(&couple, dialler_create(&couple.line->socket, &def, &(Error){0}), 0.1);
        ck_assert_uint_eq(couple.server.connections, 1);
        ck_assert(
            address_equal(dialler_status(couple.client.transport).path.remote, both.items[i]));
        couple_free(&couple);
    }
}

typedef struct {
    MemoryNetwork *network;
    Address server;
    size_t sizes[4096]; /* of the request that was forged from each port */
    uint16_t forged;
    uint32_t replies;
} Forger;

enum {
    VICTIM_HOST = 0x0A000063
};

/* Copies of the real client's datagrams, whole, cut and altered, claim to come from the victim. */
static void forge(void *context, const Datagram *datagram, Address to)
{
    Forger *forger = context;
    if (address_ipv4_host(to) == VICTIM_HOST) {
        ck_assert_uint_le(datagram->bytes.size, forger->sizes[to.port]);
        forger->sizes[to.port] -= datagram->bytes.size;
        forger->replies++;
    }
    for (size_t size = 1; address_equal(to, forger->server) && size <= datagram->bytes.size &&
                          forger->forged < COUNT_OF(forger->sizes);
         size++) {
        uint8_t bytes[MAX_DATAGRAM_SIZE];
        memcpy(bytes, datagram->bytes.data, datagram->bytes.size);
        const Bytes forms[] = {{datagram->bytes.data, size}, {bytes, datagram->bytes.size}};
        bytes[size - 1] ^= (uint8_t)random_next(&forger->network->random);
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            forger->sizes[forger->forged] = forms[i].size;
            const Datagram forgery = {{.remote = address_ipv4(VICTIM_HOST, forger->forged++)},
                                      forms[i]};
            memory_network_deliver(forger->network, &forgery, to, forger->network->now_s);
        }
    }
}

START_TEST(an_unproved_address_is_sent_no_more_than_came_from_it)
{
    for (int released = 0; released < 2; released++) {
        Couple couple = couple_create(1, PERFECT_LINK);
        Forger forger = {&couple.network->memory, .server = couple.network->server->socket.address};
        couple.network->memory.tap = forge;
        couple.network->memory.tap_context = &forger;
        couple_dial(&couple, client_of_kind(&couple, released), 30);
        ck_assert_uint_gt(forger.replies, 20);
        ck_assert_uint_eq(couple.server.connections, 1);
        couple_free(&couple);
    }
}

TEST_MAIN(whichever_first_datagrams_are_lost_there_is_one_connection,
          of_two_addresses_the_one_that_answers_is_kept,
          an_unproved_address_is_sent_no_more_than_came_from_it)
