/* Sockets in memory, on a clock that their owner sets. Each is joined to the others by a seeded
 * link of its own, so a datagram crosses its sender's link and then its receiver's. */
#pragma once

#include "protocol/datagram/link.h"

typedef struct MemorySocket MemorySocket;

/* Zeroed is empty. It must stay where it is. */
typedef struct {
    double now_s; /* never goes back */
    Random random;
    LIST_OF(MemorySocket *) sockets;
    size_t largest_datagram; /* bytes of UDP payload, so far */

    /* Shown each datagram as it is sent, with its path as the receiver will see it. May be NULL. */
    void (*tap)(void *context, const Datagram *datagram, Address to);
    void *tap_context;
} MemoryNetwork;

/* Its address and links may be changed at any time. */
struct MemorySocket {
    Socket socket;
    Link outward, inward;

    MemoryNetwork *network;
    Random random;
    Inbox inbox;
    uint32_t capacity; /* datagrams; more are lost, as when a real socket is not read */
};

MemorySocket *memory_socket_open(MemoryNetwork *network, Address address);

/* In both directions. */
void memory_socket_set_conditions(MemorySocket *socket, LinkConditions conditions);

/* Sends from any address, over no link of the sender's. */
void memory_network_deliver(MemoryNetwork *network, const Datagram *datagram, Address to,
                            double sent_s);

/* With the sockets that are still open. */
void memory_network_free(MemoryNetwork *network);
