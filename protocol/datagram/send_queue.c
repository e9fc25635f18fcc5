#include "protocol/datagram/send_queue.h"

#include <string.h>

#include "shared/base/memory.h"

SendQueue send_queue_create(uint32_t capacity)
{
    return (SendQueue){memory_allocate(capacity, sizeof(Outgoing)), .capacity = capacity};
}

void send_queue_free(SendQueue *queue)
{
    free(queue->items);
}

void send_queue_drain(SendQueue *queue, TrySend *try_send, Socket *socket)
{
    for (; queue->count > 0; queue->count--) {
        const Outgoing *oldest = &queue->items[queue->first];
        if (!try_send(socket, &oldest->path, (Bytes){oldest->bytes, oldest->size})) {
            return;
        }
        queue->first = (queue->first + 1) % queue->capacity;
    }
}

void send_queue_keep(SendQueue *queue, const NetPath *path, Bytes bytes)
{
    if (queue->count < queue->capacity && bytes.size <= MAX_DATAGRAM_SIZE) {
        Outgoing *kept = &queue->items[(queue->first + queue->count++) % queue->capacity];
        kept->path = *path;
        kept->size = bytes.size;
        memcpy(kept->bytes, bytes.data, bytes.size);
    }
}

void send_queue_send(SendQueue *queue, TrySend *try_send, Socket *socket, const NetPath *path,
                     Bytes bytes)
{
    send_queue_drain(queue, try_send, socket);
    if (queue->count > 0 || !try_send(socket, path, bytes)) {
        send_queue_keep(queue, path, bytes);
    }
}
