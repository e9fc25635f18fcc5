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

static int compare_targets(const BanTarget *a, const BanTarget *b)
{
    if (a->prefix_bits != b->prefix_bits) { /* which is 0 for a key */
        return a->prefix_bits < b->prefix_bits ? -1 : 1;
    }
    if (a->network != b->network) {
        return a->network < b->network ? -1 : 1;
    }
    return memcmp(a->key, b->key, PUBLIC_KEY_SIZE);
}

static int64_t end_of(const Ban *ban)
{
    return ban->until != 0 ? ban->until : INT64_MAX;
}

/* Of the bans on one target, the longest comes first. */
static int compare_bans(const void *left, const void *right)
{
    const Ban *a = *(const Ban *const *)left;
    const Ban *b = *(const Ban *const *)right;
    const int order = compare_targets(&a->target, &b->target);
    return order != 0 ? order : (end_of(a) < end_of(b)) - (end_of(a) > end_of(b));
}

void bans_sort(BanList *bans)
{
    free((void *)bans->sorted);
    bans->sorted = (const Ban **)memory_allocate(bans->count + 1, sizeof(Ban *));
    for (uint32_t i = 0; i < bans->count; i++) {
        bans->sorted[i] = &bans->items[i];
    }
    qsort((void *)bans->sorted, bans->count, sizeof(Ban *), compare_bans);
}

void bans_free(BanList *bans)
{
    free(bans->items);
    free((void *)bans->sorted);
    *bans = (BanList){0};
}

static const Ban *find_on_target(const BanList *bans, BanTarget target, int64_t now)
{
    uint32_t low = 0;
    for (uint32_t high = bans->count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (compare_targets(&bans->sorted[middle]->target, &target) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const Ban *ban = low < bans->count ? bans->sorted[low] : NULL;
    return ban != NULL && compare_targets(&ban->target, &target) == 0 && now < end_of(ban) ? ban
                                                                                           : NULL;
}

const Ban *bans_find(const BanList *bans, const uint8_t key[PUBLIC_KEY_SIZE], uint64_t origin,
                     int64_t now)
{
    const Ban *ban = find_on_target(bans, ban_target_of_key(key), now);
    for (BanTarget network = ban_target_of_origin(origin); ban == NULL && network.prefix_bits > 0;
         network.prefix_bits--) {
        network.network &= mask_of(network.prefix_bits);
        ban = find_on_target(bans, network, now);
    }
    return ban;
}

void ban_explain(const Ban *ban, Error *message)
{
    char until[TIME_TEXT_SIZE];
    expiry_text(ban->until, until);
    error_set(message, "banned from this server%s%s%s%s", ban->until != 0 ? " until " : "",
              ban->until != 0 ? until : "", ban->reason[0] != '\0' ? ": " : "", ban->reason);
}

bool bans_include(const BanList *bans, BanTarget target)
{
    return find_on_target(bans, target, INT64_MIN) != NULL;
}

void bans_remove(BanList *bans, const BanTarget *target)
{
    const uint32_t count = bans->count;
    bans->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (compare_targets(&bans->items[i].target, target) != 0) {
            bans->items[bans->count++] = bans->items[i];
        }
    }
}
