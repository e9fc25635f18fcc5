#include <assert.h>
#include <string.h>

#include "protocol/transport/enet_hook_system.h"
#include "shared/platform/process/sockets.h"

static _Thread_local const EnetHook *entered;
static _Thread_local uint64_t entered_ms;

void enet_hook_enter(const EnetHook *hook, double now_s)
{
    assert(entered == NULL);
    entered = hook;
    entered_ms = (uint64_t)(now_s * 1000) + 1; /* to ENet, 0 means never */
}

void enet_hook_leave(void)
{
    entered = NULL;
}

size_t enet_hook_send(uint32_t peer, const ENetBuffer *parts, size_t count)
{
    uint8_t whole[ENET_PROTOCOL_MAXIMUM_MTU];
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        assert(size + parts[i].dataLength <= sizeof whole);
        if (parts[i].dataLength > 0) { /* an empty packet has no data at all */
            memcpy(whole + size, parts[i].data, parts[i].dataLength);
        }
        size += parts[i].dataLength;
    }
    entered->send(entered->context, peer, (Bytes){whole, size});
    return size;
}

size_t enet_hook_receive(uint32_t *peer, ENetBuffer buffer)
{
    assert(buffer.dataLength == ENET_PROTOCOL_MAXIMUM_MTU);
    return entered->receive(entered->context, peer, buffer.data);
}

uint64_t enet_hook_time_ms(void)
{
    return entered != NULL ? entered_ms : 0;
}

static bool hook_fires(void)
{
    enet_hook_enter(&(EnetHook){0}, 1);
    const bool fires = enet_time_get() == entered_ms;
    enet_hook_leave();
    return fires;
}

ENetHost *enet_hooked_host_create(uint32_t peer_count, Error *error)
{
    if (!hook_fires()) {
        error_set(error, "this build of ENet does not call the program's %s", ENET_HOOKED_CLOCK);
        return NULL;
    }
    ENetHost *host = enet_host_create(NULL, peer_count, 1, 0, 0);
    if (host == NULL) {
        error_set(error, "%s", socket_failure());
        return NULL;
    }
    enet_socket_destroy(host->socket);
    host->socket = HOOKED_SOCKET;
    return host;
}

void enet_hooked_host_destroy(ENetHost *host)
{
    host->socket = ENET_SOCKET_NULL;
    enet_host_destroy(host);
}
