#include "tests/net/relay.h"

#include <assert.h>
#include <enet/enet.h>

#include "protocol/transport/link.h"

struct Relay {
    ENetSocket front; /* faces the client */
    ENetSocket back;  /* faces the server */
    ENetAddress client, server;
    Link up, down;
    size_t largest_datagram;
};

static ENetSocket open_socket(const Relay *relay)
{
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (enet_socket_bind(socket, &(ENetAddress){relay->server.host, 0}) != 0) {
        abort();
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    return socket;
}

Relay *relay_create(UdpAddress server, uint64_t seed)
{
    Relay *relay = memory_allocate(1, sizeof *relay);
    relay->server = (ENetAddress){server.host, server.port};
    relay->front = open_socket(relay);
    relay->back = open_socket(relay);
    relay->up.random = (Random){random_scramble(seed)};
    relay->down.random = (Random){random_scramble(~seed)};
    return relay;
}

void relay_destroy(Relay *relay)
{
    enet_socket_destroy(relay->front);
    enet_socket_destroy(relay->back);
    free(relay->up.flying.items);
    free(relay->down.flying.items);
    free(relay);
}

UdpAddress relay_address(const Relay *relay)
{
    ENetAddress address = {0};
    enet_socket_get_address(relay->front, &address);
    return (UdpAddress){address.host, address.port};
}

void relay_set_conditions(Relay *relay, LinkConditions conditions)
{
    relay->up.conditions = relay->down.conditions = conditions;
}

void relay_change_address(Relay *relay)
{
    const ENetSocket old = relay->back;
    relay->back = open_socket(relay);
    enet_socket_destroy(old);
}

static void take_in(Relay *relay, ENetSocket socket, ENetAddress *sender, Link *link, double now_s)
{
    Datagram datagram = {.kind = DATAGRAM_RAW};
    ENetBuffer buffer = {.data = datagram.data, .dataLength = sizeof datagram.data};
    int size = 0;
    while ((size = enet_socket_receive(socket, sender, &buffer, 1)) != 0) {
        assert(size > 0 && "a datagram was over MAX_DATAGRAM_SIZE");
        datagram.size = (uint32_t)size;
        if (datagram.size > relay->largest_datagram) {
            relay->largest_datagram = datagram.size;
        }
        link_send(link, &datagram, now_s);
    }
}

static void pass_on(Link *link, ENetSocket socket, const ENetAddress *receiver, double now_s)
{
    Datagram datagram;
    while (link_receive(link, now_s, &datagram)) {
        enet_socket_send(socket, receiver,
                         &(ENetBuffer){.data = datagram.data, .dataLength = datagram.size}, 1);
    }
}

void relay_pump_up(Relay *relay, double now_s)
{
    take_in(relay, relay->front, &relay->client, &relay->up, now_s);
    pass_on(&relay->up, relay->back, &relay->server, now_s);
}

void relay_pump_down(Relay *relay, double now_s)
{
    take_in(relay, relay->back, NULL, &relay->down, now_s);
    pass_on(&relay->down, relay->front, &relay->client, now_s);
}

size_t relay_largest_datagram(const Relay *relay)
{
    return relay->largest_datagram;
}
