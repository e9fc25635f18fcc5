#include <enet/enet.h>
#include <stdio.h>
#include <string.h>

#include "protocol/transport/udp.h"
#include "shared/base/number.h"
#include "shared/base/utf8.h"

enum {
    HOST_NAME_SIZE = 256
};

static bool refuse_ipv6(const char *text, Error *error)
{
    return error_set(error, "'%s' looks like an IPv6 address; only IPv4 is supported", text);
}

bool udp_resolve_host(const char *host, UdpAddress *address, Error *error)
{
    if (strchr(host, ':') != strrchr(host, ':')) {
        return refuse_ipv6(host, error);
    }
    ENetAddress found = {0};
    const bool resolved = enet_initialize() == 0 && enet_address_set_host(&found, host) == 0;
    enet_deinitialize();
    address->host = found.host;
    return resolved || error_set(error, "cannot find the host '%s'", host);
}

bool udp_resolve(const char *typed, UdpAddress *address, Error *error)
{
    char text[2 * HOST_NAME_SIZE];
    snprintf(text, sizeof text, "%s", typed);
    utf8_trim(text);
    const char *colon = strchr(text, ':');
    if (colon != strrchr(text, ':')) {
        return refuse_ipv6(text, error);
    }
    const size_t length = strcspn(text, ":");
    if (length == 0 || length >= HOST_NAME_SIZE) {
        return error_set(error, "expected HOST:PORT, not '%s'", text);
    }
    uint64_t port = DEFAULT_PORT;
    if (colon != NULL && !parse_whole_number(colon + 1, 1, UINT16_MAX, &port, error)) {
        return error_prefix(error, "the port");
    }
    char host[HOST_NAME_SIZE] = "";
    memcpy(host, text, length);
    address->port = (uint16_t)port;
    return udp_resolve_host(host, address, error);
}

void udp_address_text(UdpAddress address, char text[UDP_ADDRESS_TEXT_SIZE])
{
    const uint8_t *octets = (const uint8_t *)&address.host;
    snprintf(text, UDP_ADDRESS_TEXT_SIZE, "%u.%u.%u.%u:%u", octets[0], octets[1], octets[2],
             octets[3], address.port);
}

UdpAddress udp_own_address(UdpAddress bound)
{
    return bound.host != 0 ? bound : (UdpAddress){ENET_HOST_TO_NET_32(0x7f000001), bound.port};
}
