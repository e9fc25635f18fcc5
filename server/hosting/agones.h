/* Speaks to the Agones sidecar over its REST interface, on libuv's default loop. Nothing here
 * blocks. The sidecar may start late, so each call is made again until it succeeds. */
#pragma once

#include "server/core/server.h"

typedef struct Agones Agones;

/* What the sidecar should believe. Each is told once, in this order. */
typedef enum {
    AGONES_READY,
    AGONES_ALLOCATED, /* someone plays here, so the fleet must not scale it away */
    AGONES_SHUTDOWN,
} AgonesState;

/* The server is for its log. */
Agones *agones_create(uint16_t port, const Server *server);

/* Accepts NULL. */
void agones_close(Agones *agones);

/* Call from the tick, so that the health pings stop when it does. */
void agones_update(Agones *agones, AgonesState state, double now_s);

/* At this server's word, or at a matchmaker's. */
bool agones_has_allocated(const Agones *agones);
