#include "tests/net/wiring.h"

#include <stdio.h>

#include "protocol/datagram/udp_socket.h"
#include "tests/net/stock_enet.h"

Socket *loopback_socket(uint16_t port, const double *clock_s)
{
    Error error;
    Socket *socket = udp_socket_open(address_ipv4(0x7F000001, port), &error);
    if (socket == NULL) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    socket->clock_s = clock_s;
    return socket;
}

static Transport *listen_on(const Wiring *wiring, uint16_t port, uint32_t peer_capacity)
{
    if (wiring->medium == MEDIUM_SIMULATED) {
        return network_listen(wiring->network, peer_capacity);
    }
    Error error;
    Socket *socket = loopback_socket(port, &wiring->network->memory.now_s);
    udp_socket_reserve(socket, peer_capacity, &error);
    return listener_create(socket, &wiring->network->server_key, peer_capacity, &error);
}

static Transport *dial(const Wiring *wiring, const Line *line)
{
    Socket *socket = line->relay != NULL ? loopback_socket(0, &wiring->network->memory.now_s)
                                         : &line->socket->socket;
    const Address server =
        line->relay != NULL ? relay_address(line->relay) : wiring->network->server->socket.address;
    const DialDef def = {{{server}, 1}, .encryption = ENCRYPTION_OPTIONAL};
    return line->released ? stock_enet_create(socket, server)
                          : dialler_create(socket, &def, &(Error){0});
}

Wiring wiring_create(Medium medium, uint64_t seed, uint32_t peer_capacity)
{
    Wiring wiring = {.medium = medium, .network = network_create(seed), .seed = seed};
    wiring.server = listen_on(&wiring, 0, peer_capacity);
    return wiring;
}

void wiring_free(Wiring *wiring)
{
    transport_destroy(wiring->server);
    network_destroy(wiring->network);
    for (uint32_t i = 0; i < wiring->relays.count; i++) {
        relay_destroy(wiring->relays.items[i]);
    }
    free(wiring->relays.items);
}

void wiring_set_time(Wiring *wiring, double now_s)
{
    wiring->now_s = now_s;
    network_set_time(wiring->network, now_s);
}

void wiring_reset_server(Wiring *wiring, uint32_t peer_capacity)
{
    const uint16_t port = listener_socket(wiring->server)->address.port;
    transport_destroy(wiring->server);
    wiring->server = listen_on(wiring, port, peer_capacity);
}

void wiring_before_server(Wiring *wiring)
{
    for (uint32_t i = 0; i < wiring->relays.count; i++) {
        relay_pump_up(wiring->relays.items[i], wiring->now_s);
    }
}

void wiring_after_server(Wiring *wiring)
{
    for (uint32_t i = 0; i < wiring->relays.count; i++) {
        relay_pump_down(wiring->relays.items[i], wiring->now_s);
    }
}

void line_before_guest(Wiring *wiring, Line line)
{
    if (line.relay != NULL) {
        relay_pump_down(line.relay, wiring->now_s);
    }
}

void line_after_guest(Wiring *wiring, Line line)
{
    if (line.relay != NULL) {
        relay_pump_up(line.relay, wiring->now_s);
    }
}

Line wiring_add_line(Wiring *wiring, LinkConditions conditions)
{
    Line line = {.released = wiring->released};
    if (wiring->medium == MEDIUM_SIMULATED) {
        line.socket = network_add_line(wiring->network, conditions);
    } else {
        line.relay = relay_create(listener_socket(wiring->server)->address,
                                  random_scramble(wiring->seed) + wiring->relays.count);
        relay_set_conditions(line.relay, conditions);
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
        LIST_APPEND(wiring->relays, line.relay);
    }
    line.transport = dial(wiring, &line);
    return line;
}

void line_set_conditions(Line line, LinkConditions conditions)
{
    if (line.relay != NULL) {
        relay_set_conditions(line.relay, conditions);
    } else {
        memory_socket_set_conditions(line.socket, conditions);
    }
}

void line_change_address(Line line)
{
    if (line.relay != NULL) {
        relay_change_address(line.relay);
    } else {
        network_change_address(line.socket);
    }
}

void line_reset(Wiring *wiring, Line *line)
{
    transport_destroy(line->transport);
    line_change_address(*line);
    line->transport = dial(wiring, line);
}

size_t wiring_largest_datagram(const Wiring *wiring)
{
    size_t largest = wiring->network->memory.largest_datagram;
    for (uint32_t i = 0; i < wiring->relays.count; i++) {
        const size_t size = relay_largest_datagram(wiring->relays.items[i]);
        largest = size > largest ? size : largest;
    }
    return largest;
}
