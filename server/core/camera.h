/* A spectator inside the server who sees everything and loses nothing, for recordings. */
#pragma once

#include "protocol/messages/message.h"
#include "server/core/server.h"

/* All are called on the server's thread. */
typedef struct {
    /* A welcome comes next, and from there on the messages need none before them. One opens when
     * the camera is made, with each round, and every half minute. */
    void (*open_chapter)(void *context);

    void (*message)(void *context, Bytes message);

    /* After each step and its messages, with what entered it. */
    void (*step)(void *context, const TickInputs *inputs);

    void *context;
} CameraDef;

typedef struct Camera Camera;

/* Call both between ticks. Destroy every camera before its server. */
Camera *camera_create(Server *server, const CameraDef *def);
void camera_destroy(Camera *camera);

/* Of whoever has the seat. */
const char *server_seat_name(const Server *server, SeatId seat);
