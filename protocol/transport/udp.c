#include "protocol/transport/udp.h"

#include "protocol/datagram/udp_socket.h"

Socket *udp_open_port(const char *host, uint16_t port, uint32_t peer_capacity, Error *warning,
                      Error *error)
{
    Address address = {.port = port};
    if (!address_resolve_host(host, &address, error)) {
        return NULL;
    }
    Socket *socket = udp_socket_open(address, error);
    if (socket == NULL) {
        error_prefix(error, "cannot listen on %s, UDP port %u", host, port);
        return NULL;
    }
    *warning = (Error){0};
    udp_socket_reserve(socket, peer_capacity, warning);
    return socket;
}

Socket *udp_open_any(Error *error)
{
    Socket *socket = udp_socket_open((Address){0}, error);
    if (socket == NULL) {
        error_prefix(error, "cannot open a UDP socket");
        return NULL;
    }
    udp_socket_reserve(socket, 1, &(Error){0});
    return socket;
}

Transport *udp_client(const DialDef *def, Error *error)
{
    Socket *socket = udp_open_any(error);
    return socket != NULL ? dialler_create(socket, def, error) : NULL;
}
