#include "protocol/transport/simulated.h"

#include "protocol/transport/endpoint.h"

#define NO_PEER UINT32_MAX

/* A client's transport, and the server's end of its link. */
typedef struct {
    Transport transport;
    SimulatedNetwork *network;
    Endpoint client;
    Endpoint server;
    uint32_t dials;
    bool client_open; /* the client expects events */
    PeerId peer;      /* by which the server knows it, while the server expects events */
} Circuit;

struct SimulatedNetwork {
    Transport transport; /* the server's */
    Random random;
    double now_s;
    LIST_OF(Circuit *) lines;
    bool *peer_taken;
    Circuit **line_of_peer; /* NULL where the client has moved on without the server knowing */
    uint32_t next_line;     /* to poll */
};

static Circuit *line_of(Transport *transport)
{
    return (Circuit *)transport;
}

static SimulatedNetwork *network_of(Transport *transport)
{
    return (SimulatedNetwork *)transport;
}

static void flush_nothing(Transport *transport)
{
    (void)transport;
}

static void client_dial(Transport *transport)
{
    Circuit *line = line_of(transport);
    line->client_open = true;
    endpoint_reset(&line->client, ++line->dials);
    endpoint_signal(&line->client, SEGMENT_OPEN, line->network->now_s);
}

static bool client_poll(Transport *transport, PeerEvent *event)
{
    Circuit *line = line_of(transport);
    const double now_s = line->network->now_s;
    for (;;) {
        if (!endpoint_next_reliable(&line->client, event)) {
            if (!link_receive(&line->server.link, now_s, &line->client.arrived)) {
                endpoint_resend(&line->client, now_s);
                return false;
            }
            if (!endpoint_accept(&line->client, now_s, event)) {
                continue;
            }
        }
        if (line->client_open) {
            line->client_open = event->type != PEER_DISCONNECTED;
            return true;
        }
    }
}

static void client_send(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    (void)peer;
    Circuit *line = line_of(transport);
    endpoint_send(&line->client, delivery, message, line->network->now_s);
}

static size_t client_backlog(Transport *transport, PeerId peer)
{
    (void)peer;
    return endpoint_backlog(&line_of(transport)->client);
}

static void client_hang_up(Transport *transport, PeerId peer)
{
    (void)peer;
    Circuit *line = line_of(transport);
    line->client_open = false;
    endpoint_signal(&line->client, SEGMENT_CLOSE, line->network->now_s);
}

static Traffic client_traffic(Transport *transport)
{
    return line_of(transport)->client.traffic;
}

static void client_forget(Transport *transport)
{
    endpoint_reset(&line_of(transport)->client, 0);
}

static void release_peer(SimulatedNetwork *network, PeerId peer)
{
    if (network->line_of_peer[peer] != NULL) {
        network->line_of_peer[peer]->peer = NO_PEER;
    }
    network->line_of_peer[peer] = NULL;
    network->peer_taken[peer] = false;
}

/* Answers a new dial if there is room. The line's last peer, if any, just falls silent. */
static void answer(SimulatedNetwork *network, Circuit *line)
{
    const Datagram *call = &line->server.arrived;
    if (call->kind != DATAGRAM_SEGMENT || call->segment != SEGMENT_OPEN ||
        call->connection <= line->server.connection) {
        return;
    }
    for (PeerId peer = 0; peer < network->transport.peer_capacity; peer++) {
        if (!network->peer_taken[peer]) {
            if (line->peer != NO_PEER) {
                network->line_of_peer[line->peer] = NULL;
            }
            line->peer = peer;
            network->peer_taken[peer] = true;
            network->line_of_peer[peer] = line;
            endpoint_reset(&line->server, call->connection);
            endpoint_signal(&line->server, SEGMENT_OPEN, network->now_s);
            return;
        }
    }
}

static bool poll_line(SimulatedNetwork *network, Circuit *line, PeerEvent *event)
{
    for (;;) {
        if (!endpoint_next_reliable(&line->server, event)) {
            if (!link_receive(&line->client.link, network->now_s, &line->server.arrived)) {
                endpoint_resend(&line->server, network->now_s);
                return false;
            }
            answer(network, line);
            if (!endpoint_accept(&line->server, network->now_s, event)) {
                continue;
            }
        }
        if (line->peer != NO_PEER) {
            event->peer = line->peer;
            if (event->type == PEER_DISCONNECTED) {
                release_peer(network, line->peer);
            }
            return true;
        }
    }
}

/* Every client has the same origin, as those of one home do. */
static bool server_poll(Transport *transport, PeerEvent *event)
{
    SimulatedNetwork *network = network_of(transport);
    for (; network->next_line < network->lines.count; network->next_line++) {
        if (poll_line(network, network->lines.items[network->next_line], event)) {
            return true;
        }
    }
    network->next_line = 0;
    return false;
}

static void server_send(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    SimulatedNetwork *network = network_of(transport);
    if (network->line_of_peer[peer] != NULL) {
        endpoint_send(&network->line_of_peer[peer]->server, delivery, message, network->now_s);
    }
}

static size_t server_backlog(Transport *transport, PeerId peer)
{
    const Circuit *line = network_of(transport)->line_of_peer[peer];
    return line != NULL ? endpoint_backlog(&line->server) : 0;
}

static void server_hang_up(Transport *transport, PeerId peer)
{
    SimulatedNetwork *network = network_of(transport);
    if (network->line_of_peer[peer] != NULL) {
        endpoint_signal(&network->line_of_peer[peer]->server, SEGMENT_CLOSE, network->now_s);
    }
    release_peer(network, peer);
}

static Traffic server_traffic(Transport *transport)
{
    const SimulatedNetwork *network = network_of(transport);
    Traffic total = {0};
    for (uint32_t i = 0; i < network->lines.count; i++) {
        total.bytes_sent += network->lines.items[i]->server.traffic.bytes_sent;
        total.bytes_received += network->lines.items[i]->server.traffic.bytes_received;
    }
    return total;
}

static void server_forget(Transport *transport)
{
    SimulatedNetwork *network = network_of(transport);
    for (PeerId peer = 0; peer < transport->peer_capacity; peer++) {
        release_peer(network, peer);
    }
    for (uint32_t i = 0; i < network->lines.count; i++) {
        endpoint_reset(&network->lines.items[i]->server, 0);
    }
}

SimulatedNetwork *network_create(uint64_t seed, uint32_t server_peer_capacity)
{
    SimulatedNetwork *network = memory_allocate(1, sizeof *network);
    network->transport = (Transport){server_peer_capacity, NULL,           server_poll,
                                     server_send,          flush_nothing,  server_backlog,
                                     server_hang_up,       server_traffic, server_forget};
    network->random = (Random){seed};
    network->peer_taken = memory_allocate(server_peer_capacity, sizeof(bool));
    network->line_of_peer = memory_allocate(server_peer_capacity, sizeof(Circuit *));
    return network;
}

void network_destroy(SimulatedNetwork *network)
{
    for (uint32_t i = 0; i < network->lines.count; i++) {
        endpoint_free(&network->lines.items[i]->client);
        endpoint_free(&network->lines.items[i]->server);
        free(network->lines.items[i]);
    }
    free(network->lines.items);
    free(network->peer_taken);
    free(network->line_of_peer);
    free(network);
}

void network_set_time(SimulatedNetwork *network, double now_s)
{
    network->now_s = now_s;
}

Transport *network_server(SimulatedNetwork *network)
{
    return &network->transport;
}

Transport *network_add_client(SimulatedNetwork *network, LinkConditions conditions)
{
    Circuit *line = memory_allocate(1, sizeof *line);
    line->transport = (Transport){1,
                                  client_dial,
                                  client_poll,
                                  client_send,
                                  flush_nothing,
                                  client_backlog,
                                  client_hang_up,
                                  client_traffic,
                                  client_forget};
    line->network = network;
    line->peer = NO_PEER;
    line->client.link.random = (Random){random_next(&network->random)};
    line->server.link.random = (Random){random_next(&network->random)};
    network_set_conditions(&line->transport, conditions);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    LIST_APPEND(network->lines, line);
    return &line->transport;
}

void network_set_conditions(Transport *client, LinkConditions conditions)
{
    line_of(client)->client.link.conditions = conditions;
    line_of(client)->server.link.conditions = conditions;
}

/* Neither end knows the other's datagrams any longer. */
void network_change_address(Transport *client)
{
    client_forget(client);
}

size_t network_largest_datagram(const SimulatedNetwork *network)
{
    size_t largest = 0;
    for (uint32_t i = 0; i < network->lines.count; i++) {
        const Circuit *line = network->lines.items[i];
        largest = line->client.largest_datagram > largest ? line->client.largest_datagram : largest;
        largest = line->server.largest_datagram > largest ? line->server.largest_datagram : largest;
    }
    return largest;
}
