#include "tests/net/flood.h"

#include "protocol/transport/enet_wire.h"
#include "protocol/transport/handshake_wire.h"

enum {
    ENET_PEER_IDS = 4095
};

void flood_open(Flood *flood, Rig *rig, FloodKind kind, double per_second)
{
    *flood = (Flood){rig, kind, per_second, .start_s = rig->now_s};
    for (size_t i = 0; i < COUNT_OF(flood->sockets); i++) {
        flood->sockets[i] = rig->def.medium == MEDIUM_UDP
                                ? loopback_socket(0, NULL)
                                : &network_add_line(rig->wiring.network, PERFECT_LINK)->socket;
    }
}

void flood_close(Flood *flood)
{
    for (size_t i = 0; i < COUNT_OF(flood->sockets); i++) {
        flood->sockets[i]->destroy(flood->sockets[i]);
    }
}

static void send_to_server(const Flood *flood, Socket *socket, Bytes bytes)
{
    socket->send(socket, &(NetPath){.remote = listener_socket(flood->rig->wiring.server)->address},
                 bytes);
}

/* The key is its echo and then zeros, so that nothing need be remembered. */
static void initiate(const Flood *flood, Socket *socket, const uint8_t *echo, Cookie cookie)
{
    InitiationDatagram initiation = {DATAGRAM_MARK, DATAGRAM_INITIATION, .cookie = cookie};
    memcpy(initiation.ephemeral, echo, ECHO_SIZE);
    send_to_server(flood, socket, BYTES_OF(initiation));
}

static void begin(Flood *flood, Socket *socket)
{
    if (flood->kind == FLOOD_INITIATIONS || flood->kind == FLOOD_COOKIES) {
        const uint64_t echo = random_scramble(flood->begun + 1);
        initiate(flood, socket, BYTES_OF(echo).data, (Cookie){0});
        return;
    }
    uint8_t connect[ENET_CONNECT_SIZE];
    enet_write_connect(&(EnetConnect){.last.peer = (uint16_t)(flood->begun % ENET_PEER_IDS)},
                       connect);
    send_to_server(flood, socket, BYTES_OF(connect));
}

/* The label, and then an ACKNOWLEDGE of command 1 on channel 255, with the time that it bore. */
static void acknowledge(const Flood *flood, Socket *socket, const uint8_t *verify)
{
    const uint8_t reply[] = {verify[0] & 0x3F, verify[1], 1, 0xFF, 0, 1, 0, 1,
                             verify[2],        verify[3]};
    send_to_server(flood, socket, BYTES_OF(reply));
}

static void hear(Flood *flood, Socket *socket, Bytes bytes)
{
    CookieDatagram cookie;
    if (flood->kind == FLOOD_COOKIES &&
        handshake_read(bytes, DATAGRAM_COOKIE, &cookie, sizeof cookie)) {
        initiate(flood, socket, cookie.echo, cookie.cookie);
    } else if (flood->kind != FLOOD_SILENCE) {
        flood->answered++;
    } else if (enet_read_verify(bytes, 0, &(EnetLabel){0}, &(EnetLabel){0})) {
        acknowledge(flood, socket, bytes.data);
        flood->answered++;
    }
}

void flood_advance(void *context)
{
    Flood *flood = context;
    for (size_t i = 0; i < COUNT_OF(flood->sockets); i++) {
        Socket *socket = flood->sockets[i];
        for (Datagram datagram; socket->receive(socket, &datagram);) {
            hear(flood, socket, datagram.bytes);
        }
    }
    for (; (double)flood->begun < (flood->rig->now_s - flood->start_s) * flood->per_second;
         flood->begun++) {
        begin(flood, flood->sockets[flood->begun % COUNT_OF(flood->sockets)]);
    }
}
