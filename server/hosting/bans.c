#include "server/hosting/bans.h"

#include <sodium.h>
#include <string.h>

#include "protocol/wire/bytes.h"
#include "shared/platform/cli/option.h"

static uint32_t width_of(const BanTarget *target)
{
    return target->is_ipv6 ? 64 : 32;
}

/* The network of at most so many bits, at least 1, that holds the address. */
static BanTarget network_of(Address address, uint32_t prefix_bits)
{
    BanTarget target = {.is_ipv6 = !address_is_ipv4(address)};
    target.prefix_bits = prefix_bits < width_of(&target) ? prefix_bits : width_of(&target);
    const uint32_t host_bits = width_of(&target) - target.prefix_bits;
    target.network = address_origin(address) >> host_bits << host_bits;
    return target;
}

bool ban_target_parse(const char *text, BanTarget *target)
{
    *target = (BanTarget){.is_key = strlen(text) == BAN_TARGET_SIZE - 1};
    if (target->is_key) {
        return sodium_hex2bin(target->key, PUBLIC_KEY_SIZE, text, strlen(text), NULL, NULL, NULL) ==
               0;
    }
    const size_t length = strcspn(text, "/");
    char host[ADDRESS_TEXT_SIZE];
    snprintf(host, sizeof host, "%.*s", (int)length, text);
    Address address;
    uint64_t bits = 128;
    Error ignored;
    if (!address_parse_host(host, &address) ||
        (text[length] == '/' &&
         !parse_whole_number(text + length + 1, 1, address_is_ipv4(address) ? 32 : 128, &bits,
                             &ignored))) {
        return false;
    }
    *target = network_of(address, (uint32_t)bits);
    return true;
}

void ban_target_text(const BanTarget *target, char text[BAN_TARGET_SIZE])
{
    if (target->is_key) {
        sodium_bin2hex(text, BAN_TARGET_SIZE, target->key, PUBLIC_KEY_SIZE);
        return;
    }
    Address address = address_ipv4((uint32_t)target->network, 0);
    if (target->is_ipv6) {
        address = (Address){0};
        big_endian_store(address.host, 8, target->network);
    }
    char host[ADDRESS_TEXT_SIZE];
    address_host_text(address, host);
    snprintf(text, BAN_TARGET_SIZE,
             target->is_ipv6 || target->prefix_bits < 32 ? "%.40s/%u" : "%.40s", host,
             target->prefix_bits);
}

BanTarget ban_target_of_key(const uint8_t key[PUBLIC_KEY_SIZE])
{
    BanTarget target = {.is_key = true};
    memcpy(target.key, key, PUBLIC_KEY_SIZE);
    return target;
}

static int compare_targets(const BanTarget *a, const BanTarget *b)
{
    if (a->prefix_bits != b->prefix_bits) { /* which is 0 for a key */
        return a->prefix_bits < b->prefix_bits ? -1 : 1;
    }
    if (a->is_ipv6 != b->is_ipv6) {
        return a->is_ipv6 ? 1 : -1;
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

const Ban *bans_find(const BanList *bans, const uint8_t key[PUBLIC_KEY_SIZE], Address address,
                     int64_t now)
{
    const Ban *ban = find_on_target(bans, ban_target_of_key(key), now);
    for (uint32_t bits = address_is_ipv4(address) ? 32 : 64; ban == NULL && bits > 0; bits--) {
        ban = find_on_target(bans, network_of(address, bits), now);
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
