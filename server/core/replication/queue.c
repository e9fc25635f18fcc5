#include "server/core/replication/queue.h"

#include <stdbool.h>

static bool goes_before(Queued a, Queued b)
{
    return a.rank != b.rank ? a.rank < b.rank : a.id < b.id;
}

void queue_push(Queue *queue, uint32_t id, double rank)
{
    const Queued item = {(float)rank, id};
    uint32_t at = LIST_APPEND(*queue, item);
    for (; at > 0 && goes_before(item, queue->items[(at - 1) / 2]); at = (at - 1) / 2) {
        queue->items[at] = queue->items[(at - 1) / 2];
    }
    queue->items[at] = item;
}

static void sink(Queue *queue, uint32_t at)
{
    Queued *items = queue->items;
    const Queued item = items[at];
    for (uint32_t child = 2 * at + 1; child < queue->count; child = 2 * at + 1) {
        child += child + 1 < queue->count && goes_before(items[child + 1], items[child]);
        if (!goes_before(items[child], item)) {
            break;
        }
        items[at] = items[child];
        at = child;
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
    for (uint32_t at = queue->count / 2; at > 0; at--) {
        sink(queue, at - 1);
    }
}
