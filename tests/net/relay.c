#include "tests/net/relay.h"

#include "tests/net/wiring.h"

typedef struct {
    Link link;
    Inbox inbox;
} Direction;

struct Relay {
    Socket *front; /* faces the client */
    Socket *back;  /* faces the server */
    NetPath client, server;
    Direction up, down;
    size_t largest_datagram;
};

Relay *relay_create(Address server, uint64_t seed)
{
    Relay *relay = memory_allocate(1, sizeof *relay);
    relay->server.remote = server;
    relay->front = loopback_socket(0, NULL);
    relay->back = loopback_socket(0, NULL);
    relay->up.link.random = (Random){random_scramble(seed)};
    relay->down.link.random = (Random){random_scramble(~seed)};
    return relay;
}

void relay_destroy(Relay *relay)
{
    relay->front->destroy(relay->front);
    relay->back->destroy(relay->back);
    inbox_free(&relay->up.inbox);
    inbox_free(&relay->down.inbox);
    free(relay);
}

Address relay_address(const Relay *relay)
{
    return relay->front->address;
}

void relay_set_conditions(Relay *relay, LinkConditions conditions)
{
    relay->up.link.conditions = relay->down.link.conditions = conditions;
}

void relay_change_address(Relay *relay)
{
    Socket *old = relay->back;
    relay->back = loopback_socket(0, NULL);
    old->destroy(old);
}

static void take_in(Relay *relay, Socket *socket, Direction *direction, double now_s)
{
    for (Datagram datagram; socket->receive(socket, &datagram);) {
        if (socket == relay->front) {
            relay->client = datagram.path;
        }
        if (datagram.bytes.size > relay->largest_datagram) {
            relay->largest_datagram = datagram.bytes.size;
        }
        inbox_post(&direction->inbox, &direction->link, &datagram, now_s);
    }
}

static void pass_on(Direction *direction, Socket *socket, const NetPath *receiver, double now_s)
{
    for (Datagram datagram; inbox_take(&direction->inbox, now_s, &datagram);) {
        socket->send(socket, receiver, datagram.bytes);
    }
}

void relay_pump_up(Relay *relay, double now_s)
{
    take_in(relay, relay->front, &relay->up, now_s);
    pass_on(&relay->up, relay->back, &relay->server, now_s);
}

void relay_pump_down(Relay *relay, double now_s)
{
    take_in(relay, relay->back, &relay->down, now_s);
    pass_on(&relay->down, relay->front, &relay->client, now_s);
}

size_t relay_largest_datagram(const Relay *relay)
{
    return relay->largest_datagram;
}
