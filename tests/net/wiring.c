#include "tests/net/wiring.h"

#include <enet/enet.h>
#include <stdio.h>

#include "shared/math/random.h"

static Transport *opened(Transport *transport, const Error *error)
{
    if (transport == NULL) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
    return transport;
}

Transport *loopback_listen(uint16_t port, uint32_t peer_capacity)
{
    Error error;
    return opened(udp_listen("127.0.0.1", port, peer_capacity, &error), &error);
}

Transport *loopback_client(UdpAddress server)
{
    Error error;
    return opened(udp_client(server, &error), &error);
}

Wiring wiring_create(Medium medium, uint64_t seed, uint32_t peer_capacity)
{
    if (medium == MEDIUM_UDP) {
        return (Wiring){.server = loopback_listen(0, peer_capacity), .seed = seed};
    }
    SimulatedNetwork *network = network_create(seed, peer_capacity);
    return (Wiring){.server = network_server(network), .network = network};
}

void wiring_free(Wiring *wiring)
{
    transport_destroy(wiring->server);
    if (wiring->network != NULL) {
        network_destroy(wiring->network);
    }
    for (uint32_t i = 0; i < wiring->relays.count; i++) {
        relay_destroy(wiring->relays.items[i]);
    }
    free(wiring->relays.items);
}

void wiring_set_time(Wiring *wiring, double now_s)
{
    wiring->now_s = now_s;
    if (wiring->network != NULL) {
        network_set_time(wiring->network, now_s);
    } else {
        enet_time_set((enet_uint32)(now_s * 1000) + 1); /* to ENet, 0 means never */
    }
}

void wiring_reset_server(Wiring *wiring)
{
    if (wiring->network != NULL) {
        transport_destroy(wiring->server);
        return;
    }
    const uint16_t port = udp_local_address(wiring->server).port;
    const uint32_t peer_capacity = wiring->server->peer_capacity;
    transport_destroy(wiring->server);
    wiring->server = loopback_listen(port, peer_capacity);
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
    if (wiring->network != NULL) {
        return (Line){.transport = network_add_client(wiring->network, conditions)};
    }
    Relay *relay = relay_create(udp_local_address(wiring->server),
                                random_scramble(wiring->seed) + wiring->relays.count);
    relay_set_conditions(relay, conditions);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    LIST_APPEND(wiring->relays, relay);
    return (Line){loopback_client(relay_address(relay)), relay};
}

void line_set_conditions(Line line, LinkConditions conditions)
{
    if (line.relay != NULL) {
        relay_set_conditions(line.relay, conditions);
    } else {
        network_set_conditions(line.transport, conditions);
    }
}

void line_change_address(Line line)
{
    if (line.relay != NULL) {
        relay_change_address(line.relay);
    } else {
        network_change_address(line.transport);
    }
}

void line_reset(Line *line)
{
    transport_destroy(line->transport);
    if (line->relay != NULL) {
        relay_change_address(line->relay);
        line->transport = loopback_client(relay_address(line->relay));
    }
}

size_t wiring_largest_datagram(const Wiring *wiring)
{
    size_t largest = wiring->network != NULL ? network_largest_datagram(wiring->network) : 0;
    for (uint32_t i = 0; i < wiring->relays.count; i++) {
        const size_t size = relay_largest_datagram(wiring->relays.items[i]);
        largest = size > largest ? size : largest;
    }
    return largest;
}
