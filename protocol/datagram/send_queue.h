/* Datagrams that wait for room in a socket's send buffer. A server sends to all its players at once
 * and then rests, so a link that is fast enough may still overflow a buffer, and the system may
 * refuse a larger one. */
#pragma once

#include "protocol/datagram/socket.h"

typedef struct {
    NetPath path;
    size_t size;
    uint8_t bytes[MAX_DATAGRAM_SIZE];
} Outgoing;

/* A ring. Zeroed has no room. */
typedef struct {
    Outgoing *items;
    uint32_t first, count, capacity;
} SendQueue;

/* False if the buffer is full. */
typedef bool TrySend(Socket *socket, const NetPath *path, Bytes bytes);

SendQueue send_queue_create(uint32_t capacity);
void send_queue_free(SendQueue *queue);

/* It is lost if the queue is full. */
void send_queue_keep(SendQueue *queue, const NetPath *path, Bytes bytes);

/* Sends it after those that wait, or keeps it. */
void send_queue_send(SendQueue *queue, TrySend *try_send, Socket *socket, const NetPath *path,
                     Bytes bytes);

/* Sends as many as there is room for. */
void send_queue_drain(SendQueue *queue, TrySend *try_send, Socket *socket);
