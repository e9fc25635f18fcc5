/* What each system's way of catching ENet's calls hands them to. */
#pragma once

#include "protocol/transport/enet_hook.h"

#define HOOKED_SOCKET ((ENetSocket)-2) /* no socket, and not ENET_SOCKET_NULL */

/* The function through which ENet's clock is set. Naming it also has the linker keep its file. */
extern const char ENET_HOOKED_CLOCK[];

/* Both return the size. */
size_t enet_hook_send(uint32_t peer, const ENetBuffer *parts, size_t count);
size_t enet_hook_receive(uint32_t *peer, ENetBuffer buffer);

/* 0 outside an enter and a leave. */
uint64_t enet_hook_time_ms(void);
