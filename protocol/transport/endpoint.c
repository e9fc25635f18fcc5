#include "protocol/transport/endpoint.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "protocol/transport/enet_peer.h"
#include "protocol/transport/eviction.h"

#define OUTAGE_S 0.4 /* of silence; a peer that plays sends 30 times a second or more */

enum {
    SEALED_HEADER_SIZE = 2,
    HELD_PER_PEER = 8,                        /* room made ahead */
    MAX_WAITING_SIZE = 4 * MAX_RELIABLE_SIZE, /* bytes received and not yet delivered, per peer */
    MAX_DATAGRAMS_PER_ROUND = 4096,           /* so that a flood cannot hold up a tick */

    PATIENCE_MS = 20000, /* the cores have shorter time-outs of their own */
    CLOSING_PATIENCE_MS = 4000,
};

_Static_assert(SEALING_OVERHEAD == SEALED_HEADER_SIZE + CIPHER_OVERHEAD, "");
_Static_assert((int)MAX_RECEIVED_SIZE == (int)ENET_PROTOCOL_MAXIMUM_MTU, "");

static Endpoint *endpoint_of(Transport *transport)
{
    return (Endpoint *)transport;
}

static bool is_live(const Endpoint *endpoint, PeerId peer)
{
    return endpoint->host->peers[peer].state != ENET_PEER_STATE_DISCONNECTED &&
           endpoint->host->peers[peer].state != ENET_PEER_STATE_ZOMBIE;
}

static void enter(Endpoint *endpoint)
{
    endpoint->now_s = socket_now(endpoint->socket);
    enet_hook_enter(&endpoint->hook, endpoint->now_s);
}

static void leave(Endpoint *endpoint)
{
    enet_hook_leave();
    outbox_send(&endpoint->outbox);
}

/* Between ENet and the socket. */

static void take_from_enet(void *context, uint32_t peer, Bytes datagram)
{
    Endpoint *endpoint = context;
    Framing *framing = &endpoint->peers[peer].framing;
    const NetPath *path = &endpoint->paths.slots[peer].path;
    assert(datagram.size <= ENET_MTU);
    if (!framing->encrypted) {
        outbox_put(&endpoint->outbox, path, datagram);
        return;
    }
    Outgoing *sealed = outbox_add(&endpoint->outbox, path);
    sealed->bytes[0] = DATAGRAM_MARK;
    sealed->bytes[1] = DATAGRAM_SEALED;
    sealed->size = datagram.size + SEALING_OVERHEAD;
    if (!cipher_seal(&framing->noise.cipher, datagram, sealed->bytes + SEALED_HEADER_SIZE)) {
        endpoint->outbox.count--; /* the connection falls silent, and the client makes a new one */
    }
}

Bytes datagram_unseal(Bytes datagram, Cipher *cipher, uint8_t *plain)
{
    const bool sound = datagram_is(datagram, DATAGRAM_SEALED) &&
                       cipher_open(cipher, bytes_from(datagram, SEALED_HEADER_SIZE), plain);
    return (Bytes){plain, sound ? datagram.size - SEALING_OVERHEAD : 0};
}

static PeerId find(const Endpoint *endpoint, const NetPath *path, bool encrypted, EnetLabel label)
{
    PeerId peer = path_index_first(&endpoint->paths, path);
    for (; peer != NO_SLOT; peer = path_index_next(&endpoint->paths, peer)) {
        const Framing *framing = &endpoint->peers[peer].framing;
        if (is_live(endpoint, peer) && framing->encrypted == encrypted &&
            enet_label_equal(framing->incoming, label)) {
            break;
        }
    }
    return peer;
}

PeerId endpoint_find_plain(const Endpoint *endpoint, const NetPath *path, EnetLabel label)
{
    return find(endpoint, path, false, label);
}

static PeerId find_encrypted(const Endpoint *endpoint, const NetPath *path)
{
    return find(endpoint, path, true, (EnetLabel){0});
}

/* Whose datagram it is, or NO_SLOT; and ENet's bytes within it. */
static PeerId identify(Endpoint *endpoint, const Datagram *datagram, uint8_t *room, Bytes *inner)
{
    EnetLabel label;
    *inner = datagram->bytes;
    if (enet_read_label(datagram->bytes, &label)) {
        return endpoint_find_plain(endpoint, &datagram->path, label);
    }
    const PeerId peer = find_encrypted(endpoint, &datagram->path);
    if (peer == NO_SLOT) {
        return NO_SLOT;
    }
    *inner = datagram_unseal(datagram->bytes, &endpoint->peers[peer].framing.noise.cipher, room);
    return inner->size > 0 ? peer : NO_SLOT;
}

/* Returns the size of what ENet may see of it. */
static size_t admit(Endpoint *endpoint, const Datagram *datagram, PeerId *peer, uint8_t *buffer)
{
    uint8_t room[MAX_RECEIVED_SIZE];
    Bytes inner;
    *peer = identify(endpoint, datagram, room, &inner);
    if (*peer == NO_SLOT) {
        const StrangerOutcome outcome = endpoint->hear_stranger(endpoint, datagram);
        endpoint->traffic.datagrams_dropped += outcome == STRANGER_DROPPED;
        *peer =
            outcome == STRANGER_CONNECTED ? identify(endpoint, datagram, room, &inner) : NO_SLOT;
    }
    if (*peer == NO_SLOT) {
        return 0;
    }
    ENetPeer *sender = &endpoint->host->peers[*peer];
    if (endpoint->now_s - endpoint->peers[*peer].heard_s > OUTAGE_S) {
        enet_peer_resend_now(sender);
    }
    endpoint->peers[*peer].heard_s = endpoint->now_s;
    const uint16_t delivered =
        sender->channelCount > 0 ? sender->channels[0].incomingReliableSequenceNumber : 0;
    return enet_screen(inner, (EnetLabel){.peer = (uint16_t)*peer}, delivered, buffer);
}

static size_t give_to_enet(void *context, uint32_t *peer, uint8_t *buffer)
{
    Endpoint *endpoint = context;
    Datagram datagram;
    while (endpoint->datagrams_read++ < MAX_DATAGRAMS_PER_ROUND &&
           endpoint->socket->receive(endpoint->socket, &datagram)) {
        endpoint->traffic.bytes_received +=
            datagram.bytes.size + net_path_header_size(&datagram.path);
        const size_t size = admit(endpoint, &datagram, peer, buffer);
        if (size > 0) {
            return size;
        }
    }
    endpoint->dry = true;
    return 0;
}

/* Connections. */

/* ENet refuses those for a connection that has ended. */
static void release_held(Endpoint *endpoint)
{
    for (uint32_t i = 0; i < endpoint->held.count; i++) {
        const HeldPacket held = endpoint->held.items[i];
        if (enet_peer_send(&endpoint->host->peers[held.peer], 0, held.packet) < 0) {
            enet_packet_destroy(held.packet);
        }
    }
    endpoint->held.count = 0;
}

static void drop(Endpoint *endpoint, PeerId peer)
{
    if (endpoint->peers[peer].open) {
        LIST_APPEND(endpoint->news, (PeerEvent){.type = PEER_DISCONNECTED, .peer = peer});
    }
    endpoint->peers[peer].open = false;
    enet_peer_reset(&endpoint->host->peers[peer]);
}

static bool make_room(Endpoint *endpoint, uint8_t group)
{
    const PeerId slot = endpoint->no_room[group] ? NO_SLOT : eviction_choose(endpoint, group);
    endpoint->no_room[group] = slot == NO_SLOT;
    if (slot != NO_SLOT) {
        drop(endpoint, slot);
    }
    return slot != NO_SLOT;
}

bool endpoint_connect(Endpoint *endpoint, const NetPath *path, const Framing *framing)
{
    const PeerId earlier = framing->encrypted ? find_encrypted(endpoint, path) : NO_SLOT;
    if (earlier != NO_SLOT) {
        drop(endpoint, earlier);
    }
    const uint8_t group = eviction_group(path, framing->encrypted);
    const bool has_room = make_room(endpoint, group);
    release_held(endpoint); /* so that none goes to the next in its peer's slot */
    ENetPeer *opened = has_room ? enet_peer_open(endpoint->host, framing->outgoing) : NULL;
    if (opened == NULL) {
        return false;
    }
    enet_peer_set_patience(opened, PATIENCE_MS);
    const PeerId peer = opened->incomingPeerID;
    endpoint->peers[peer] = (EndpointPeer){*framing, .open = true, .group = group,
                                           .opened_s = endpoint->now_s, .heard_s = endpoint->now_s};
    path_index_set(&endpoint->paths, peer, path);
    endpoint->traffic.connections_opened++;
    const Bytes hash = {endpoint->peers[peer].framing.noise.hash,
                        framing->encrypted ? NOISE_HASH_SIZE : 0};
    LIST_APPEND(endpoint->news, (PeerEvent){PEER_CONNECTED, peer, .address = path->remote,
                                            .relayed = path->circuit != 0, hash});
    return true;
}

void endpoint_abandon(Endpoint *endpoint, PeerId peer)
{
    endpoint->peers[peer].open = false;
    enter(endpoint);
    enet_peer_disconnect_now(&endpoint->host->peers[peer], 0);
    leave(endpoint);
}

void endpoint_hang_up(Transport *transport, PeerId peer)
{
    Endpoint *endpoint = endpoint_of(transport);
    endpoint->peers[peer].open = false;
    release_held(endpoint);
    enet_peer_set_patience(&endpoint->host->peers[peer], CLOSING_PATIENCE_MS);
    enter(endpoint);
    enet_peer_disconnect_later(&endpoint->host->peers[peer], 0);
    leave(endpoint);
}

/* Messages. */

/* ENet reads up to 256 datagrams in a call, and keeps their events for later. */
static void service(Endpoint *endpoint)
{
    for (PeerId peer = 0; endpoint->datagrams_read == 0 && peer < endpoint->host->peerCount;
         peer++) {
        enet_peer_limit_backoff(&endpoint->host->peers[peer]);
    }
    enter(endpoint);
    enet_host_service(endpoint->host, NULL, 0);
    if (endpoint->dry) {
        endpoint->tend(endpoint);
    }
    leave(endpoint);
}

static bool take_event(Endpoint *endpoint, PeerEvent *event)
{
    if (endpoint->news_told < endpoint->news.count) {
        *event = endpoint->news.items[endpoint->news_told++];
        return true;
    }
    endpoint->news.count = endpoint->news_told = 0;
    for (;;) {
        ENetEvent happened;
        enet_packet_destroy(endpoint->polled);
        const bool any = enet_host_check_events(endpoint->host, &happened) > 0;
        endpoint->polled = happened.packet;
        if (!any) {
            return false;
        }
        const PeerId peer = happened.peer->incomingPeerID;
        if (!endpoint->peers[peer].open) {
            continue;
        }
        if (happened.type == ENET_EVENT_TYPE_RECEIVE) {
            *event = (PeerEvent){PEER_MESSAGE, peer,
                                 .message = {happened.packet->data, happened.packet->dataLength}};
        } else {
            *event = (PeerEvent){.type = PEER_DISCONNECTED, .peer = peer};
            endpoint->peers[peer].open = false;
        }
        return true;
    }
}

static bool endpoint_poll(Transport *transport, PeerEvent *event)
{
    Endpoint *endpoint = endpoint_of(transport);
    while (!take_event(endpoint, event)) {
        if (endpoint->dry) {
            endpoint->dry = false;
            endpoint->datagrams_read = 0;
            memset(endpoint->no_room, 0, sizeof endpoint->no_room);
            return false;
        }
        service(endpoint);
    }
    return true;
}

/* ENet frees a reliable packet when it has been acknowledged, or its peer has gone. */
static void count_freed(ENetPacket *packet)
{
    *(size_t *)packet->userData -= packet->dataLength;
}

static void endpoint_send(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    Endpoint *endpoint = endpoint_of(transport);
    const bool reliable = delivery == DELIVERY_RELIABLE;
    assert(message.size <= (reliable ? MAX_RELIABLE_SIZE : MAX_UNRELIABLE_SIZE));
    ENetPacket *packet =
        enet_packet_create(message.data, message.size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet == NULL) {
        abort();
    }
    if (reliable) {
        endpoint->peers[peer].backlog += message.size;
        packet->userData = &endpoint->peers[peer].backlog;
        packet->freeCallback = count_freed;
    }
    LIST_APPEND(endpoint->held, (HeldPacket){peer, packet});
}

static void endpoint_flush(Transport *transport)
{
    Endpoint *endpoint = endpoint_of(transport);
    release_held(endpoint);
    enter(endpoint);
    enet_host_flush(endpoint->host);
    leave(endpoint);
}

static size_t endpoint_backlog(Transport *transport, PeerId peer)
{
    return endpoint_of(transport)->peers[peer].backlog;
}

static Traffic endpoint_traffic(Transport *transport)
{
    Traffic traffic = endpoint_of(transport)->traffic;
    traffic.bytes_sent = endpoint_of(transport)->outbox.bytes_sent;
    return traffic;
}

bool endpoint_init(Endpoint *endpoint, Socket *socket, uint32_t peer_capacity, Error *error)
{
    ENetHost *host = enet_hooked_host_create(peer_capacity, error);
    if (host == NULL) {
        socket->destroy(socket);
        return false;
    }
    host->maximumPacketSize = MAX_RELIABLE_SIZE;
    host->maximumWaitingData = MAX_WAITING_SIZE;
    *endpoint = (Endpoint){.transport = {.peer_capacity = peer_capacity,
                                         .poll = endpoint_poll,
                                         .send = endpoint_send,
                                         .flush = endpoint_flush,
                                         .backlog = endpoint_backlog,
                                         .hang_up = endpoint_hang_up,
                                         .traffic = endpoint_traffic},
                           .socket = socket,
                           .host = host,
                           .hook = {endpoint, take_from_enet, give_to_enet},
                           .peers = memory_allocate(peer_capacity, sizeof(EndpointPeer)),
                           .paths = path_index_create(peer_capacity, socket),
                           .outbox = outbox_create(socket, peer_capacity)};
    LIST_RESERVE(endpoint->held, HELD_PER_PEER * peer_capacity);
    return true;
}

void endpoint_free(Endpoint *endpoint)
{
    release_held(endpoint);
    free(endpoint->held.items);
    enet_packet_destroy(endpoint->polled);
    enet_hooked_host_destroy(endpoint->host);
    sodium_memzero(endpoint->peers, endpoint->transport.peer_capacity * sizeof(EndpointPeer));
    free(endpoint->peers);
    free(endpoint->news.items);
    path_index_free(&endpoint->paths);
    outbox_free(&endpoint->outbox);
    endpoint->socket->destroy(endpoint->socket);
}
