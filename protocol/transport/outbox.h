/* The datagrams of one flush. A link or buffer that overflows loses the last to be sent, and ENet
 * always serves its peers in one order, so each large batch leaves from a new starting place. */
#pragma once

#include "protocol/datagram/send_queue.h"
#include "shared/base/memory.h"

typedef struct {
    Socket *socket;
    Outgoing *items;
    uint32_t count, capacity;
    uint32_t batches;
    uint64_t bytes_sent; /* so far, with IP and UDP headers */
} Outbox;

Outbox outbox_create(Socket *socket, uint32_t peer_count);
void outbox_free(Outbox *outbox);

/* Room for the caller to fill. */
Outgoing *outbox_add(Outbox *outbox, const NetPath *path);
void outbox_put(Outbox *outbox, const NetPath *path, Bytes bytes);

void outbox_send(Outbox *outbox);
