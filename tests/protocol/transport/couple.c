#include "tests/protocol/transport/couple.h"

#include <string.h>

enum {
    PEER_CAPACITY = 4
};

Couple couple_create(uint64_t seed, LinkConditions link)
{
    SimulatedNetwork *network = network_create(seed);
    return (Couple){network, network_add_line(network, link),
                    .server.transport = network_listen(network, PEER_CAPACITY)};
}

static void end_free(End *end)
{
    if (end->transport != NULL) {
        transport_destroy(end->transport);
    }
    free(end->heard.items);
}

void couple_free(Couple *couple)
{
    end_free(&couple->server);
    end_free(&couple->client);
    network_destroy(couple->network);
}

static void note(End *end, const PeerEvent *event)
{
    switch (event->type) {
    case PEER_CONNECTED:
        end->peer = event->peer;
        end->address = event->address;
        end->relayed = event->relayed;
        end->connections++;
        end->encrypted = event->handshake_hash.size > 0;
        if (end->encrypted) {
            memcpy(end->handshake_hash, event->handshake_hash.data, NOISE_HASH_SIZE);
        }
        break;
    case PEER_MESSAGE:
        end->messages++;
        for (size_t i = 0; i < event->message.size; i++) {
            LIST_APPEND(end->heard, event->message.data[i]);
        }
        break;
    case PEER_DISCONNECTED:
        end->disconnections++;
        break;
    case PEER_DISTRUSTED:
        error_set(&end->distrust, "%s", (const char *)event->message.data);
        break;
    }
}

void end_take_turn(End *end)
{
    if (end->transport == NULL) {
        return;
    }
    for (PeerEvent event; end->transport->poll(end->transport, &event);) {
        note(end, &event);
    }
    end->transport->flush(end->transport);
}

void couple_run(Couple *couple, double duration_s)
{
    const double end_s = couple->network->memory.now_s + duration_s;
    while (couple->network->memory.now_s < end_s) {
        network_set_time(couple->network, couple->network->memory.now_s + 1.0 / 60);
        end_take_turn(&couple->server);
        end_take_turn(&couple->client);
    }
}

void couple_dial(Couple *couple, Transport *transport, double duration_s)
{
    couple->client.transport = transport;
    transport->dial(transport);
    couple_run(couple, duration_s);
}

DialDef couple_dial_def(const Couple *couple, EncryptionPolicy encryption)
{
    return (DialDef){{{couple->network->server->socket.address}, 1}, .encryption = encryption};
}

void end_say(End *end, Delivery delivery, const char *text)
{
    end->transport->send(end->transport, end->peer, delivery,
                         (Bytes){(const uint8_t *)text, strlen(text)});
}
