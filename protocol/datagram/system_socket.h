/* What udp_socket.c needs of each system. */
#pragma once

#include <uv.h>

#include "protocol/datagram/send_thread.h"

typedef struct {
    Socket socket;
    uv_os_sock_t handle;
    int family;
    SendQueue waiting;
    bool may_use_thread;
    SendThread *thread; /* NULL until the first long burst */
    uint32_t burst;     /* datagrams sent since it was last read */
    uint8_t received[MAX_RECEIVED_SIZE];
} UdpSocket;

/* Makes a handle of udp->family that never waits, and tells where each datagram was sent to. */
bool system_socket_create(UdpSocket *udp);
void system_socket_close(UdpSocket *udp);

/* From path->local, if that is set. Left to itself, a host with two addresses may answer from the
 * one that was not called. False only if the send buffer is full. */
bool system_socket_send(UdpSocket *udp, const NetPath *path, Bytes bytes);

/* One that is too long arrives empty, so that its reader can count it and go on. */
bool system_socket_receive(UdpSocket *udp, Datagram *datagram);

static inline void udp_set_option(const UdpSocket *udp, int level, int name, int value)
{
    setsockopt(udp->handle, level, name, (const char *)&value, sizeof value);
}
