#include <string.h>

#include "protocol/datagram/system_socket.h"

#ifndef SIO_UDP_NETRESET /* which older headers lack */
#define SIO_UDP_NETRESET _WSAIOW(IOC_VENDOR, 15)
#endif

/* The layout that the WSA_CMSG macros make, for one entry. */
typedef struct {
    WSACMSGHDR header;
    union {
        IN_PKTINFO four;
        IN6_PKTINFO six;
    };
} Ancillary;

static _Atomic LPFN_WSARECVMSG receive_message; /* Winsock exports it only by asking */

static ULONG padded_size(const Ancillary *entry)
{
    const size_t step = _Alignof(Ancillary);
    return (ULONG)((entry->header.cmsg_len + step - 1) / step * step);
}

static WSABUF choose_source(Ancillary *room, const NetPath *path)
{
    Address source = {0};
    memcpy(source.host, path->local, HOST_SIZE);
    if (address_is_wildcard(source)) {
        return (WSABUF){0};
    }
    if (address_is_ipv4(source)) {
        room->header =
            (WSACMSGHDR){sizeof room->header + sizeof room->four, IPPROTO_IP, IP_PKTINFO};
        room->four.ipi_addr.s_addr = htonl(address_ipv4_host(source));
    } else {
        room->header =
            (WSACMSGHDR){sizeof room->header + sizeof room->six, IPPROTO_IPV6, IPV6_PKTINFO};
        room->six.ipi6_ifindex = path->remote.scope;
        memcpy(&room->six.ipi6_addr, source.host, HOST_SIZE);
    }
    return (WSABUF){padded_size(room), (char *)room};
}

/* Windows gives a broadcast's own address as the one that was called, and then refuses it as a
 * source. The second try leaves the choice to the system. */
bool system_socket_send(UdpSocket *udp, const NetPath *path, Bytes bytes)
{
    struct sockaddr_storage remote;
    WSABUF part = {.len = (ULONG)bytes.size};
    memcpy(&part.buf, &bytes.data, sizeof part.buf); /* it is only read */
    Ancillary room = {0};
    WSAMSG message = {.name = (struct sockaddr *)&remote,
                      .namelen = (int)address_to_system(path->remote, udp->family, &remote),
                      .lpBuffers = &part,
                      .dwBufferCount = 1,
                      .Control = choose_source(&room, path)};
    return (message.Control.len > 0 &&
            WSASendMsg(udp->handle, &message, 0, &(DWORD){0}, NULL, NULL) == 0) ||
           sendto(udp->handle, part.buf, (int)part.len, 0, message.name, message.namelen) >= 0 ||
           WSAGetLastError() != WSAEWOULDBLOCK;
}

static void note_destination(const WSAMSG *message, NetPath *path)
{
    for (ULONG used = 0; used + sizeof(WSACMSGHDR) <= message->Control.len;) {
        const Ancillary *entry = (const Ancillary *)(message->Control.buf + used);
        const WSACMSGHDR header = entry->header;
        if (header.cmsg_level == IPPROTO_IP && header.cmsg_type == IP_PKTINFO) {
            memcpy(path->local, address_ipv4(ntohl(entry->four.ipi_addr.s_addr), 0).host,
                   HOST_SIZE);
        } else if (header.cmsg_level == IPPROTO_IPV6 && header.cmsg_type == IPV6_PKTINFO &&
                   !address_is_ipv4(path->remote) &&
                   !IN6_IS_ADDR_MULTICAST(&entry->six.ipi6_addr)) {
            memcpy(path->local, &entry->six.ipi6_addr, HOST_SIZE);
        }
        used += padded_size(entry);
    }
}

bool system_socket_receive(UdpSocket *udp, Datagram *datagram)
{
    struct sockaddr_storage remote = {0};
    Ancillary room[2] = {0};
    WSAMSG message = {.name = (struct sockaddr *)&remote,
                      .namelen = sizeof remote,
                      .lpBuffers = &(WSABUF){sizeof udp->received, (char *)udp->received},
                      .dwBufferCount = 1,
                      .Control = {sizeof room, (char *)room}};
    DWORD size = 0;
    const bool whole = receive_message(udp->handle, &message, &size, NULL, NULL) == 0;
    if (!whole && WSAGetLastError() != WSAEMSGSIZE) {
        return false;
    }
    *datagram = (Datagram){{.remote = address_from_system((struct sockaddr *)&remote)},
                           {udp->received, whole ? size : 0}};
    if (whole) {
        note_destination(&message, &datagram->path);
    }
    return true;
}

static void control(const UdpSocket *udp, DWORD code, DWORD value)
{
    WSAIoctl(udp->handle, code, &value, sizeof value, NULL, 0, &(DWORD){0}, NULL, NULL);
}

bool system_socket_create(UdpSocket *udp)
{
    udp->handle = WSASocketW(udp->family, SOCK_DGRAM, 0, NULL, 0,
                             WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    GUID name = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG function = NULL;
    if (udp->handle == INVALID_SOCKET ||
        WSAIoctl(udp->handle, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, &function,
                 sizeof function, &(DWORD){0}, NULL, NULL) != 0) {
        return false;
    }
    receive_message = function;
    control(udp, (DWORD)FIONBIO, TRUE);
    /* Or the news that one peer has gone would fail a read, and hold up the others' datagrams. */
    control(udp, SIO_UDP_CONNRESET, FALSE);
    control(udp, SIO_UDP_NETRESET, FALSE);
    /* Or another program could bind the same port, and take them. */
    udp_set_option(udp, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1);
    if (udp->family == AF_INET6) { /* first, for IP_PKTINFO is refused while it is IPv6 only */
        udp_set_option(udp, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        udp_set_option(udp, IPPROTO_IPV6, IPV6_PKTINFO, 1);
    }
    udp_set_option(udp, IPPROTO_IP, IP_PKTINFO, 1);
    return true;
}

void system_socket_close(UdpSocket *udp)
{
    closesocket(udp->handle);
}
