#include "shared/physics/impact_queue.h"

static bool comes_before(const PredictedImpact *a, const PredictedImpact *b)
{
    if (a->time_s != b->time_s) {
        return a->time_s < b->time_s;
    }
    return pair_compare(&a->pair, &b->pair) < 0;
}

void impact_queue_push(ImpactQueue *queue, PredictedImpact prediction)
{
    uint32_t hole = queue->count;
    LIST_APPEND(*queue, prediction);
    while (hole > 0 && comes_before(&prediction, &queue->items[(hole - 1) / 2])) {
        queue->items[hole] = queue->items[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    queue->items[hole] = prediction;
}

PredictedImpact impact_queue_pop(ImpactQueue *queue)
{
    PredictedImpact *items = queue->items;
    const PredictedImpact first = items[0];
    const PredictedImpact last = items[--queue->count];
    uint32_t hole = 0;
    for (uint32_t child = 1; child < queue->count; child = 2 * hole + 1) {
        if (child + 1 < queue->count && comes_before(&items[child + 1], &items[child])) {
            child++;
        }
        if (!comes_before(&items[child], &last)) {
            break;
        }
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return first;
}
