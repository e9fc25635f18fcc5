/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for in6_pktinfo */
#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "protocol/datagram/system_socket.h"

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

bool system_socket_send(UdpSocket *udp, const NetPath *path, Bytes bytes)
{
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
    return sendmsg(udp->handle, &message, 0) >= 0 || errno != EAGAIN;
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

bool system_socket_receive(UdpSocket *udp, Datagram *datagram)
{
    struct sockaddr_storage remote = {0};
    Ancillary room = {0};
    struct msghdr message = {.msg_name = &remote,
                             .msg_namelen = sizeof remote,
                             .msg_iov = &(struct iovec){udp->received, sizeof udp->received},
                             .msg_iovlen = 1,
                             .msg_control = &room,
                             .msg_controllen = sizeof room};
    const ssize_t size = recvmsg(udp->handle, &message, 0);
    if (size < 0) {
        return false;
    }
    *datagram = (Datagram){{.remote = address_from_system((struct sockaddr *)&remote)},
                           {udp->received, message.msg_flags & MSG_TRUNC ? 0 : (size_t)size}};
    note_destination(&message, &datagram->path);
    return true;
}

bool system_socket_create(UdpSocket *udp)
{
    udp->handle = socket(udp->family, SOCK_DGRAM, 0);
    if (udp->handle < 0) {
        return false;
    }
    fcntl(udp->handle, F_SETFL, O_NONBLOCK);
    fcntl(udp->handle, F_SETFD, FD_CLOEXEC);
    udp_set_option(udp, IPPROTO_IP, IP_PKTINFO, 1);
    if (udp->family == AF_INET6) {
        udp_set_option(udp, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        udp_set_option(udp, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
    }
    return true;
}

void system_socket_close(UdpSocket *udp)
{
    close(udp->handle);
}
