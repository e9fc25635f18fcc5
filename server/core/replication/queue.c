#include "server/core/replication/queue.h"

#include <assert.h>
#include <string.h>

/* Each client has a queue as long as the field, so few of them are in the cache. With a line's
 * worth of children, a pop among 10,000 visits 5 levels where a binary heap has 13. */
enum {
    CHILDREN = 8
};

/* Floats that are not negative are ordered as their bits are, so comparing takes no branch. */
static uint64_t key_of(Queued item)
{
    uint32_t bits = 0;
    memcpy(&bits, &item.rank, sizeof bits);
    return (uint64_t)bits << 32 | item.id;
}

static uint32_t parent_of(uint32_t at)
{
    return (at - 1) / CHILDREN;
}

void queue_push(Queue *queue, uint32_t id, double rank)
{
    assert(rank >= 0);
    const Queued item = {(float)rank, id};
    uint32_t at = LIST_APPEND(*queue, item);
    for (; at > 0 && key_of(item) < key_of(queue->items[parent_of(at)]); at = parent_of(at)) {
        queue->items[at] = queue->items[parent_of(at)];
    }
    queue->items[at] = item;
}

static void sink(Queue *queue, uint32_t at)
{
    Queued *items = queue->items;
    const Queued item = items[at];
    for (;;) {
        const uint32_t first = CHILDREN * at + 1;
        const uint32_t end = first + CHILDREN < queue->count ? first + CHILDREN : queue->count;
        uint32_t least = at;
        uint64_t least_key = key_of(item);
        for (uint32_t child = first; child < end; child++) {
            const uint64_t key = key_of(items[child]);
            least = key < least_key ? child : least;
            least_key = key < least_key ? key : least_key;
        }
        if (least == at) {
            break;
        }
        items[at] = items[least];
        at = least;
    }
    items[at] = item;
}

void queue_pop(Queue *queue)
{
    queue->items[0] = queue->items[--queue->count];
    sink(queue, 0);
}

void queue_reorder(Queue *queue)
{
    for (uint32_t at = (queue->count + CHILDREN - 2) / CHILDREN; at > 0; at--) {
        sink(queue, at - 1);
    }
}
