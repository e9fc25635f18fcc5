#include "server/hosting/bans.h"

#include <sodium.h>
#include <string.h>
#include <uv.h>

#include "shared/platform/cli/option.h"

static uint32_t mask_of(uint32_t prefix_bits)
{
    return (uint32_t)(UINT64_C(0xffffffff00000000) >> prefix_bits);
}

bool ban_target_parse(const char *text, BanTarget *target)
{
    *target = (BanTarget){.is_key = strlen(text) == BAN_TARGET_SIZE - 1};
    if (target->is_key) {
        return sodium_hex2bin(target->key, PUBLIC_KEY_SIZE, text, strlen(text), NULL, NULL, NULL) ==
               0;
    }
    const size_t length = strcspn(text, "/");
    char dotted[32];
    snprintf(dotted, sizeof dotted, "%.*s", (int)length, text);
    uint32_t address = 0;
    uint64_t bits = 32;
    Error ignored;
    if (uv_inet_pton(AF_INET, dotted, &address) != 0 ||
        (text[length] == '/' && !parse_whole_number(text + length + 1, 1, 32, &bits, &ignored))) {
        return false;
    }
    target->prefix_bits = (uint32_t)bits;
    target->network = ntohl(address) & mask_of(target->prefix_bits);
    return true;
}

void ban_target_text(const BanTarget *target, char text[BAN_TARGET_SIZE])
{
    if (target->is_key) {
        sodium_bin2hex(text, BAN_TARGET_SIZE, target->key, PUBLIC_KEY_SIZE);
        return;
    }
    const uint32_t address = htonl(target->network);
    uv_inet_ntop(AF_INET, &address, text, BAN_TARGET_SIZE);
    if (target->prefix_bits < 32) {
        snprintf(text + strlen(text), 8, "/%u", target->prefix_bits % 32);
    }
}

BanTarget ban_target_of_key(const uint8_t key[PUBLIC_KEY_SIZE])
{
    BanTarget target = {.is_key = true};
    memcpy(target.key, key, PUBLIC_KEY_SIZE);
    return target;
}

BanTarget ban_target_of_origin(uint64_t origin)
{
    return (BanTarget){.network = ntohl((uint32_t)origin), .prefix_bits = 32};
}

const Ban *bans_find(const BanList *bans, const uint8_t key[PUBLIC_KEY_SIZE], uint64_t origin,
                     int64_t now)
{
    const uint32_t address = ban_target_of_origin(origin).network;
    for (uint32_t i = 0; i < bans->count; i++) {
        const Ban *ban = &bans->items[i];
        const BanTarget *target = &ban->target;
        const bool covers = target->is_key
                                ? memcmp(target->key, key, PUBLIC_KEY_SIZE) == 0
                                : (address & mask_of(target->prefix_bits)) == target->network;
        if (covers && (ban->until == 0 || now < ban->until)) {
            return ban;
        }
    }
    return NULL;
}

void ban_explain(const Ban *ban, Error *message)
{
    char until[TIME_TEXT_SIZE];
    expiry_text(ban->until, until);
    error_set(message, "banned from this server%s%s%s%s", ban->until != 0 ? " until " : "",
              ban->until != 0 ? until : "", ban->reason[0] != '\0' ? ": " : "", ban->reason);
}

bool bans_remove(BanList *bans, const BanTarget *target)
{
    const uint32_t count = bans->count;
    bans->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const BanTarget *other = &bans->items[i].target;
        if (other->network != target->network || other->prefix_bits != target->prefix_bits ||
            memcmp(other->key, target->key, PUBLIC_KEY_SIZE) != 0) {
            bans->items[bans->count++] = bans->items[i];
        }
    }
    return bans->count < count;
}
