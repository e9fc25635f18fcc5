/* A server's observers, each with a complete stream of messages of its own. */
#pragma once

#include "server/core/observer_def.h"
#include "server/core/publisher.h"

typedef struct {
    Publisher *publisher;
    Connections *connections;
    const Seats *seats;
    Observer *first; /* each names the next */
} Observers;

Observer *observers_add(Observers *observers, const ObserverDef *def);
void observers_remove(Observer *observer);

/* Last in a tick. */
void observers_follow_step(Observers *observers, const TickInputs *inputs);
