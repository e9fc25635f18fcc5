/* A spectator inside the server who sees everything and loses nothing, for recordings. */
#pragma once

#include "protocol/messages/message.h"
#include "server/core/server.h"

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

/* Call both between ticks. Destroy every observer before its server. */
Observer *observer_create(Server *server, const ObserverDef *def);
void observer_destroy(Observer *observer);

/* Of whoever has the seat. */
const char *server_seat_name(const Server *server, SeatId seat);
