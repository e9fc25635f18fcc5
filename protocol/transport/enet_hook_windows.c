/* ENet is linked in, and the linker's --wrap sends its calls of these three functions here. */
#include "protocol/transport/enet_hook_system.h"

const char ENET_HOOKED_CLOCK[] = "enet_time_get";

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */

__typeof__(enet_socket_send) __real_enet_socket_send, __wrap_enet_socket_send;
__typeof__(enet_socket_receive) __real_enet_socket_receive, __wrap_enet_socket_receive;
__typeof__(enet_time_get) __real_enet_time_get, __wrap_enet_time_get;

int __wrap_enet_socket_send(ENetSocket socket, const ENetAddress *to, const ENetBuffer *parts,
                            size_t count)
{
    return socket == HOOKED_SOCKET ? (int)enet_hook_send(to->host, parts, count)
                                   : __real_enet_socket_send(socket, to, parts, count);
}

int __wrap_enet_socket_receive(ENetSocket socket, ENetAddress *from, ENetBuffer *parts,
                               size_t count)
{
    if (socket != HOOKED_SOCKET) {
        return __real_enet_socket_receive(socket, from, parts, count);
    }
    *from = (ENetAddress){0};
    const size_t size = enet_hook_receive(&from->host, parts[0]);
    return size > 0 ? (int)size : -1; /* an error, so that acknowledgements wait for the flush */
}

enet_uint32 __wrap_enet_time_get(void)
{
    const uint64_t ms = enet_hook_time_ms();
    return ms != 0 ? (enet_uint32)ms : __real_enet_time_get();
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
