/* An invite; a hub's message; and datagrams between a hub, a host, a relayed guest and a browser.
 * Those are given the token, cookie, ticket and seal that would let them through, if they ask. */
#include "tests/fuzz/hub.h"

#include <assert.h>

#include "protocol/hub/directory.h"
#include "tests/fuzz/target.h"
#include "tests/server/hub/town.h"

enum {
    HEADER_SIZE = 2 + 8 + COOKIE_SIZE,
    MOST_DATAGRAMS = 32,
};

/* What the hub has told the parties. Each is at town_address(its number). */
typedef struct {
    uint8_t headers[PARTY_COUNT][HEADER_SIZE];
    uint8_t hub_key[NOISE_KEY_SIZE];
    uint64_t ticket;
} Overheard;

static void overhear(void *context, const Datagram *datagram, Address to)
{
    Overheard *heard = context;
    HubMessage message;
    assert(datagram->bytes.size <= MAX_DATAGRAM_SIZE);
    if (address_equal(datagram->path.remote, HUB_ADDRESS) &&
        hub_message_read(datagram->bytes, &message) && message.kind != HUB_INTRODUCTION) {
        memcpy(heard->headers[address_ipv4_host(to) % 256], datagram->bytes.data, HEADER_SIZE);
        if (message.kind == HUB_COOKIE) {
            memcpy(heard->hub_key, message.hub_key, NOISE_KEY_SIZE);
        } else if (message.kind == HUB_ANSWER && message.answer.ticket != 0) {
            heard->ticket = message.answer.ticket;
        }
    }
}

static void make_acceptable(HubPacket *packet, const Overheard *heard, int party, const Home *host)
{
    SealKey seal;
    if (packet->bytes[1] >= HUB_RELAYED) {
        big_endian_store(packet->bytes + 2, 8, heard->ticket);
        return;
    }
    memcpy(packet->bytes + 2, heard->headers[party] + 2, HEADER_SIZE - 2);
    if (packet->bytes[1] == HUB_CALL) {
        memcpy(packet->bytes + HEADER_SIZE, &host->status.invite.server, FINGERPRINT_SIZE);
    } else if (packet->bytes[1] == HUB_REGISTER &&
               packet->size + SEAL_SIZE <= sizeof packet->bytes &&
               seal_key_of_server(&host->key, heard->hub_key, &seal)) {
        memcpy(packet->bytes + HEADER_SIZE, host->key.public_key, NOISE_KEY_SIZE);
        seal_add(packet, &seal);
    }
}

static void run(Town *town, Directory *directory, double duration_s)
{
    town_run(town, duration_s);
    directory_poll(directory);
    directory_ping(directory);
}

static void try_datagrams(Bytes script)
{
    Overheard heard = {0};
    Town *town = town_create(1);
    town->link = PERFECT_LINK;
    town->network.tap = overhear;
    town->network.tap_context = &heard;
    town_start_hub(town);
    Home *host = town_add_host(town, town_address(PARTY_HOST, DEFAULT_PORT), DOOR_HUB_ONLY, NULL);
    host->advert.is_public = true;
    Directory *directory = directory_create(
        &memory_socket_open(&town->network, town_address(PARTY_BROWSER, DEFAULT_PORT))->socket,
        &(AddressList){{HUB_ADDRESS}, 1});
    run(town, directory, 0.1);
    Home *guest = town_add_guest(town, town_address(PARTY_GUEST, DEFAULT_PORT), DOOR_OPEN,
                                 &host->status.invite);
    run(town, directory, 1.2); /* it has its circuit, and is still dialling */

    for (int i = 0; i < MOST_DATAGRAMS && script.size >= 3; i++) {
        const uint8_t route = script.data[0];
        HubPacket packet = {.size = big_endian_load(script.data + 1, 2) % MAX_DATAGRAM_SIZE};
        packet.size = packet.size < script.size - 3 ? packet.size : script.size - 3;
        memcpy(packet.bytes, script.data + 3, packet.size);
        script = bytes_from(script, 3 + packet.size);
        const int party = (route & HUB_ROUTE_PARTY) % PARTY_COUNT;
        if (route & HUB_ROUTE_ACCEPTABLE) {
            make_acceptable(&packet, &heard, party, host);
        }
        const Address ends[] = {town_address(party, DEFAULT_PORT), HUB_ADDRESS};
        const bool to_hub = route & HUB_ROUTE_TO_HUB;
        memory_network_deliver(&town->network,
                               &(Datagram){{.remote = ends[!to_hub]}, hub_packet_bytes(&packet)},
                               ends[to_hub], town->network.now_s);
        run(town, directory, 0.02);
    }
    connector_explain(&guest->connector, &(Error){""});
    directory_destroy(directory);
    town_destroy(town);
}

/* Whatever is read can be written, and then reads as the same. */
static void try_message(Bytes bytes)
{
    HubMessage message;
    if (hub_message_read(bytes, &message)) {
        const HubPacket first = hub_message_write(&message);
        const bool read = hub_message_read(hub_packet_bytes(&first), &message);
        const HubPacket second = hub_message_write(&message);
        assert(read && first.size == second.size &&
               memcmp(first.bytes, second.bytes, first.size) == 0);
    }
}

static void try_invite(Bytes bytes)
{
    char *text = as_text(bytes.data, bytes.size);
    Invite invite;
    Error error;
    if (invite_parse(text, &invite, &error)) {
        char written[INVITE_SIZE];
        Invite again;
        invite_text(&invite, written);
        const bool read = invite_parse(written, &again, &error);
        assert(read && strcmp(invite.place, again.place) == 0);
    }
    place_parse(text, invite.place, &error);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes bytes = {data, size};
    try_invite(bytes);
    try_message(bytes);
    if (size > 0 && data[0] == HUB_SCRIPT_MARK) {
        try_datagrams(bytes_from(bytes, 1));
    }
    return 0;
}
