#include "protocol/hub/hub_message.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "protocol/wire/bits.h"
#include "protocol/wire/text.h"

const char *const HUB_VERDICT_NAMES[] = {"granted", "refused",    "unknown_server", "banned",
                                         "full",    "over_share", "budget_spent",   "no_relay"};

const char *const HUB_VERDICT_TEXTS[] = {
    [HUB_GRANTED] = "it agreed",
    [HUB_REFUSED] = "it gave no reason",
    [HUB_UNKNOWN_SERVER] = "it knows no such match",
    [HUB_BANNED] = "its keeper has banned this address or key",
    [HUB_FULL] = "it is full",
    [HUB_OVER_SHARE] = "it allows no more for this address or match",
    [HUB_BUDGET_SPENT] = "it has used up its traffic for the day",
    [HUB_NO_RELAY] = "it is turned off",
};

/* Fields. All are whole bytes, and none is changed by being written. */

static void code_bytes(BitStream *stream, uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)bits_fixed(stream, bytes[i], 8);
    }
}

static void code_flag(BitStream *stream, bool *flag)
{
    *flag = bits_fixed(stream, *flag, 8) != 0;
}

static void code_16(BitStream *stream, uint16_t *number)
{
    *number = (uint16_t)bits_fixed(stream, *number, 16);
}

static void code_64(BitStream *stream, uint64_t *number)
{
    const uint64_t high = bits_fixed(stream, (uint32_t)(*number >> 32), 32);
    *number = high << 32 | bits_fixed(stream, (uint32_t)*number, 32);
}

static uint32_t code_count(BitStream *stream, size_t count, size_t most)
{
    const uint32_t coded = bits_fixed(stream, (uint32_t)count, 8);
    stream->failed |= coded > most;
    return stream->failed ? 0 : coded;
}

static void code_text(BitStream *stream, char *text, size_t size)
{
    char raw[UINT8_MAX] = "";
    memcpy(raw, text, strlen(text) + 1);
    const uint32_t length = code_count(stream, strlen(text), size - 1);
    code_bytes(stream, (uint8_t *)raw, length);
    text_clean(text, size, raw, length);
}

static void code_address(BitStream *stream, Address *address)
{
    code_bytes(stream, address->host, HOST_SIZE);
    code_16(stream, &address->port);
}

static void code_addresses(BitStream *stream, AddressList *list, uint32_t most)
{
    list->count = code_count(stream, list->count, most);
    for (uint32_t i = 0; i < list->count; i++) {
        code_address(stream, &list->items[i]);
    }
}

static void code_server(BitStream *stream, ServerId *server)
{
    code_bytes(stream, server->fingerprint.bytes, FINGERPRINT_SIZE);
    code_16(stream, &server->port);
}

static void code_verdict(BitStream *stream, HubVerdict *verdict)
{
    const uint32_t number = bits_fixed(stream, *verdict, 8);
    *verdict = number < HUB_VERDICT_COUNT ? (HubVerdict)number : HUB_REFUSED;
}

static void code_info(BitStream *stream, ServerInfo *info)
{
    code_text(stream, info->name, sizeof info->name);
    code_text(stream, info->mode, sizeof info->mode);
    info->instance = bits_fixed(stream, info->instance, 32);
    info->people = bits_fixed(stream, info->people, 16);
    info->bots = bits_fixed(stream, info->bots, 16);
    info->max_players = bits_fixed(stream, info->max_players, 16);
    code_flag(stream, &info->needs_password);
    code_text(stream, info->rules, sizeof info->rules);
    code_text(stream, info->ship_class, sizeof info->ship_class);
    info->max_cost = bits_fixed(stream, info->max_cost, 32);
    info->max_parts = bits_fixed(stream, info->max_parts, 16);
}

/* Messages. */

static void code_registration(BitStream *stream, HubMessage *message)
{
    Advert *advert = &message->registration.advert;
    code_bytes(stream, message->registration.key, NOISE_KEY_SIZE);
    code_16(stream, &message->registration.port);
    code_flag(stream, &message->registration.leaving);
    code_info(stream, &advert->info);
    code_flag(stream, &advert->is_public);
    code_16(stream, &advert->open_port);
    code_16(stream, &advert->round_trip_ms);
    code_addresses(stream, &advert->local, MAX_LOCAL_ADDRESSES);
    code_text(stream, advert->hub_place, PLACE_SIZE);
}

static void code_page(BitStream *stream, HubMessage *message)
{
    message->page.from = bits_fixed(stream, message->page.from, 32);
    message->page.next = bits_fixed(stream, message->page.next, 32);
    message->page.count = code_count(stream, message->page.count, MAX_PAGE_ENTRIES);
    for (uint32_t i = 0; i < message->page.count; i++) {
        PageEntry *entry = &message->page.entries[i];
        code_server(stream, &entry->server);
        code_info(stream, &entry->info);
        code_address(stream, &entry->address);
        code_16(stream, &entry->round_trip_ms);
    }
}

static void code_body(BitStream *stream, HubMessage *message)
{
    switch (message->kind) {
    case HUB_COOKIE:
        code_bytes(stream, message->hub_key, NOISE_KEY_SIZE);
        break;
    case HUB_REGISTER:
        code_registration(stream, message);
        break;
    case HUB_REGISTERED:
        code_verdict(stream, &message->registered.verdict);
        code_text(stream, message->registered.place, PLACE_SIZE);
        break;
    case HUB_CALL:
        code_server(stream, &message->call.server);
        code_flag(stream, &message->call.wants_relay);
        break;
    case HUB_ANSWER:
        code_verdict(stream, &message->answer.verdict);
        code_addresses(stream, &message->answer.addresses, MAX_RESOLVED);
        code_64(stream, &message->answer.ticket);
        break;
    case HUB_INTRODUCTION:
        code_address(stream, &message->introduction.caller);
        code_64(stream, &message->introduction.callers_token);
        code_64(stream, &message->introduction.ticket);
        break;
    case HUB_PUNCH:
        break;
    case HUB_LIST:
        message->page.from = bits_fixed(stream, message->page.from, 32);
        break;
    case HUB_PAGE:
        code_page(stream, message);
        break;
    default:
        stream->failed = true;
    }
}

static void code_message(BitStream *stream, HubMessage *message)
{
    stream->failed |= bits_fixed(stream, DATAGRAM_MARK, 8) != DATAGRAM_MARK;
    message->kind = (HubKind)bits_fixed(stream, message->kind, 8);
    code_64(stream, &message->token);
    code_bytes(stream, message->cookie.bytes, COOKIE_SIZE);
    code_body(stream, message);
}

static size_t least_size(HubKind kind)
{
    return hub_kind_is_request(kind) ? HUB_COOKIE_SIZE : 0;
}

HubPacket hub_message_write(const HubMessage *message)
{
    HubPacket packet = {.size = least_size(message->kind)};
    HubMessage copy = *message;
    BitStream stream = bits_writer(packet.bytes, sizeof packet.bytes);
    code_message(&stream, &copy);
    assert(!stream.failed);
    packet.size = bits_size(&stream) > packet.size ? bits_size(&stream) : packet.size;
    return packet;
}

bool hub_page_add(HubMessage *message, const PageEntry *entry)
{
    if (message->page.count == MAX_PAGE_ENTRIES) {
        return false;
    }
    message->page.entries[message->page.count++] = *entry;
    HubMessage copy = *message;
    HubPacket trial = {0};
    BitStream stream = bits_writer(trial.bytes, sizeof trial.bytes);
    code_message(&stream, &copy);
    message->page.count -= stream.failed;
    return !stream.failed;
}

bool hub_message_read(Bytes datagram, HubMessage *message)
{
    if (datagram.size < 2 || datagram.data[0] != DATAGRAM_MARK || datagram.data[1] < HUB_COOKIE) {
        return false; /* at no cost, since a game's every datagram comes this way */
    }
    memset(message, 0, sizeof *message);
    BitStream stream = bits_reader(
        datagram.data, datagram.size < MAX_DATAGRAM_SIZE ? datagram.size : MAX_DATAGRAM_SIZE);
    code_message(&stream, message);
    return !stream.failed && datagram.size >= least_size(message->kind);
}

/* Seals. */

bool seal_key_of_server(const KeyPair *own, const uint8_t hub[NOISE_KEY_SIZE], SealKey *key)
{
    uint8_t unused[crypto_kx_SESSIONKEYBYTES];
    return crypto_kx_client_session_keys(unused, key->bytes, own->public_key, own->secret, hub) ==
           0;
}

bool seal_key_of_hub(const KeyPair *own, const uint8_t server[NOISE_KEY_SIZE], SealKey *key)
{
    uint8_t unused[crypto_kx_SESSIONKEYBYTES];
    return crypto_kx_server_session_keys(key->bytes, unused, own->public_key, own->secret,
                                         server) == 0;
}

void seal_add(HubPacket *packet, const SealKey *key)
{
    assert(packet->size + SEAL_SIZE <= sizeof packet->bytes);
    crypto_auth(packet->bytes + packet->size, packet->bytes, packet->size, key->bytes);
    packet->size += SEAL_SIZE;
}

bool seal_holds(Bytes datagram, const SealKey *key)
{
    const size_t size = datagram.size - SEAL_SIZE;
    return datagram.size > SEAL_SIZE &&
           crypto_auth_verify(datagram.data + size, datagram.data, size, key->bytes) == 0;
}

/* The relay. */

static HubPacket ticket_write(HubKind kind, uint64_t ticket)
{
    HubPacket packet = {{DATAGRAM_MARK, (uint8_t)kind}, RELAY_HEADER_SIZE};
    big_endian_store(packet.bytes + 2, sizeof ticket, ticket);
    return packet;
}

static bool ticket_read(Bytes datagram, HubKind kind, uint64_t *ticket)
{
    const bool is_one =
        datagram.size >= RELAY_HEADER_SIZE && datagram_is(datagram, (DatagramKind)kind);
    *ticket = is_one ? big_endian_load(datagram.data + 2, sizeof *ticket) : 0;
    return *ticket != 0;
}

static bool may_be_relayed(Bytes payload)
{
    return payload.size >= 2 && payload.size <= MAX_DATAGRAM_SIZE - RELAY_HEADER_SIZE &&
           payload.data[0] == DATAGRAM_MARK && payload.data[1] < DATAGRAM_FIRST_FREE_KIND;
}

HubPacket relayed_write(uint64_t ticket, Bytes payload)
{
    if (!may_be_relayed(payload)) {
        return (HubPacket){0};
    }
    HubPacket packet = ticket_write(HUB_RELAYED, ticket);
    memcpy(packet.bytes + packet.size, payload.data, payload.size);
    packet.size += payload.size;
    return packet;
}

bool relayed_read(Bytes datagram, uint64_t *ticket, Bytes *payload)
{
    if (!ticket_read(datagram, HUB_RELAYED, ticket)) {
        return false;
    }
    *payload = bytes_from(datagram, RELAY_HEADER_SIZE);
    return may_be_relayed(*payload);
}

HubPacket lost_write(uint64_t ticket)
{
    return ticket_write(HUB_LOST, ticket);
}

bool lost_read(Bytes datagram, uint64_t *ticket)
{
    return ticket_read(datagram, HUB_LOST, ticket);
}
