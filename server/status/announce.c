#include "server/status/announce.h"

#include <stdio.h>
#include <uv.h>

#include "shared/base/memory.h"

static const char *reach_of(uint32_t host)
{
    static const struct {
        uint32_t network, prefix_bits;
        const char *reach;
    } RANGES[] = {
        {0x7f000000, 8, "this machine"},       {0x0a000000, 8, "the local network"},
        {0xac100000, 12, "the local network"}, {0xc0a80000, 16, "the local network"},
        {0xa9fe0000, 16, "the local network"}, {0x64400000, 10, "the same VPN or carrier"},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        if ((ntohl(host) ^ RANGES[i].network) >> (32 - RANGES[i].prefix_bits) == 0) {
            return RANGES[i].reach;
        }
    }
    return NULL;
}

void announce_addresses(UdpAddress bound, FILE *out)
{
    char text[UDP_ADDRESS_TEXT_SIZE];
    udp_address_text(udp_own_address(bound), text);
    fprintf(out, "Join with: dogfight --connect %s\n", text);

    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (bound.host == 0 && uv_interface_addresses(&interfaces, &count) == 0) {
        bool is_public = false;
        for (int i = 0; i < count; i++) {
            const struct sockaddr_in *address = &interfaces[i].address.address4;
            if (address->sin_family == AF_INET && !interfaces[i].is_internal) {
                const char *reach = reach_of(address->sin_addr.s_addr);
                is_public |= reach == NULL;
                udp_address_text((UdpAddress){address->sin_addr.s_addr, bound.port}, text);
                fprintf(out, "From %s (%s): dogfight --connect %s\n",
                        reach != NULL ? reach : "anywhere", interfaces[i].name, text);
            }
        }
        uv_free_interface_addresses(interfaces, count);
        if (!is_public) {
            fprintf(out,
                    "From the internet: forward UDP port %u to this machine, and share the public "
                    "address that leads here.\n",
                    bound.port);
        }
    }
    fflush(out);
}
