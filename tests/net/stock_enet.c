#include "tests/net/stock_enet.h"

#include <assert.h>
#include <string.h>

#include "protocol/transport/enet_hook.h"
#include "shared/base/memory.h"

enum {
    PATIENCE_MS = 20000
};

typedef struct {
    Transport transport;
    Socket *socket;
    NetPath path;
    ENetHost *host;
    EnetHook hook;
    ENetPacket *polled;
    bool open;
    Traffic traffic;
} StockEnet;

static void send_datagram(void *context, uint32_t peer, Bytes datagram)
{
    (void)peer;
    StockEnet *stock = context;
    stock->socket->send(stock->socket, &stock->path, datagram);
    stock->traffic.bytes_sent += datagram.size + net_path_header_size(&stock->path);
}

static size_t receive_datagram(void *context, uint32_t *peer, uint8_t *buffer)
{
    StockEnet *stock = context;
    Datagram datagram;
    if (!stock->socket->receive(stock->socket, &datagram)) {
        return 0;
    }
    *peer = 0;
    stock->path = datagram.path;
    stock->traffic.bytes_received += datagram.bytes.size + net_path_header_size(&stock->path);
    memcpy(buffer, datagram.bytes.data, datagram.bytes.size);
    return datagram.bytes.size;
}

static StockEnet *enter(Transport *transport)
{
    StockEnet *stock = (StockEnet *)transport;
    enet_hook_enter(&stock->hook, socket_now(stock->socket));
    return stock;
}

static void stock_dial(Transport *transport)
{
    StockEnet *stock = enter(transport);
    enet_peer_disconnect_now(stock->host->peers, 0);
    enet_host_connect(stock->host, &(ENetAddress){0}, 1, 0);
    stock->open = true;
    enet_hook_leave();
}

static bool stock_poll(Transport *transport, PeerEvent *event)
{
    StockEnet *stock = enter(transport);
    ENetEvent happened;
    do {
        enet_packet_destroy(stock->polled);
        enet_host_service(stock->host, &happened, 0);
        if (happened.type == ENET_EVENT_TYPE_NONE) {
            enet_host_check_events(stock->host, &happened);
        }
        stock->polled = happened.packet;
        stock->open |= happened.type == ENET_EVENT_TYPE_CONNECT;
    } while (happened.type != ENET_EVENT_TYPE_NONE && !stock->open);
    enet_hook_leave();
    if (happened.type == ENET_EVENT_TYPE_CONNECT) {
        enet_peer_timeout(happened.peer, 0, PATIENCE_MS, PATIENCE_MS);
        enet_peer_throttle_configure(happened.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        *event = (PeerEvent){.type = PEER_CONNECTED};
    } else if (happened.type == ENET_EVENT_TYPE_RECEIVE) {
        *event = (PeerEvent){PEER_MESSAGE,
                             .message = {happened.packet->data, happened.packet->dataLength}};
    } else {
        *event = (PeerEvent){.type = PEER_DISCONNECTED};
    }
    return happened.type != ENET_EVENT_TYPE_NONE;
}

static void stock_send(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    ENetPacket *packet = enet_packet_create(
        message.data, message.size,
        delivery == DELIVERY_RELIABLE ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (enet_peer_send(&((StockEnet *)transport)->host->peers[peer], 0, packet) < 0) {
        enet_packet_destroy(packet);
    }
}

static void stock_flush(Transport *transport)
{
    enet_host_flush(enter(transport)->host);
    enet_hook_leave();
}

static void stock_hang_up(Transport *transport, PeerId peer)
{
    StockEnet *stock = enter(transport);
    stock->open = false;
    enet_peer_disconnect_later(&stock->host->peers[peer], 0);
    enet_hook_leave();
}

static Traffic stock_traffic(Transport *transport)
{
    return ((StockEnet *)transport)->traffic;
}

static void stock_destroy(Transport *transport)
{
    StockEnet *stock = (StockEnet *)transport;
    enet_packet_destroy(stock->polled);
    enet_hooked_host_destroy(stock->host);
    stock->socket->destroy(stock->socket);
    free(stock);
}

Transport *stock_enet_create(Socket *socket, Address server)
{
    Error error;
    StockEnet *stock = memory_allocate(1, sizeof *stock);
    *stock = (StockEnet){.transport = {.peer_capacity = 1,
                                       .dial = stock_dial,
                                       .poll = stock_poll,
                                       .send = stock_send,
                                       .flush = stock_flush,
                                       .hang_up = stock_hang_up,
                                       .traffic = stock_traffic,
                                       .destroy = stock_destroy},
                         .socket = socket,
                         .host = enet_hooked_host_create(1, &error),
                         .hook = {stock, send_datagram, receive_datagram}};
    assert(stock->host != NULL);
    stock->path.remote = server;
    socket_random_bytes(socket, &stock->host->randomSeed, sizeof stock->host->randomSeed);
    stock->host->mtu = stock->host->peers[0].mtu = MAX_DATAGRAM_SIZE;
    return &stock->transport;
}
