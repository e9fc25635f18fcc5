/* What one peer can cost in memory, and how peers share a link that is full. */
#include "protocol/transport/endpoint.h"
#include "tests/protocol/transport/couple.h"
#include "tests/support/suite.h"

static size_t enet_bytes; /* allocated so far, whether freed or not */

static void *count_and_allocate(size_t size)
{
    enet_bytes += size;
    return malloc(size);
}

/* A datagram of one command, as the sender's ENet would hand it down. */
static void send_command(End *sender, ENetProtocol command)
{
    Endpoint *endpoint = (Endpoint *)sender->transport;
    const EnetLabel label = endpoint->peers[sender->peer].framing.outgoing;
    uint8_t datagram[4 + sizeof command] = {0};
    big_endian_store(datagram, 2,
                     ENET_PROTOCOL_HEADER_FLAG_SENT_TIME |
                         (uint32_t)label.session << ENET_PROTOCOL_HEADER_SESSION_SHIFT |
                         label.peer);
    memcpy(datagram + 4, &command, sizeof command);
    const size_t size = 4 + enet_protocol_command_size(command.header.command) + 1;
    endpoint->hook.send(endpoint, sender->peer, (Bytes){datagram, size});
}

static ENetProtocol fragment(ENetProtocolCommand type, uint16_t number, uint32_t count)
{
    const uint16_t sequence = type == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ? number : 0;
    return (ENetProtocol){.sendFragment = {{(enet_uint8)type, 0, htons(sequence)},
                                           .startSequenceNumber = htons(number),
                                           .dataLength = htons(1),
                                           .fragmentCount = htonl(count),
                                           .totalLength = htonl(2)}};
}

static size_t cost_of_fragments(EncryptionPolicy encryption, bool to_server,
                                ENetProtocolCommand type, uint32_t count, uint16_t datagrams)
{
    enet_initialize_with_callbacks(ENET_VERSION, &(ENetCallbacks){count_and_allocate, free, abort});
    Couple couple = couple_create(1, PERFECT_LINK);
    couple_dial(&couple, network_dial(couple.line, encryption), 1);
    enet_bytes = 0;
    for (uint16_t i = 1; i <= datagrams; i++) {
        send_command(to_server ? &couple.client : &couple.server, fragment(type, i + 1, count));
        if (i % 200 == 0) {
            couple_run(&couple, 0.02);
        }
    }
    couple_free(&couple);
    return enet_bytes;
}

START_TEST(fragments_that_declare_a_million_more_cost_nothing)
{
    for (int i = 0; i < 8; i++) {
        ck_assert_uint_lt(cost_of_fragments(i & 1 ? ENCRYPTION_NEVER : ENCRYPTION_REQUIRED, i & 2,
                                            i & 4 ? ENET_PROTOCOL_COMMAND_SEND_FRAGMENT
                                                  : ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT,
                                            1 << 20, 1000),
                          2000);
    }
}

START_TEST(messages_that_wait_for_an_earlier_one_are_bounded)
{
    const size_t cost =
        cost_of_fragments(ENCRYPTION_REQUIRED, true, ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, 2, 20000);
    ck_assert_uint_gt(cost, 20000); /* so such fragments do reach ENet */
    ck_assert_uint_lt(cost, 128000);
}

START_TEST(the_longest_messages_arrive_in_datagrams_of_1200_bytes)
{
    static const uint8_t LONGEST[MAX_RELIABLE_SIZE];
    Couple couple = couple_create(1, PERFECT_LINK);
    couple_dial(&couple, network_dial(couple.line, ENCRYPTION_REQUIRED), 1);
    Transport *server = couple.server.transport;
    server->send(server, 0, DELIVERY_RELIABLE, (Bytes){LONGEST, MAX_RELIABLE_SIZE});
    server->send(server, 0, DELIVERY_UNRELIABLE, (Bytes){LONGEST, MAX_UNRELIABLE_SIZE});
    couple_run(&couple, 1);
    ck_assert_uint_eq(couple.client.heard.count, MAX_RELIABLE_SIZE + MAX_UNRELIABLE_SIZE);
    ck_assert_uint_le(couple.network->memory.largest_datagram + MAX_WRAPPING_SIZE, 1200);
    couple_free(&couple);
}

enum {
    CROWD = 256,
    FLUSHES = 300,
};

static uint32_t drain(Transport *transport)
{
    uint32_t messages = 0;
    for (PeerEvent event; transport->poll(transport, &event);) {
        messages += event.type == PEER_MESSAGE;
    }
    transport->flush(transport);
    return messages;
}

/* As a send buffer does: it takes three quarters of a crowd's datagrams, and loses the rest. */
static void overflow(void *context, const Datagram *datagram, Address to)
{
    (void)to;
    SimulatedNetwork *network = context;
    static uint32_t sent;
    if (datagram->bytes.size > 100) {
        network->server->outward.conditions.loss = sent++ % CROWD >= CROWD * 3 / 4;
    }
}

START_TEST(a_full_send_buffer_costs_every_peer_alike)
{
    SimulatedNetwork *network = network_create(1);
    Transport *server = network_listen(network, CROWD);
    Transport *clients[CROWD];
    uint32_t received[CROWD] = {0};
    for (uint32_t i = 0; i < CROWD; i++) {
        clients[i] = network_dial(network_add_line(network, PERFECT_LINK), ENCRYPTION_NEVER);
        clients[i]->dial(clients[i]);
    }
    for (int flush = -5; flush < FLUSHES; flush++) {
        network->memory.tap = flush >= 0 ? overflow : NULL;
        network->memory.tap_context = network;
        for (PeerId peer = 0; flush >= 0 && peer < CROWD; peer++) {
            server->send(server, peer, DELIVERY_UNRELIABLE, (Bytes){(uint8_t[100]){0}, 100});
        }
        drain(server);
        for (uint32_t i = 0; i < CROWD; i++) {
            received[i] += drain(clients[i]);
        }
    }
    for (uint32_t i = 0; i < CROWD; i++) {
        ck_assert_double_eq_tol((double)received[i] / FLUSHES, 0.75, 0.02);
        transport_destroy(clients[i]);
    }
    transport_destroy(server);
    network_destroy(network);
}

TEST_MAIN(fragments_that_declare_a_million_more_cost_nothing,
          messages_that_wait_for_an_earlier_one_are_bounded,
          the_longest_messages_arrive_in_datagrams_of_1200_bytes,
          a_full_send_buffer_costs_every_peer_alike)
