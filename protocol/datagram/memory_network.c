#include "protocol/datagram/memory_network.h"

enum {
    USUAL_CAPACITY = 512
};

void memory_network_deliver(MemoryNetwork *network, const Datagram *datagram, Address to,
                            double sent_s)
{
    for (uint32_t i = 0; i < network->sockets.count; i++) {
        MemorySocket *receiver = network->sockets.items[i];
        if (receiver->socket.address.port == to.port &&
            address_equal(receiver->socket.address, to)) {
            if (inbox_count(&receiver->inbox) < receiver->capacity) {
                inbox_post(&receiver->inbox, &receiver->inward, datagram, sent_s);
            }
            return;
        }
    }
}

static void memory_send(Socket *socket, const NetPath *path, Bytes bytes)
{
    MemorySocket *sender = (MemorySocket *)socket;
    MemoryNetwork *network = sender->network;
    const Datagram datagram = {{.remote = socket->address}, bytes};
    if (bytes.size > network->largest_datagram) {
        network->largest_datagram = bytes.size;
    }
    if (network->tap != NULL) {
        network->tap(network->tap_context, &datagram, path->remote);
    }
    const Arrivals arrivals = link_carry(&sender->outward, &datagram, network->now_s);
    for (uint32_t i = 0; i < arrivals.count; i++) {
        memory_network_deliver(network, &datagram, path->remote, arrivals.times_s[i]);
    }
}

static bool memory_receive(Socket *socket, Datagram *datagram)
{
    MemorySocket *receiver = (MemorySocket *)socket;
    return inbox_take(&receiver->inbox, receiver->network->now_s, datagram);
}

static void memory_socket_free(MemorySocket *socket)
{
    inbox_free(&socket->inbox);
    free(socket);
}

static void memory_destroy(Socket *socket)
{
    MemorySocket *closed = (MemorySocket *)socket;
    MemoryNetwork *network = closed->network;
    uint32_t index = 0;
    while (network->sockets.items[index] != closed) {
        index++;
    }
    network->sockets.items[index] = network->sockets.items[--network->sockets.count];
    memory_socket_free(closed);
}

MemorySocket *memory_socket_open(MemoryNetwork *network, Address address)
{
    MemorySocket *opened = memory_allocate(1, sizeof *opened);
    opened->socket = (Socket){address,        memory_send,     memory_receive,
                              memory_destroy, &network->now_s, &opened->random};
    opened->outward.random = (Random){random_next(&network->random)};
    opened->inward.random = (Random){random_next(&network->random)};
    opened->random = (Random){random_next(&network->random)};
    opened->network = network;
    opened->capacity = USUAL_CAPACITY;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    LIST_APPEND(network->sockets, opened);
    return opened;
}

void memory_socket_set_conditions(MemorySocket *socket, LinkConditions conditions)
{
    socket->outward.conditions = socket->inward.conditions = conditions;
}

void memory_network_free(MemoryNetwork *network)
{
    for (uint32_t i = 0; i < network->sockets.count; i++) {
        memory_socket_free(network->sockets.items[i]);
    }
    free(network->sockets.items);
}
