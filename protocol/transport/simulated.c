#include "protocol/transport/simulated.h"

#include <stdio.h>

#include "protocol/transport/listener.h"

enum {
    SERVER_HOST = 0x0A000001, /* 10.0.0.1 */
    CLIENT_HOST = 0x0A000002,
    DATAGRAMS_PER_PEER = 512, /* on their way to the server, or not yet read */
};

static SimulatedNetwork *network_of(const MemorySocket *socket)
{
    return (SimulatedNetwork *)socket->network;
}

/* In place of destroying it. */
static void discard_unread(Socket *socket)
{
    inbox_free(&((MemorySocket *)socket)->inbox);
}

static MemorySocket *open_socket(SimulatedNetwork *network, Address address)
{
    MemorySocket *opened = memory_socket_open(&network->memory, address);
    opened->socket.destroy = discard_unread;
    return opened;
}

SimulatedNetwork *network_create(uint64_t seed)
{
    SimulatedNetwork *network = memory_allocate(1, sizeof *network);
    network->memory.random = (Random){seed};
    network->server = open_socket(network, address_ipv4(SERVER_HOST, DEFAULT_PORT));
    uint8_t secret[NOISE_KEY_SIZE];
    socket_random_bytes(&network->server->socket, secret, sizeof secret);
    network->server_key = key_pair_from_secret(secret);
    return network;
}

void network_destroy(SimulatedNetwork *network)
{
    memory_network_free(&network->memory);
    free(network);
}

void network_set_time(SimulatedNetwork *network, double now_s)
{
    network->memory.now_s = now_s;
}

/* ENet opens a socket of its own for a moment, which fails only if descriptors have run out. */
static Transport *created(Transport *transport, const Error *error)
{
    if (transport == NULL) {
        fprintf(stderr, "cannot start ENet: %s\n", error->message);
        abort();
    }
    return transport;
}

Transport *network_listen(SimulatedNetwork *network, uint32_t peer_capacity)
{
    Error error;
    network->server->capacity = DATAGRAMS_PER_PEER * peer_capacity;
    return created(
        listener_create(&network->server->socket, &network->server_key, peer_capacity, &error),
        &error);
}

MemorySocket *network_add_line(SimulatedNetwork *network, LinkConditions conditions)
{
    MemorySocket *line = open_socket(network, (Address){0});
    memory_socket_set_conditions(line, conditions);
    network_change_address(line);
    return line;
}

Transport *network_dial(MemorySocket *line, EncryptionPolicy encryption)
{
    const DialDef def = {{{network_of(line)->server->socket.address}, 1}, .encryption = encryption};
    Error error;
    network_change_address(line); /* a new program has a new port */
    return created(dialler_create(&line->socket, &def, &error), &error);
}

static bool is_taken(const MemoryNetwork *memory, Address address)
{
    bool taken = false;
    for (uint32_t i = 0; i < memory->sockets.count; i++) {
        taken |= address_equal(memory->sockets.items[i]->socket.address, address);
    }
    return taken;
}

void network_change_address(MemorySocket *line)
{
    Address address;
    do {
        address = address_ipv4(CLIENT_HOST, (uint16_t)++network_of(line)->ports_taken);
    } while (is_taken(line->network, address));
    line->socket.address = address;
}
