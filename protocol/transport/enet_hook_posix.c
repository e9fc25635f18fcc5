/* ENet meets the world through three functions of the C library. A program's own definitions come
 * before a library's, so we define all three, and pass on the calls that are not ENet's.
 *
 * Defining enet_socket_send and its like would be neater. But a libenet linked with
 * -Bsymbolic-functions, as Ubuntu's is, goes on calling its own. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "protocol/transport/enet_hook.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>

enum {
    HOOKED_SOCKET = -2 /* no descriptor, and not ENET_SOCKET_NULL */
};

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

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved */

ssize_t sendmsg(int descriptor, const struct msghdr *message, int flags)
{
    if (descriptor != HOOKED_SOCKET) {
        return syscall(SYS_sendmsg, descriptor, message, flags);
    }
    uint8_t whole[ENET_PROTOCOL_MAXIMUM_MTU];
    size_t size = 0;
    for (size_t i = 0; i < message->msg_iovlen; i++) {
        const struct iovec part = message->msg_iov[i];
        assert(size + part.iov_len <= sizeof whole);
        memcpy(whole + size, part.iov_base, part.iov_len);
        size += part.iov_len;
    }
    const struct sockaddr_in *to = message->msg_name;
    entered->send(entered->context, to->sin_addr.s_addr, (Bytes){whole, size});
    return (ssize_t)size;
}

ssize_t recvmsg(int descriptor, struct msghdr *message, int flags)
{
    if (descriptor != HOOKED_SOCKET) {
        return syscall(SYS_recvmsg, descriptor, message, flags);
    }
    assert(message->msg_iov[0].iov_len == ENET_PROTOCOL_MAXIMUM_MTU);
    struct sockaddr_in *from = message->msg_name;
    *from = (struct sockaddr_in){.sin_family = AF_INET};
    const size_t size =
        entered->receive(entered->context, &from->sin_addr.s_addr, message->msg_iov[0].iov_base);
    if (size == 0) {
        /* At any error but EWOULDBLOCK, ENet stops short of sending its acknowledgements. They then
         * share a datagram with whatever is flushed next. */
        errno = ENOMSG;
        return -1;
    }
    return (ssize_t)size;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone)
{
    (void)zone; /* obsolete */
    struct timespec now = {(time_t)(entered_ms / 1000), (long)(entered_ms % 1000 * 1000000)};
    if (entered == NULL) {
        timespec_get(&now, TIME_UTC);
    }
    *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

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
        error_set(error, "this build of ENet does not call the program's gettimeofday");
        return NULL;
    }
    ENetHost *host = enet_host_create(NULL, peer_count, 1, 0, 0);
    if (host == NULL) {
        error_set(error, "%s", strerror(errno));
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
