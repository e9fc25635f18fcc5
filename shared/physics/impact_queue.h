/* Predicted impacts, taken in order of time and then of ids: a binary heap. */
#pragma once

#include "shared/physics/pair.h"

typedef struct {
    double time_s;
    Pair pair;           /* the second body is NO_BODY for the boundary */
    uint16_t version[2]; /* of the paths it was predicted from; it is void if either has changed */
} PredictedImpact;

typedef LIST_OF(PredictedImpact) ImpactQueue;

void impact_queue_push(ImpactQueue *queue, PredictedImpact prediction);

/* The queue must not be empty. */
PredictedImpact impact_queue_pop(ImpactQueue *queue);
