/* One server and any number of clients on a network in memory, with the real ENet and the real
 * encryption. A seed repeats a run to the byte. With a perfect link it carries local play:
 *
 *     SimulatedNetwork *network = network_create(0);
 *     Server *server = server_create(&def, network_listen(network, server_peer_capacity(&def)));
 *     MemorySocket *line = network_add_line(network, PERFECT_LINK);
 *     Client *client = client_create(&client_def, network_dial(line, ENCRYPTION_REQUIRED));
 *
 *     each frame: network_set_time(network, now_s);
 *                 server_advance(server, now_s);
 *                 client_update(client, now_s);
 *
 * The sockets are the network's, and the transports the caller's. Destroying one forgets its
 * connections without a word, as a crash would, and another may then be made in its place. */
#pragma once

#include "protocol/datagram/memory_network.h"
#include "protocol/transport/dialler.h"

typedef struct {
    MemoryNetwork memory;
    MemorySocket *server;
    KeyPair server_key;
    uint32_t ports_taken;
} SimulatedNetwork;

SimulatedNetwork *network_create(uint64_t seed);
void network_destroy(SimulatedNetwork *network);

/* Time never goes back. */
void network_set_time(SimulatedNetwork *network, double now_s);

Transport *network_listen(SimulatedNetwork *network, uint32_t peer_capacity);

/* A client's socket. All have one origin, as those of one home do. */
MemorySocket *network_add_line(SimulatedNetwork *network, LinkConditions conditions);
Transport *network_dial(MemorySocket *line, EncryptionPolicy encryption);

/* As a router does when it restarts: the present connection is cut off, and a new one works. */
void network_change_address(MemorySocket *line);
