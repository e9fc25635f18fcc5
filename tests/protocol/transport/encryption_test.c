/* What someone on the way can read, change or pass off. */
#include "tests/net/stock_enet.h"
#include "tests/protocol/transport/couple.h"
#include "tests/support/suite.h"

#define SECRET "the password is swordfish"
#define LINK ((LinkConditions){.delay_s = 0.02})

static void count_secrets(void *count, const Datagram *datagram, Address to)
{
    (void)to;
    for (size_t at = 0; at + strlen(SECRET) <= datagram->bytes.size; at++) {
        *(int *)count += memcmp(datagram->bytes.data + at, SECRET, strlen(SECRET)) == 0;
    }
}

static int secrets_overheard(EncryptionPolicy encryption)
{
    int count = 0;
    Couple couple = couple_create(1, LINK);
    couple.network->memory.tap = count_secrets;
    couple.network->memory.tap_context = &count;
    couple_dial(&couple, network_dial(couple.line, encryption), 1);
    end_say(&couple.client, DELIVERY_RELIABLE, SECRET);
    end_say(&couple.server, DELIVERY_UNRELIABLE, SECRET);
    couple_run(&couple, 1);
    ck_assert_mem_eq(couple.server.heard.items, SECRET, strlen(SECRET));
    ck_assert_mem_eq(couple.client.heard.items, SECRET, strlen(SECRET));
    couple_free(&couple);
    return count;
}

START_TEST(only_a_plain_connection_can_be_overheard)
{
    ck_assert_int_eq(secrets_overheard(ENCRYPTION_NEVER), 2);
    ck_assert_int_eq(secrets_overheard(ENCRYPTION_OPTIONAL), 0);
}

/* Just before each datagram come every cut of it, and a change to each of its bytes. It comes again
 * a moment later, and after seconds. */
static void meddle(void *context, const Datagram *datagram, Address to)
{
    MemoryNetwork *network = context;
    Datagram copy = *datagram;
    uint8_t bytes[MAX_DATAGRAM_SIZE];
    for (size_t i = 0; i < datagram->bytes.size; i++) {
        memcpy(bytes, datagram->bytes.data, datagram->bytes.size);
        bytes[i] ^= (uint8_t)(1U << random_below(&network->random, 8));
        copy.bytes = (Bytes){bytes, datagram->bytes.size};
        memory_network_deliver(network, &copy, to, network->now_s);
        copy.bytes = (Bytes){datagram->bytes.data, i};
        memory_network_deliver(network, &copy, to, network->now_s);
    }
    memory_network_deliver(network, datagram, to, network->now_s + 0.05);
    memory_network_deliver(network, datagram, to, network->now_s + 2);
}

START_TEST(altered_cut_and_replayed_datagrams_do_no_harm)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        Couple couple = couple_create(seed, PERFECT_LINK);
        couple.line->capacity = couple.network->server->capacity = UINT32_MAX;
        couple.network->memory.tap = meddle;
        couple.network->memory.tap_context = &couple.network->memory;
        couple_dial(&couple, network_dial(couple.line, ENCRYPTION_OPTIONAL), 2);
        End *ends[] = {&couple.server, &couple.client};
        for (int i = 0; i < 40; i++) {
            end_say(ends[i % 2], i % 4 < 2 ? DELIVERY_RELIABLE : DELIVERY_UNRELIABLE, "tick");
            couple_run(&couple, 0.1);
        }
        couple_run(&couple, 3);
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            const End *end = ends[i];
            ck_assert(end->encrypted && end->connections == 1 && end->disconnections == 0);
            ck_assert_uint_eq(end->heard.count, 20 * 4);
            for (uint32_t at = 0; at < end->heard.count; at += 4) {
                ck_assert_mem_eq(end->heard.items + at, "tick", 4);
            }
            ck_assert_uint_gt(end->transport->traffic(end->transport).datagrams_dropped, 1000);
        }
        couple_free(&couple);
    }
}

START_TEST(both_ends_have_one_hash_and_no_other_connection_has_it)
{
    Couple couple = couple_create(1, LINK);
    couple_dial(&couple, network_dial(couple.line, ENCRYPTION_REQUIRED), 1);
    const End first = couple.client;
    ck_assert_mem_eq(first.handshake_hash, couple.server.handshake_hash, NOISE_HASH_SIZE);
    couple_dial(&couple, couple.client.transport, 1);
    ck_assert_mem_eq(couple.client.handshake_hash, couple.server.handshake_hash, NOISE_HASH_SIZE);
    ck_assert_mem_ne(couple.client.handshake_hash, first.handshake_hash, NOISE_HASH_SIZE);
    couple_free(&couple);
}

static void assert_names_key(const Error *distrust, const KeyPair *key)
{
    char text[FINGERPRINT_TEXT_SIZE];
    fingerprint_text(fingerprint_of(key->public_key), text);
    assert_contains(distrust->message, text);
}

START_TEST(a_server_that_comes_back_with_another_key_is_refused)
{
    Couple couple = couple_create(1, LINK);
    couple_dial(&couple, network_dial(couple.line, ENCRYPTION_OPTIONAL), 1);
    const KeyPair before = couple.network->server_key;
    couple.network->server_key = server_key_generate();
    transport_destroy(couple.server.transport);
    couple.server = (End){.transport = network_listen(couple.network, 1)};
    couple_dial(&couple, couple.client.transport, 3);
    ck_assert_uint_eq(couple.server.connections, 0);
    ck_assert_int_eq(dialler_status(couple.client.transport).outcome, DIAL_WRONG_KEY);
    assert_names_key(&couple.client.distrust, &before);
    assert_names_key(&couple.client.distrust, &couple.network->server_key);
    couple_free(&couple);
}

static DialOutcome dial_a_released_server(EncryptionPolicy encryption, bool knows_a_key)
{
    Couple couple = couple_create(1, LINK);
    transport_destroy(couple.server.transport);
    couple.server.transport = stock_enet_create(&couple.network->server->socket, (Address){0});
    DialDef def = couple_dial_def(&couple, encryption);
    def.expected.bytes[0] = knows_a_key;
    couple_dial(&couple, dialler_create(&couple.line->socket, &def, &(Error){0}), 3);
    const DialOutcome outcome = dialler_status(couple.client.transport).outcome;
    ck_assert_uint_eq(couple.server.connections, outcome == DIAL_PLAIN);
    ck_assert_uint_eq(couple.client.connections, outcome == DIAL_PLAIN);
    ck_assert(!couple.client.encrypted);
    ck_assert((couple.client.distrust.message[0] == '\0') == (outcome == DIAL_PLAIN));
    couple_free(&couple);
    return outcome;
}

START_TEST(a_released_server_is_joined_only_if_no_key_is_expected)
{
    ck_assert_int_eq(dial_a_released_server(ENCRYPTION_OPTIONAL, false), DIAL_PLAIN);
    ck_assert_int_eq(dial_a_released_server(ENCRYPTION_OPTIONAL, true), DIAL_CANNOT_ENCRYPT);
    ck_assert_int_eq(dial_a_released_server(ENCRYPTION_REQUIRED, false), DIAL_CANNOT_ENCRYPT);
}

/* The line itself loses everything. */
static void pass_only_plain(void *context, const Datagram *datagram, Address to)
{
    MemoryNetwork *network = context;
    if (datagram->bytes.data[0] != DATAGRAM_MARK) {
        memory_network_deliver(network, datagram, to, network->now_s);
    }
}

START_TEST(blocking_the_handshake_brings_no_plain_connection)
{
    for (int willing = 0; willing < 2; willing++) {
        Couple couple = couple_create(1, PERFECT_LINK);
        couple.line->outward.conditions.loss = 1;
        couple.network->memory.tap = pass_only_plain;
        couple.network->memory.tap_context = &couple.network->memory;
        couple_dial(&couple,
                    network_dial(couple.line, willing ? ENCRYPTION_OPTIONAL : ENCRYPTION_NEVER), 5);
        ck_assert_uint_eq(couple.server.connections, !willing);
        ck_assert_uint_eq(couple.client.connections, !willing);
        couple_free(&couple);
    }
}

TEST_MAIN(only_a_plain_connection_can_be_overheard, altered_cut_and_replayed_datagrams_do_no_harm,
          both_ends_have_one_hash_and_no_other_connection_has_it,
          a_server_that_comes_back_with_another_key_is_refused,
          a_released_server_is_joined_only_if_no_key_is_expected,
          blocking_the_handshake_brings_no_plain_connection)
