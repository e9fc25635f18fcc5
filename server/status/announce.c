#include "server/status/announce.h"

#include "protocol/datagram/interfaces.h"

static const char *reach_of(Address own)
{
    const char *const places[] = {
        [RANGE_MACHINE] = "this machine",
        [RANGE_LOCAL_NETWORK] = "the local network",
        [RANGE_CARRIER] = "the same VPN or carrier",
        [RANGE_INTERNET] = address_is_ipv4(own) ? "anywhere" : "anywhere with IPv6",
    };
    return places[address_range(own)];
}

static void announce_interface(const Interface *own, FILE *out)
{
    const bool ipv4 = address_is_ipv4(own->address);
    char text[ADDRESS_TEXT_SIZE];
    address_text(own->address, text);
    fprintf(out,
            ipv4 ? "From %s (%s): dogfight --connect %s\n"
                 : "From %s (%s): dogfight --connect \"%s\"\n",
            reach_of(own->address), own->name, text);
}

void announce_direct_invite(Address bound, Fingerprint key, char invite[INVITE_SIZE], FILE *out)
{
    const Address own = address_to_share(bound);
    invite_direct_text(own, key, invite);
    fprintf(out, "Invite from %s: %s\n", reach_of(own), invite);
}

void announce_addresses(Address bound, Fingerprint key, bool seeks_a_way_in, FILE *out)
{
    char text[ADDRESS_TEXT_SIZE];
    address_text(address_of_own(bound), text);
    fprintf(out, "Join with: dogfight --connect %s\n", text);
    const Interfaces interfaces = interfaces_serving(bound);
    for (uint32_t i = 0; address_is_wildcard(bound) && i < interfaces.count; i++) {
        announce_interface(&interfaces.items[i], out);
    }
    const Address own = address_to_share(bound);
    const bool is_public = address_is_ipv4(own) && address_range(own) == RANGE_INTERNET;
    if (is_public || (!seeks_a_way_in && address_range(own) != RANGE_MACHINE)) {
        char invite[INVITE_SIZE];
        announce_direct_invite(bound, key, invite, out);
    }
    if (address_is_wildcard(bound) && !is_public && !seeks_a_way_in) {
        fprintf(out,
                "From the internet: use --map-port or --hub, or forward UDP port %u to this "
                "machine, and type 'invite' and the public address that leads here.\n",
                bound.port);
    }
    fflush(out);
}
