#include "server/status/announce.h"

#include <stdio.h>
#include <uv.h>

#include "shared/base/memory.h"

/* NULL for a public address. */
static const char *reach_of(Address address)
{
    if (!address_is_ipv4(address)) {
        return address.host[0] >> 1 == 0xFC >> 1 ? "the local network" : NULL; /* fc00::/7 */
    }
    static const struct {
        uint32_t network, prefix_bits;
        const char *reach;
    } RANGES[] = {
        {0x7f000000, 8, "this machine"},       {0x0a000000, 8, "the local network"},
        {0xac100000, 12, "the local network"}, {0xc0a80000, 16, "the local network"},
        {0xa9fe0000, 16, "the local network"}, {0x64400000, 10, "the same VPN or carrier"},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        if ((address_ipv4_host(address) ^ RANGES[i].network) >> (32 - RANGES[i].prefix_bits) == 0) {
            return RANGES[i].reach;
        }
    }
    return NULL;
}

void announce_addresses(Address bound, FILE *out)
{
    char text[ADDRESS_TEXT_SIZE];
    address_text(address_of_own(bound), text);
    fprintf(out, "Join with: dogfight --connect %s\n", text);

    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (address_is_wildcard(bound) && uv_interface_addresses(&interfaces, &count) == 0) {
        bool is_public = false;
        for (int i = 0; i < count; i++) {
            Address own = address_from_system((const struct sockaddr *)&interfaces[i].address);
            const bool ipv4 = address_is_ipv4(own);
            const bool link_local = own.host[0] == 0xFE && own.host[1] >> 6 == 2; /* fe80::/10 */
            if (!interfaces[i].is_internal && !link_local && (ipv4 || !address_is_ipv4(bound))) {
                const char *reach = reach_of(own);
                const char *anywhere = ipv4 ? "anywhere" : "anywhere with IPv6";
                is_public |= reach == NULL && ipv4;
                own.port = bound.port;
                address_text(own, text);
                fprintf(out,
                        ipv4 ? "From %s (%s): dogfight --connect %s\n"
                             : "From %s (%s): dogfight --connect '%s'\n",
                        reach != NULL ? reach : anywhere, interfaces[i].name, text);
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
