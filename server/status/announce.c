#include "server/status/announce.h"

#include "protocol/datagram/interfaces.h"

static void announce_interface(const Interface *own, FILE *out)
{
    const bool ipv4 = address_is_ipv4(own->address);
    const char *const places[] = {
        [RANGE_MACHINE] = "this machine",
        [RANGE_LOCAL_NETWORK] = "the local network",
        [RANGE_CARRIER] = "the same VPN or carrier",
        [RANGE_INTERNET] = ipv4 ? "anywhere" : "anywhere with IPv6",
    };
    char text[ADDRESS_TEXT_SIZE];
    address_text(own->address, text);
    fprintf(out,
            ipv4 ? "From %s (%s): dogfight --connect %s\n"
                 : "From %s (%s): dogfight --connect \"%s\"\n",
            places[address_range(own->address)], own->name, text);
}

void announce_addresses(Address bound, bool seeks_a_way_in, FILE *out)
{
    char text[ADDRESS_TEXT_SIZE];
    address_text(address_of_own(bound), text);
    fprintf(out, "Join with: dogfight --connect %s\n", text);
    if (address_is_wildcard(bound)) {
        const Interfaces interfaces = interfaces_serving(bound);
        bool is_public = false;
        for (uint32_t i = 0; i < interfaces.count; i++) {
            const Address own = interfaces.items[i].address;
            is_public |= address_is_ipv4(own) && address_range(own) == RANGE_INTERNET;
            announce_interface(&interfaces.items[i], out);
        }
        if (!is_public && !seeks_a_way_in) {
            fprintf(out,
                    "From the internet: use --map-port or --hub, or forward UDP port %u to this "
                    "machine and share the public address that leads here.\n",
                    bound.port);
        }
    }
    fflush(out);
}
