/* What an observer is told. */
#pragma once

#include "protocol/wire/bytes.h"
#include "shared/game/input.h"

/* All are called on the server's thread. */
typedef struct {
    /* A welcome comes next, and from there on the messages need none before them. One opens when
     * the observer is made, with each round, and every half minute. */
    void (*open_chapter)(void *context);

    void (*message)(void *context, Bytes message);

    /* After each step and its messages, with what entered it. */
    void (*step)(void *context, const TickInputs *inputs);

    void *context;
} ObserverDef;

typedef struct Observer Observer;
