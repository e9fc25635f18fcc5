#include "protocol/transport/udp.h"

#include <enet/enet.h>
#include <errno.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    CHANNEL_COUNT = 1,
    MAX_WAITING_SIZE = 8 * MAX_RELIABLE_SIZE, /* bytes received and not yet delivered, per peer */
    BUFFER_SIZE_PER_PEER = 4096,              /* a few ticks of inputs, as the kernel counts them */
    MIN_BUFFER_SIZE = 256 * 1024,

    /* ENet's clock is the wall clock, so the cores keep shorter time-outs of their own. */
    PEER_TIMEOUT_MS = 20000,
    CLOSING_TIMEOUT_MS = 4000, /* for a peer that is half open or being hung up on */

    /* ENet stops reading at an empty or oversized datagram, so one drain may take several reads.
     * These bound it, so that a flood cannot hold up a tick. */
    MAX_READS_PER_DRAIN = 256,
    MAX_DATAGRAMS_PER_DRAIN = 4096,
};

typedef struct {
    Transport transport;
    ENetHost *host;
    ENetAddress server;  /* for a client */
    bool *open;          /* per peer: its owner expects events from it */
    size_t *backlogs;    /* per peer */
    ENetPacket *current; /* the message last polled */
    uint32_t reads;      /* in this drain */
    Traffic traffic;
    UdpResponder *responder;
    void *responder_context;
} Udp;

static Udp *udp_of(Transport *transport)
{
    return (Udp *)transport;
}

static void release_current(Udp *udp)
{
    enet_packet_destroy(udp->current);
    udp->current = NULL;
}

/* ENet's own counters are 32 bits wide. */
static void collect_traffic(Udp *udp)
{
    ENetHost *host = udp->host;
    udp->traffic.bytes_sent +=
        host->totalSentData + (uint64_t)IP_AND_UDP_HEADER_SIZE * host->totalSentPackets;
    udp->traffic.bytes_received +=
        host->totalReceivedData + (uint64_t)IP_AND_UDP_HEADER_SIZE * host->totalReceivedPackets;
    host->totalSentData = host->totalSentPackets = 0;
    host->totalReceivedData = host->totalReceivedPackets = 0;
}

static void set_timeout(ENetPeer *peer, enet_uint32 timeout_ms)
{
    enet_peer_timeout(peer, 0, timeout_ms, timeout_ms);
}

static void configure(ENetPeer *peer)
{
    peer->mtu = MAX_DATAGRAM_SIZE;
    set_timeout(peer, PEER_TIMEOUT_MS);
    /* ENet's throttle drops snapshots whenever the round trip changes; the server has its own. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

/* A connection that is never completed would hold its slot for half a minute, with no event. */
static void hurry_half_open_peers(Udp *udp)
{
    for (size_t i = 0; i < udp->host->peerCount; i++) {
        if (udp->host->peers[i].state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            set_timeout(&udp->host->peers[i], CLOSING_TIMEOUT_MS);
        }
    }
}

static bool is_readable(const Udp *udp)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(udp->host->socket, &condition, 0) == 0 &&
           (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
}

static bool next_event(Udp *udp, ENetEvent *event)
{
    while (enet_host_check_events(udp->host, event) <= 0) {
        const bool spent = udp->reads >= MAX_READS_PER_DRAIN ||
                           udp->host->totalReceivedPackets >= MAX_DATAGRAMS_PER_DRAIN;
        if (spent || (udp->reads > 0 && !is_readable(udp))) {
            udp->reads = 0;
            collect_traffic(udp);
            hurry_half_open_peers(udp);
            return false;
        }
        udp->reads++;
        if (enet_host_service(udp->host, event, 0) > 0) { /* -1 is only an oversized datagram */
            break;
        }
    }
    return true;
}

static bool udp_poll(Transport *transport, PeerEvent *event)
{
    Udp *udp = udp_of(transport);
    ENetEvent happened;
    for (release_current(udp); next_event(udp, &happened); release_current(udp)) {
        const PeerId peer = (PeerId)(happened.peer - udp->host->peers);
        udp->current = happened.type == ENET_EVENT_TYPE_RECEIVE ? happened.packet : NULL;
        if (happened.type == ENET_EVENT_TYPE_CONNECT) {
            configure(happened.peer);
            udp->open[peer] = true;
            *event = (PeerEvent){PEER_CONNECTED, peer, .origin = happened.peer->address.host};
            return true;
        }
        if (udp->open[peer] && udp->current != NULL) {
            *event = (PeerEvent){PEER_MESSAGE, peer,
                                 .message = {udp->current->data, udp->current->dataLength}};
            return true;
        }
        if (udp->open[peer]) {
            udp->open[peer] = false;
            *event = (PeerEvent){.type = PEER_DISCONNECTED, .peer = peer};
            return true;
        }
    }
    return false;
}

static void udp_dial(Transport *transport)
{
    Udp *udp = udp_of(transport);
    enet_peer_disconnect_now(&udp->host->peers[SERVER_PEER], 0);
    enet_host_connect(udp->host, &udp->server, CHANNEL_COUNT, 0);
    udp->open[SERVER_PEER] = true;
}

/* ENet frees a reliable packet when it has been acknowledged, or its peer has gone. */
static void count_freed(ENetPacket *packet)
{
    *(size_t *)packet->userData -= packet->dataLength;
}

static void udp_send(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    const enet_uint32 flags =
        delivery == DELIVERY_RELIABLE ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
    ENetPacket *packet = enet_packet_create(message.data, message.size, flags);
    if (packet == NULL) {
        abort();
    }
    Udp *udp = udp_of(transport);
    if (delivery == DELIVERY_RELIABLE) {
        udp->backlogs[peer] += message.size;
        packet->userData = &udp->backlogs[peer];
        packet->freeCallback = count_freed;
    }
    if (enet_peer_send(&udp->host->peers[peer], 0, packet) < 0) {
        enet_packet_destroy(packet);
    }
}

static void udp_flush(Transport *transport)
{
    enet_host_flush(udp_of(transport)->host);
}

static size_t udp_backlog(Transport *transport, PeerId peer)
{
    return udp_of(transport)->backlogs[peer];
}

static void udp_hang_up(Transport *transport, PeerId peer)
{
    Udp *udp = udp_of(transport);
    udp->open[peer] = false;
    set_timeout(&udp->host->peers[peer], CLOSING_TIMEOUT_MS);
    enet_peer_disconnect_later(&udp->host->peers[peer], 0);
}

static Traffic udp_traffic(Transport *transport)
{
    return udp_of(transport)->traffic;
}

static void udp_destroy(Transport *transport)
{
    Udp *udp = udp_of(transport);
    release_current(udp);
    enet_host_destroy(udp->host);
    enet_deinitialize();
    free(udp->open);
    free(udp->backlogs);
    free(udp);
}

static int wanted_buffer_size(const Transport *transport)
{
    return MIN_BUFFER_SIZE + BUFFER_SIZE_PER_PEER * (int)transport->peer_capacity;
}

static Transport *udp_create(const ENetAddress *address, uint32_t peer_capacity, Error *error)
{
    ENetHost *host = enet_initialize() == 0
                         ? enet_host_create(address, peer_capacity, CHANNEL_COUNT, 0, 0)
                         : NULL;
    if (host == NULL) {
        error_set(error, "%s", strerror(errno));
        return NULL;
    }
    host->mtu = MAX_DATAGRAM_SIZE;
    host->maximumPacketSize = MAX_RELIABLE_SIZE;
    host->maximumWaitingData = MAX_WAITING_SIZE;

    Udp *udp = memory_allocate(1, sizeof *udp);
    udp->transport = (Transport){peer_capacity, udp_dial,    udp_poll,    udp_send,   udp_flush,
                                 udp_backlog,   udp_hang_up, udp_traffic, udp_destroy};
    udp->host = host;
    udp->open = memory_allocate(peer_capacity, sizeof *udp->open);
    udp->backlogs = memory_allocate(peer_capacity, sizeof *udp->backlogs);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, wanted_buffer_size(&udp->transport));
    return &udp->transport;
}

Transport *udp_client(UdpAddress server, Error *error)
{
    Transport *transport = udp_create(NULL, 1, error);
    if (transport == NULL) {
        error_prefix(error, "cannot open a UDP socket");
        return NULL;
    }
    udp_of(transport)->server = (ENetAddress){server.host, server.port};
    return transport;
}

Transport *udp_listen(const char *host, uint16_t port, uint32_t peer_capacity, Error *error)
{
    UdpAddress address = {.port = port};
    if (!udp_resolve_host(host, &address, error)) {
        return NULL;
    }
    Transport *transport = udp_create(&(ENetAddress){address.host, port}, peer_capacity, error);
    if (transport == NULL) {
        error_prefix(error, "cannot listen on %s, UDP port %u", host, port);
    }
    return transport;
}

UdpAddress udp_local_address(Transport *transport)
{
    ENetAddress address = {0};
    enet_socket_get_address(udp_of(transport)->host->socket, &address);
    return (UdpAddress){address.host, address.port};
}

static int intercept_query(ENetHost *host, ENetEvent *event)
{
    (void)event;
    static const uint8_t MARK[] = {0xFF, 0xFF, 0xFF, 0xFF};
    const Bytes query = {host->receivedData, host->receivedDataLength};
    if (query.size < sizeof MARK || memcmp(query.data, MARK, sizeof MARK) != 0) {
        return 0;
    }
    const Udp *udp = host->peers[0].data;
    const UdpAddress from = {host->receivedAddress.host, host->receivedAddress.port};
    const Bytes reply = udp->responder(udp->responder_context, from, query);
    uint8_t datagram[MAX_DATAGRAM_SIZE]; /* ENet's buffers are not const */
    if (reply.size > 0 && reply.size <= sizeof datagram) {
        const ENetBuffer buffer = {.data = memcpy(datagram, reply.data, reply.size),
                                   .dataLength = reply.size};
        enet_socket_send(host->socket, &host->receivedAddress, &buffer, 1);
    }
    return 1;
}

void udp_set_responder(Transport *transport, UdpResponder *responder, void *context)
{
    Udp *udp = udp_of(transport);
    udp->responder = responder;
    udp->responder_context = context;
    udp->host->peers[0].data = udp; /* a host has no such field of its own */
    udp->host->intercept = intercept_query;
}

bool udp_check_buffer(Transport *transport, Error *warning)
{
    int size = 0;
    socklen_t length = sizeof size;
    getsockopt(udp_of(transport)->host->socket, SOL_SOCKET, SO_RCVBUF, (char *)&size, &length);
    const int needed = BUFFER_SIZE_PER_PEER * (int)transport->peer_capacity;
    return size >= needed ||
           error_set(warning,
                     "the socket's buffer is %d bytes, and inputs may be lost when the server is "
                     "full; raise net.core.rmem_max to %d",
                     size, needed);
}
