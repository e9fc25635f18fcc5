/* Sends a snapshot's worth to each of 256 players at once, over and over, from a socket whose
 * buffer holds a fraction of that. It fails unless every datagram arrives, in order. */
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "protocol/datagram/udp_socket.h"

enum {
    PLAYERS = 256,
    BURSTS = 10,
    BUFFER_SIZE = 32 * 1024,
    PATIENCE_MS = 20000, /* only bounds a run that has failed */
};

static Socket *open_on_loopback(void)
{
    Error error;
    Socket *socket = udp_socket_open(address_ipv4(INADDR_LOOPBACK, 0), &error);
    if (socket == NULL) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    udp_socket_reserve(socket, PLAYERS, &error);
    return socket;
}

/* How many came before the first that is missing. */
static uint64_t deliver_burst(Socket *server, Socket *players)
{
    for (uint64_t player = 0; player < PLAYERS; player++) {
        uint8_t snapshot[1000] = {0};
        big_endian_store(snapshot, 2, player);
        server->send(server, &(NetPath){.remote = players->address},
                     (Bytes){snapshot, sizeof snapshot});
    }
    uint64_t arrived = 0;
    for (int waited_ms = 0; arrived < PLAYERS && waited_ms < PATIENCE_MS; waited_ms++) {
        Datagram datagram;
        server->receive(server, &datagram); /* as at each tick */
        while (players->receive(players, &datagram)) {
            arrived += big_endian_load(datagram.bytes.data, 2) == arrived;
        }
        uv_sleep(1);
    }
    return arrived;
}

int main(void)
{
    Socket *server = open_on_loopback();
    Socket *players = open_on_loopback();
    const int size = BUFFER_SIZE;
    setsockopt((uv_os_sock_t)udp_socket_descriptor(server), SOL_SOCKET, SO_SNDBUF,
               (const char *)&size, sizeof size);
    uint64_t arrived = PLAYERS;
    for (int burst = 0; burst < BURSTS && arrived == PLAYERS; burst++) {
        arrived = deliver_burst(server, players);
    }
    printf("%d of the last %d arrived\n", (int)arrived, PLAYERS);
    server->destroy(server);
    players->destroy(players);
    return arrived == PLAYERS ? EXIT_SUCCESS : EXIT_FAILURE;
}
