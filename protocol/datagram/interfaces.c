#include "protocol/datagram/interfaces.h"

#include <stdio.h>
#include <uv.h>

#include "shared/base/memory.h"

static bool is_ipv6_link_local(Address address)
{
    return address.host[0] == 0xFE && address.host[1] >> 6 == 2; /* fe80::/10 */
}

AddressRange address_range(Address address)
{
    if (!address_is_ipv4(address)) {
        const bool unique_local = address.host[0] >> 1 == 0xFC >> 1; /* fc00::/7 */
        return address_origin(address) == 0                  ? RANGE_MACHINE
               : unique_local || is_ipv6_link_local(address) ? RANGE_LOCAL_NETWORK
                                                             : RANGE_INTERNET;
    }
    static const struct {
        uint32_t network, prefix_bits;
        AddressRange range;
    } NETWORKS[] = {
        {0x00000000, 8, RANGE_MACHINE},        {0x7f000000, 8, RANGE_MACHINE},
        {0x0a000000, 8, RANGE_LOCAL_NETWORK},  {0xac100000, 12, RANGE_LOCAL_NETWORK},
        {0xc0a80000, 16, RANGE_LOCAL_NETWORK}, {0xa9fe0000, 16, RANGE_LOCAL_NETWORK},
        {0x64400000, 10, RANGE_CARRIER},
    };
    const uint32_t host = address_ipv4_host(address);
    for (size_t i = 0; i < COUNT_OF(NETWORKS); i++) {
        if ((host ^ NETWORKS[i].network) >> (32 - NETWORKS[i].prefix_bits) == 0) {
            return NETWORKS[i].range;
        }
    }
    return RANGE_INTERNET;
}

static bool serves(Address bound, Address own)
{
    return address_is_wildcard(bound) ? address_is_ipv4(own) || !address_is_ipv4(bound)
                                      : address_equal(bound, own);
}

Interfaces interfaces_serving(Address bound)
{
    Interfaces found = {0};
    uv_interface_address_t *all = NULL;
    int count = 0;
    uv_interface_addresses(&all, &count);
    for (int i = 0; i < count && found.count < MAX_INTERFACES; i++) {
        Address own = address_from_system((const struct sockaddr *)&all[i].address);
        own.port = bound.port;
        if (!all[i].is_internal && !is_ipv6_link_local(own) && serves(bound, own)) {
            Interface *added = &found.items[found.count++];
            added->address = own;
            snprintf(added->name, sizeof added->name, "%s", all[i].name);
        }
    }
    uv_free_interface_addresses(all, count);
    return found;
}

/* Every friend has IPv4, and a router's firewall may well close an IPv6 address. */
static int merit(Address address)
{
    const AddressRange range = address_range(address);
    return range == RANGE_MACHINE ? 0
                                  : (int)range + (address_is_ipv4(address) ? RANGE_INTERNET : 0);
}

Address address_to_share(Address bound)
{
    const Interfaces interfaces = interfaces_serving(bound);
    Address best = address_of_own(bound);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        const Address own = interfaces.items[i].address;
        best = merit(own) > merit(best) ? own : best;
    }
    return best;
}
