/* Gives the system's ENet our datagrams and our clock, for which it has no interface of its own.
 * Make every call that may send, receive or read the time between an enter and a leave. */
#pragma once

#include <enet/enet.h>

#include "protocol/wire/bytes.h"
#include "shared/base/error.h"

/* To ENet, a peer's address is just a number of our choosing. */
typedef struct {
    void *context;
    void (*send)(void *context, uint32_t peer, Bytes datagram);

    /* Fills a buffer of ENET_PROTOCOL_MAXIMUM_MTU bytes. Returns the size, or 0 if it has none. */
    size_t (*receive)(void *context, uint32_t *peer, uint8_t *buffer);
} EnetHook;

/* A host with one channel and no socket, or NULL. */
ENetHost *enet_hooked_host_create(uint32_t peer_count, Error *error);
void enet_hooked_host_destroy(ENetHost *host);

/* They hold for the calling thread. */
void enet_hook_enter(const EnetHook *hook, double now_s);
void enet_hook_leave(void);
