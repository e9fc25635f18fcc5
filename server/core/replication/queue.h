/* What waits to be sent, most urgent first: a heap. Zeroed is empty. */
#pragma once

#include "shared/base/memory.h"

typedef struct {
    float rank; /* not negative; the lowest goes first; ties go by id */
    uint32_t id;
} Queued;

typedef LIST_OF(Queued) Queue;

void queue_push(Queue *queue, uint32_t id, double rank);

/* Removes items[0], which is the first. */
void queue_pop(Queue *queue);

/* After ranks were changed or items removed in place. */
void queue_reorder(Queue *queue);
