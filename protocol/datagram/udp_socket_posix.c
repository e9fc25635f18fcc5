/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for in6_pktinfo */
#define _GNU_SOURCE

#include "protocol/datagram/udp_socket.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "shared/base/memory.h"

enum {
    /* Bytes, as the kernel counts them: a few ticks of inputs, or a snapshot and some news. */
    BUFFER_SIZE_PER_PEER = 4096,
    MIN_BUFFER_SIZE = 256 * 1024,
};

typedef struct {
    Socket socket;
    int descriptor;
    int family;
    uint8_t received[MAX_RECEIVED_SIZE];
} UdpSocket;

typedef union {
    size_t alignment;
    uint8_t bytes[CMSG_SPACE(sizeof(struct in_pktinfo)) + CMSG_SPACE(sizeof(struct in6_pktinfo))];
} Ancillary;

static void attach(struct msghdr *message, Ancillary *room, int level, int type, Bytes value)
{
    message->msg_control = room;
    message->msg_controllen = CMSG_SPACE(value.size);
    struct cmsghdr *header = CMSG_FIRSTHDR(message);
    *header =
        (struct cmsghdr){.cmsg_len = CMSG_LEN(value.size), .cmsg_level = level, .cmsg_type = type};
    memcpy(CMSG_DATA(header), value.data, value.size);
}

/* Left to itself, a host with two addresses may answer from the one that was not called. */
static void choose_source(struct msghdr *message, Ancillary *room, const NetPath *path)
{
    Address source = {0};
    memcpy(source.host, path->local, HOST_SIZE);
    if (address_is_ipv4(source)) {
        const struct in_pktinfo info = {.ipi_spec_dst.s_addr = htonl(address_ipv4_host(source))};
        attach(message, room, IPPROTO_IP, IP_PKTINFO, (Bytes){(const uint8_t *)&info, sizeof info});
    } else if (!address_is_wildcard(source)) {
        struct in6_pktinfo info = {.ipi6_ifindex = path->remote.scope};
        memcpy(&info.ipi6_addr, source.host, HOST_SIZE);
        attach(message, room, IPPROTO_IPV6, IPV6_PKTINFO,
               (Bytes){(const uint8_t *)&info, sizeof info});
    }
}

static void udp_send(Socket *socket, const NetPath *path, Bytes bytes)
{
    const UdpSocket *udp = (UdpSocket *)socket;
    if (udp->family == AF_INET && !address_is_ipv4(path->remote)) {
        return;
    }
    struct sockaddr_storage remote;
    struct iovec part = {.iov_len = bytes.size};
    memcpy(&part.iov_base, &bytes.data, sizeof part.iov_base); /* it is only read */
    struct msghdr message = {.msg_name = &remote,
                             .msg_namelen =
                                 (socklen_t)address_to_system(path->remote, udp->family, &remote),
                             .msg_iov = &part,
                             .msg_iovlen = 1};
    Ancillary room = {0};
    choose_source(&message, &room, path);
    sendmsg(udp->descriptor, &message, 0);
}

/* For a broadcast, IP_PKTINFO gives the interface's own address. A multicast is left zeroed. */
static void note_destination(struct msghdr *message, NetPath *path)
{
    for (struct cmsghdr *at = CMSG_FIRSTHDR(message); at != NULL; at = CMSG_NXTHDR(message, at)) {
        if (at->cmsg_level == IPPROTO_IP && at->cmsg_type == IP_PKTINFO) {
            struct in_pktinfo info;
            memcpy(&info, CMSG_DATA(at), sizeof info);
            memcpy(path->local, address_ipv4(ntohl(info.ipi_spec_dst.s_addr), 0).host, HOST_SIZE);
        } else if (at->cmsg_level == IPPROTO_IPV6 && at->cmsg_type == IPV6_PKTINFO &&
                   !address_is_ipv4(path->remote)) {
            struct in6_pktinfo info;
            memcpy(&info, CMSG_DATA(at), sizeof info);
            if (!IN6_IS_ADDR_MULTICAST(&info.ipi6_addr)) {
                memcpy(path->local, &info.ipi6_addr, HOST_SIZE);
            }
        }
    }
}

/* One that is too long arrives empty, so that its reader can count it and go on. */
static bool udp_receive(Socket *socket, Datagram *datagram)
{
    UdpSocket *udp = (UdpSocket *)socket;
    struct sockaddr_storage remote = {0};
    Ancillary room = {0};
    struct msghdr message = {.msg_name = &remote,
                             .msg_namelen = sizeof remote,
                             .msg_iov = &(struct iovec){udp->received, sizeof udp->received},
                             .msg_iovlen = 1,
                             .msg_control = &room,
                             .msg_controllen = sizeof room};
    const ssize_t size = recvmsg(udp->descriptor, &message, 0);
    if (size < 0) {
        return false;
    }
    *datagram = (Datagram){{.remote = address_from_system((struct sockaddr *)&remote)},
                           {udp->received, message.msg_flags & MSG_TRUNC ? 0 : (size_t)size}};
    note_destination(&message, &datagram->path);
    return true;
}

static void udp_destroy(Socket *socket)
{
    close(((UdpSocket *)socket)->descriptor);
    free(socket);
}

static void set_option(const UdpSocket *udp, int level, int name, int value)
{
    setsockopt(udp->descriptor, level, name, &value, sizeof value);
}

static bool open_and_bind(UdpSocket *udp, Address address)
{
    const int type = SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC;
    udp->family = address_is_ipv4(address) ? AF_INET : AF_INET6;
    udp->descriptor = socket(udp->family, type, 0);
    if (udp->descriptor < 0 && errno == EAFNOSUPPORT && address_is_wildcard(address)) {
        udp->descriptor = socket(udp->family = AF_INET, type, 0);
    }
    if (udp->descriptor < 0) {
        return false;
    }
    set_option(udp, SOL_SOCKET, SO_BROADCAST, 1);
    set_option(udp, IPPROTO_IP, IP_PKTINFO, 1);
    if (udp->family == AF_INET6) {
        set_option(udp, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        set_option(udp, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
    }
    struct sockaddr_storage bound;
    socklen_t size = (socklen_t)address_to_system(address, udp->family, &bound);
    if (bind(udp->descriptor, (struct sockaddr *)&bound, size) != 0 ||
        getsockname(udp->descriptor, (struct sockaddr *)&bound, &size) != 0) {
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
        error_set(error, "%s", strerror(errno));
        udp_destroy(&udp->socket);
        return NULL;
    }
    return &udp->socket;
}

static bool grow_buffer(const UdpSocket *udp, int option, int needed)
{
    int size = 0;
    set_option(udp, SOL_SOCKET, option, MIN_BUFFER_SIZE + needed);
    getsockopt(udp->descriptor, SOL_SOCKET, option, &size, &(socklen_t){sizeof size});
    return size >= needed;
}

bool udp_socket_reserve(Socket *socket, uint32_t peer_count, Error *warning)
{
    const int needed = BUFFER_SIZE_PER_PEER * (int)peer_count;
    const bool can_receive = grow_buffer((UdpSocket *)socket, SO_RCVBUF, needed);
    const bool can_send = grow_buffer((UdpSocket *)socket, SO_SNDBUF, needed);
    return (can_receive && can_send) ||
           error_set(warning,
                     "the socket's buffers are small, and datagrams may be lost when the server "
                     "is full; raise net.core.rmem_max and net.core.wmem_max to %d",
                     needed);
}

intptr_t udp_socket_descriptor(const Socket *socket)
{
    return ((const UdpSocket *)socket)->descriptor;
}
