#include "protocol/transport/outbox.h"

#include <assert.h>
#include <string.h>

#define GOLDEN_FRACTION 0x9E3779B9U /* of 2^32: its multiples spread evenly, whatever the count */

enum {
    DATAGRAMS_PER_PEER = 2,
    SMALL_BATCH = 16, /* overflows nothing, and may be one peer's: it keeps its order */
};

Outbox outbox_create(Socket *socket, uint32_t peer_count)
{
    const uint32_t capacity = DATAGRAMS_PER_PEER * peer_count;
    return (Outbox){socket, memory_allocate(capacity, sizeof(Outgoing)), .capacity = capacity};
}

void outbox_free(Outbox *outbox)
{
    free(outbox->items);
}

Outgoing *outbox_add(Outbox *outbox, const NetPath *path)
{
    if (outbox->count == outbox->capacity) {
        outbox_send(outbox);
    }
    Outgoing *added = &outbox->items[outbox->count++];
    added->path = *path;
    return added;
}

void outbox_put(Outbox *outbox, const NetPath *path, Bytes bytes)
{
    assert(bytes.size <= MAX_DATAGRAM_SIZE);
    Outgoing *added = outbox_add(outbox, path);
    added->size = bytes.size;
    memcpy(added->bytes, bytes.data, bytes.size);
}

void outbox_send(Outbox *outbox)
{
    const uint32_t count = outbox->count;
    const uint32_t phase = count > SMALL_BATCH ? ++outbox->batches * GOLDEN_FRACTION : 0;
    const uint32_t first = (uint32_t)((uint64_t)phase * count >> 32);
    for (uint32_t i = 0; i < count; i++) {
        const Outgoing *item = &outbox->items[(first + i) % count];
        outbox->socket->send(outbox->socket, &item->path, (Bytes){item->bytes, item->size});
        outbox->bytes_sent += item->size + net_path_header_size(&item->path);
    }
    outbox->count = 0;
}
