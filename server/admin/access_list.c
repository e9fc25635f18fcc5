#include "server/admin/access_list.h"

#include <sodium.h>
#include <string.h>

#include "protocol/wire/bytes.h"
#include "shared/platform/cli/option.h"

const AccessNames ACCESS_NAMES[ACCESS_KIND_COUNT] = {
    [ACCESS_BANS] = {"bans", "ban"},
    [ACCESS_MUTES] = {"mutes", "mute"},
    [ACCESS_ALLOWED] = {"allowed", "entry"},
    [ACCESS_STAFF] = {"staff", "member"},
};

static uint32_t width_of(const AccessTarget *target)
{
    return target->is_ipv6 ? 64 : 32;
}

/* The network of at most so many bits, at least 1, that holds the address. */
static AccessTarget network_of(Address address, uint32_t prefix_bits)
{
    AccessTarget target = {.is_ipv6 = !address_is_ipv4(address)};
    target.prefix_bits = prefix_bits < width_of(&target) ? prefix_bits : width_of(&target);
    const uint32_t host_bits = width_of(&target) - target.prefix_bits;
    target.network = address_origin(address) >> host_bits << host_bits;
    return target;
}

bool access_target_parse(const char *text, AccessTarget *target)
{
    *target = (AccessTarget){.is_key = strlen(text) == ACCESS_TARGET_SIZE - 1};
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

void access_target_text(const AccessTarget *target, char text[ACCESS_TARGET_SIZE])
{
    if (target->is_key) {
        sodium_bin2hex(text, ACCESS_TARGET_SIZE, target->key, PUBLIC_KEY_SIZE);
        return;
    }
    Address address = address_ipv4((uint32_t)target->network, 0);
    if (target->is_ipv6) {
        address = (Address){0};
        big_endian_store(address.host, 8, target->network);
    }
    char host[ADDRESS_TEXT_SIZE];
    address_host_text(address, host);
    snprintf(text, ACCESS_TARGET_SIZE,
             target->is_ipv6 || target->prefix_bits < 32 ? "%.40s/%u" : "%.40s", host,
             target->prefix_bits);
}

AccessTarget access_target_of_key(const uint8_t key[PUBLIC_KEY_SIZE])
{
    AccessTarget target = {.is_key = true};
    memcpy(target.key, key, PUBLIC_KEY_SIZE);
    return target;
}

AccessTarget access_target_of_address(Address address)
{
    return network_of(address, 64);
}

static int compare_targets(const AccessTarget *a, const AccessTarget *b)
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

static int64_t end_of(const AccessEntry *entry)
{
    return entry->until != 0 ? entry->until : INT64_MAX;
}

/* Of the entries on one target, the longest comes first. */
static int compare_entries(const void *left, const void *right)
{
    const AccessEntry *a = *(const AccessEntry *const *)left;
    const AccessEntry *b = *(const AccessEntry *const *)right;
    const int order = compare_targets(&a->target, &b->target);
    return order != 0 ? order : (end_of(a) < end_of(b)) - (end_of(a) > end_of(b));
}

void access_list_sort(AccessList *list)
{
    free((void *)list->sorted);
    list->sorted = (const AccessEntry **)memory_allocate(list->count + 1, sizeof(AccessEntry *));
    for (uint32_t i = 0; i < list->count; i++) {
        list->sorted[i] = &list->items[i];
    }
    qsort((void *)list->sorted, list->count, sizeof(AccessEntry *), compare_entries);
}

void access_list_free(AccessList *list)
{
    free(list->items);
    free((void *)list->sorted);
    *list = (AccessList){.kind = list->kind};
}

const AccessEntry *access_list_find_target(const AccessList *list, AccessTarget target, int64_t now)
{
    uint32_t low = 0;
    for (uint32_t high = list->count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (compare_targets(&list->sorted[middle]->target, &target) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const AccessEntry *entry = low < list->count ? list->sorted[low] : NULL;
    return entry != NULL && compare_targets(&entry->target, &target) == 0 && now < end_of(entry)
               ? entry
               : NULL;
}

const AccessEntry *access_list_find(const AccessList *list, const uint8_t key[PUBLIC_KEY_SIZE],
                                    Address address, int64_t now)
{
    const AccessEntry *entry = access_list_find_target(list, access_target_of_key(key), now);
    for (uint32_t bits = address_is_ipv4(address) ? 32 : 64; entry == NULL && bits > 0; bits--) {
        entry = access_list_find_target(list, network_of(address, bits), now);
    }
    return entry;
}

void access_list_remove(AccessList *list, const AccessTarget *target)
{
    const uint32_t count = list->count;
    list->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (compare_targets(&list->items[i].target, target) != 0) {
            list->items[list->count++] = list->items[i];
        }
    }
}
