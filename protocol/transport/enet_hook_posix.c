/* ENet meets the world through three functions of the C library. A program's own definitions come
 * before a library's, so we define all three, and pass on the calls that are not ENet's.
 *
 * Defining enet_socket_send and its like would be neater. But a libenet linked with
 * -Bsymbolic-functions, as Ubuntu's is, goes on calling its own. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include <errno.h>
#include <sys/syscall.h>
#include <time.h>

#include "protocol/transport/enet_hook_system.h"

const char ENET_HOOKED_CLOCK[] = "gettimeofday";

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved */

ssize_t sendmsg(int descriptor, const struct msghdr *message, int flags)
{
    if (descriptor != HOOKED_SOCKET) {
        return syscall(SYS_sendmsg, descriptor, message, flags);
    }
    const struct sockaddr_in *to = message->msg_name;
    return (ssize_t)enet_hook_send(to->sin_addr.s_addr, (const ENetBuffer *)message->msg_iov,
                                   message->msg_iovlen);
}

ssize_t recvmsg(int descriptor, struct msghdr *message, int flags)
{
    if (descriptor != HOOKED_SOCKET) {
        return syscall(SYS_recvmsg, descriptor, message, flags);
    }
    struct sockaddr_in *from = message->msg_name;
    *from = (struct sockaddr_in){.sin_family = AF_INET};
    const size_t size =
        enet_hook_receive(&from->sin_addr.s_addr, *(const ENetBuffer *)message->msg_iov);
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
    const uint64_t ms = enet_hook_time_ms();
    struct timespec now = {(time_t)(ms / 1000), (long)(ms % 1000 * 1000000)};
    if (ms == 0) {
        timespec_get(&now, TIME_UTC);
    }
    *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
