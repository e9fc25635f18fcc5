#include "protocol/datagram/udp_socket.h"

#include <assert.h>

#include "protocol/datagram/system_socket.h"
#include "shared/base/memory.h"
#include "shared/platform/process/sockets.h"

enum {
    /* Bytes, as the kernel counts them: a few ticks of inputs, or a snapshot and some news. */
    BUFFER_SIZE_PER_PEER = 4096,
    MIN_BUFFER_SIZE = 256 * 1024,

    LONG_BURST = 64, /* datagrams; fewer take less time than is worth waking a thread for */
};

static bool try_send(Socket *socket, const NetPath *path, Bytes bytes)
{
    return system_socket_send((UdpSocket *)socket, path, bytes);
}

static bool needs_thread(UdpSocket *udp)
{
    const bool is_long = ++udp->burst > LONG_BURST && udp->waiting.count == 0;
    if (is_long && udp->may_use_thread && udp->thread == NULL) {
        udp->thread = send_thread_start(try_send, &udp->socket, 2 * udp->waiting.capacity);
        udp->may_use_thread = udp->thread != NULL;
    }
    return (is_long && udp->thread != NULL) || udp_socket_is_sending(&udp->socket);
}

static void udp_send(Socket *socket, const NetPath *path, Bytes bytes)
{
    UdpSocket *udp = (UdpSocket *)socket;
    if (udp->family != AF_INET6 && !address_is_ipv4(path->remote)) {
        return;
    }
    if (needs_thread(udp)) {
        send_thread_send(udp->thread, path, bytes);
    } else {
        send_queue_send(&udp->waiting, try_send, socket, path, bytes);
    }
}

static bool udp_receive(Socket *socket, Datagram *datagram)
{
    UdpSocket *udp = (UdpSocket *)socket;
    udp->burst = 0;
    send_queue_drain(&udp->waiting, try_send, socket);
    return system_socket_receive(udp, datagram);
}

static void udp_destroy(Socket *socket)
{
    UdpSocket *udp = (UdpSocket *)socket;
    if (udp->thread != NULL) {
        send_thread_stop(udp->thread);
    }
    system_socket_close(udp);
    send_queue_free(&udp->waiting);
    free(socket);
}

static bool open_and_bind(UdpSocket *udp, Address address)
{
    udp->family = address_is_ipv4(address) ? AF_INET : AF_INET6;
    if (!system_socket_create(udp)) {
        udp->family = AF_INET;
        if (!address_is_wildcard(address) || !system_socket_create(udp)) {
            return false;
        }
    }
    udp_set_option(udp, SOL_SOCKET, SO_BROADCAST, 1);
    struct sockaddr_storage bound;
    socklen_t size = (socklen_t)address_to_system(address, udp->family, &bound);
    if (bind(udp->handle, (struct sockaddr *)&bound, size) != 0 ||
        getsockname(udp->handle, (struct sockaddr *)&bound, &size) != 0) {
        return false;
    }
    udp->socket.address = address_from_system((struct sockaddr *)&bound);
    return true;
}

Socket *udp_socket_open(Address address, Error *error)
{
    UdpSocket *udp = memory_allocate(1, sizeof *udp);
    udp->socket = (Socket){.send = udp_send, .receive = udp_receive, .destroy = udp_destroy};
    if (!open_and_bind(udp, address)) {
        error_set(error, "%s", socket_failure());
        udp_destroy(&udp->socket);
        return NULL;
    }
    return &udp->socket;
}

static bool grow_buffer(const UdpSocket *udp, int option, int needed)
{
    int size = 0;
    udp_set_option(udp, SOL_SOCKET, option, MIN_BUFFER_SIZE + needed);
    getsockopt(udp->handle, SOL_SOCKET, option, (char *)&size, &(socklen_t){sizeof size});
    return size >= needed;
}

bool udp_socket_reserve(Socket *socket, uint32_t peer_count, Error *warning)
{
    const int needed = BUFFER_SIZE_PER_PEER * (int)peer_count;
    UdpSocket *udp = (UdpSocket *)socket;
    assert(udp->waiting.capacity == 0);
    udp->waiting = send_queue_create(peer_count);
    const bool can_receive = grow_buffer(udp, SO_RCVBUF, needed);
    const bool can_send = grow_buffer(udp, SO_SNDBUF, needed);
    return (can_receive && can_send) ||
           error_set(warning,
                     "the socket's buffers are small, and datagrams may be lost when the server "
                     "is full; raise net.core.rmem_max and net.core.wmem_max to %d",
                     needed);
}

void udp_socket_allow_thread(Socket *socket)
{
    ((UdpSocket *)socket)->may_use_thread = true;
}

bool udp_socket_is_sending(const Socket *socket)
{
    const SendThread *thread = ((const UdpSocket *)socket)->thread;
    return thread != NULL && send_thread_is_busy(thread);
}

intptr_t udp_socket_descriptor(const Socket *socket)
{
    return (intptr_t)((const UdpSocket *)socket)->handle;
}
