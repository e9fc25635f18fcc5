/* A network in memory, on a clock that its owner sets: one server and any number of clients, each
 * on a seeded link of its own. With perfect links it carries local play:
 *
 *     SimulatedNetwork *network = network_create(0, server_peer_capacity(&server_def));
 *     Server *server = server_create(&server_def, network_server(network));
 *     Client *client = client_create(&client_def, network_add_client(network, PERFECT_LINK));
 *
 *     each frame: network_set_time(network, now_s);
 *                 server_advance(server, now_s);
 *                 client_update(client, now_s);
 *
 * Destroy the client and the server, then the network. */
#pragma once

#include "protocol/transport/transport.h"

/* Each holds in both directions. */
typedef struct {
    double delay_s;
    double jitter_s;        /* either side of the delay, for each datagram; so it reorders them */
    double loss;            /* the share of datagrams lost; 1 is an outage */
    double burst_length;    /* the mean length of a run of losses; 0 for independent ones */
    double duplication;     /* the share that arrives twice */
    double bits_per_second; /* a cap with a queue before it; 0 for none */
} LinkConditions;

#define PERFECT_LINK ((LinkConditions){0})

typedef struct SimulatedNetwork SimulatedNetwork;

SimulatedNetwork *network_create(uint64_t seed, uint32_t server_peer_capacity);
void network_destroy(SimulatedNetwork *network);

/* Time never goes back. */
void network_set_time(SimulatedNetwork *network, double now_s);

/* The network owns its transports. Destroying one forgets its connections without a word, as a
 * crash would, and it may then be used again. */
Transport *network_server(SimulatedNetwork *network);
Transport *network_add_client(SimulatedNetwork *network, LinkConditions conditions);

void network_set_conditions(Transport *client, LinkConditions conditions);

/* As a router does when it restarts: the client's present connection is cut off, a new one works.
 */
void network_change_address(Transport *client);

/* Bytes of UDP payload. */
size_t network_largest_datagram(const SimulatedNetwork *network);
