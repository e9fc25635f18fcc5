#include "tests/net/twin.h"

#include <enet/enet.h>
#include <sodium.h>

#include "shared/base/memory.h"
#include "tests/net/samples.h"

enum {
    MOST_NOTES = 1 << 16, /* in a tick; reserved, so that listening in allocates nothing */
    BUFFER_SIZE = 4 << 20,
};

typedef struct {
    PeerId peer;
    Delivery delivery;
    size_t size;
} Note;

static struct {
    Transport original;
    ENetHost *server;
    ENetHost **clients;
    uint32_t peer_count;
    LIST_OF(Note) received, sent;
    bool flushed;
    size_t *sizes; /* per peer, of the datagram being made */
} twin;

/* Nearly all that clients send is inputs, which are unreliable. */
static bool poll_and_note(Transport *transport, PeerEvent *event)
{
    const bool happened = twin.original.poll(transport, event);
    if (happened && event->type == PEER_MESSAGE && twin.received.count < MOST_NOTES) {
        twin.received.items[twin.received.count++] =
            (Note){event->peer, DELIVERY_UNRELIABLE, event->message.size};
    }
    return happened;
}

static void send_and_note(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    twin.original.send(transport, peer, delivery, message);
    if (twin.sent.count < MOST_NOTES) {
        twin.sent.items[twin.sent.count++] = (Note){peer, delivery, message.size};
    }
}

static void flush_and_note(Transport *transport)
{
    twin.original.flush(transport);
    twin.flushed = true;
}

/* Sealing and opening cost the same. */
static void encrypt(size_t size)
{
    static uint8_t bytes[MAX_RELIABLE_SIZE + crypto_aead_chacha20poly1305_ietf_ABYTES];
    static const uint8_t KEY[crypto_aead_chacha20poly1305_ietf_KEYBYTES];
    crypto_aead_chacha20poly1305_ietf_encrypt(bytes, NULL, bytes,
                                              size < MAX_RELIABLE_SIZE ? size : MAX_RELIABLE_SIZE,
                                              NULL, 0, NULL, KEY, KEY);
}

static void drain(ENetHost *host)
{
    ENetEvent event;
    while (enet_host_check_events(host, &event) > 0 || enet_host_service(host, &event, 0) > 0) {
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            enet_packet_destroy(event.packet);
        }
    }
}

static ENetHost *create_host(uint32_t peer_count)
{
    ENetAddress loopback = {0};
    enet_address_set_host_ip(&loopback, "127.0.0.1");
    ENetHost *host = enet_host_create(&loopback, peer_count, 1, 0, 0);
    if (host == NULL) {
        abort();
    }
    host->mtu = MAX_DATAGRAM_SIZE;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, BUFFER_SIZE);
    return host;
}

void twin_start(Transport *transport, uint32_t peer_count)
{
    twin.original = *transport;
    transport->poll = poll_and_note;
    transport->send = send_and_note;
    transport->flush = flush_and_note;
    twin.sizes = memory_allocate(peer_count, sizeof *twin.sizes);
    LIST_RESERVE(twin.received, MOST_NOTES);
    LIST_RESERVE(twin.sent, MOST_NOTES);
    twin.peer_count = peer_count;
    twin.server = create_host(peer_count);
    twin.clients = memory_allocate(peer_count, sizeof(ENetHost *));
    for (uint32_t i = 0; i < peer_count; i++) {
        twin.clients[i] = create_host(1);
        enet_host_connect(twin.clients[i], &twin.server->address, 1, 0);
        while (twin.server->connectedPeers == i) {
            drain(twin.clients[i]);
            drain(twin.server);
        }
        enet_peer_throttle_configure(&twin.server->peers[i], ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    }
}

void twin_stop(void)
{
    for (uint32_t i = 0; i < twin.peer_count; i++) {
        enet_host_destroy(twin.clients[i]);
    }
    enet_host_destroy(twin.server);
    free(twin.clients);
    free(twin.sizes);
    free(twin.received.items);
    free(twin.sent.items);
}

static void send_like(ENetPeer *peer, Note note)
{
    static const uint8_t ZEROS[MAX_RELIABLE_SIZE];
    const enet_uint32 flags = note.delivery == DELIVERY_RELIABLE ? ENET_PACKET_FLAG_RELIABLE
                                                                 : ENET_PACKET_FLAG_UNSEQUENCED;
    if (enet_peer_send(peer, 0, enet_packet_create(ZEROS, note.size, flags)) < 0) {
        abort();
    }
}

static void send_all(void)
{
    for (uint32_t i = 0; i < twin.sent.count; i++) {
        const Note note = twin.sent.items[i];
        send_like(&twin.server->peers[note.peer % twin.peer_count], note);
        twin.sizes[note.peer % twin.peer_count] += note.size;
    }
    for (uint32_t i = 0; i < twin.peer_count; i++) {
        if (twin.sizes[i] > 0) {
            encrypt(twin.sizes[i]);
        }
        twin.sizes[i] = 0;
    }
    enet_host_flush(twin.server);
    twin.sent.count = 0;
    twin.flushed = false;
}

double twin_tick(void)
{
    for (uint32_t i = 0; i < twin.received.count; i++) {
        const Note note = twin.received.items[i];
        send_like(twin.clients[note.peer % twin.peer_count]->peers, note);
    }
    for (uint32_t i = 0; i < twin.peer_count; i++) {
        drain(twin.clients[i]);
    }
    const double start_s = cpu_seconds();
    drain(twin.server);
    for (uint32_t i = 0; i < twin.received.count; i++) {
        encrypt(twin.received.items[i].size);
    }
    twin.received.count = 0;
    if (twin.flushed) {
        send_all();
    }
    return cpu_seconds() - start_s;
}
