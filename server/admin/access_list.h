/* A list of player keys, addresses and whole networks: who is banned, muted, allowed in, or on the
 * staff. Each is kept in a file that operators may edit. */
#pragma once

#include "protocol/datagram/address.h"
#include "protocol/identity/identity.h"
#include "protocol/messages/terms.h"
#include "shared/platform/disk/files.h"

enum {
    ACCESS_TARGET_SIZE = 2 * PUBLIC_KEY_SIZE + 1,
    BAN_REASON_SIZE = 160,
    TIME_TEXT_SIZE = 32,
};

typedef enum {
    ACCESS_BANS,
    ACCESS_MUTES,
    ACCESS_ALLOWED,
    ACCESS_STAFF, /* keys alone, each with a rank */
    ACCESS_KIND_COUNT
} AccessKind;

typedef struct {
    const char *list;  /* "bans": its file without the .ini, the command that shows it, its field */
    const char *entry; /* "ban" */
} AccessNames;

extern const AccessNames ACCESS_NAMES[ACCESS_KIND_COUNT];

typedef struct {
    bool is_key;
    uint8_t key[PUBLIC_KEY_SIZE];
    bool is_ipv6;
    uint64_t network; /* as address_origin gives it: 32 bits of IPv4, or the first 64 of IPv6 */
    uint32_t prefix_bits;
} AccessTarget;

typedef struct {
    AccessTarget target;
    char name[NAME_SIZE]; /* that they last went by, as a reminder */
    char reason[BAN_REASON_SIZE];
    int64_t until; /* Unix time; 0 for ever */
    Rank rank;     /* of staff */
} AccessEntry;

/* Zeroed is an empty list of bans. */
typedef struct {
    AccessKind kind;
    AccessEntry *items; /* in the order of the file */
    uint32_t count;
    uint32_t capacity;
    const AccessEntry *
        *sorted; /* by target, so that a join costs the same however many there are */
} AccessList;

/* Leaves it empty, and of the same kind. */
void access_list_free(AccessList *list);

/* After changing the items, and before any search. */
void access_list_sort(AccessList *list);

/* 64 hex digits, or an address such as 192.0.2.7, 192.0.2.0/24 or 2001:db8::/48. An IPv6 address
 * stands for its whole /64. */
bool access_target_parse(const char *text, AccessTarget *target);
void access_target_text(const AccessTarget *target, char text[ACCESS_TARGET_SIZE]);

AccessTarget access_target_of_key(const uint8_t key[PUBLIC_KEY_SIZE]);
AccessTarget access_target_of_address(Address address);

static inline bool access_entry_holds(const AccessEntry *entry, int64_t now)
{
    return entry->until == 0 || now < entry->until;
}

/* The entry that covers that player at that time, or NULL. */
const AccessEntry *access_list_find(const AccessList *list, const uint8_t key[PUBLIC_KEY_SIZE],
                                    Address address, int64_t now);

/* The same, of those on just that target. */
const AccessEntry *access_list_find_target(const AccessList *list, AccessTarget target,
                                           int64_t now);

/* Those on just that target, expired or not. */
void access_list_remove(AccessList *list, const AccessTarget *target);

/* A missing file has no entries. After an error the list is as it was. */
bool access_list_load(AccessList *list, const FilePath *path, Error *error);

/* Leaves out those that have expired. It refuses to write more than it could load. */
bool access_list_save(const AccessList *list, const FilePath *path, int64_t now, Error *error);

/* "2026-01-31T20:00:00Z", or "never" for 0. */
void expiry_text(int64_t time, char text[TIME_TEXT_SIZE]);
