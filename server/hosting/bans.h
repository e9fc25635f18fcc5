/* Who may not join: player keys, and addresses or whole networks. */
#pragma once

#include "protocol/datagram/address.h"
#include "protocol/identity/identity.h"
#include "protocol/messages/terms.h"
#include "shared/platform/disk/files.h"

enum {
    BAN_TARGET_SIZE = 2 * PUBLIC_KEY_SIZE + 1,
    BAN_REASON_SIZE = 160,
    TIME_TEXT_SIZE = 32,
};

typedef struct {
    bool is_key;
    uint8_t key[PUBLIC_KEY_SIZE];
    bool is_ipv6;
    uint64_t network; /* as address_origin gives it: 32 bits of IPv4, or the first 64 of IPv6 */
    uint32_t prefix_bits;
} BanTarget;

typedef struct {
    BanTarget target;
    char name[NAME_SIZE]; /* that they last went by, as a reminder */
    char reason[BAN_REASON_SIZE];
    int64_t until; /* Unix time; 0 for ever */
} Ban;

/* Zeroed is empty. */
typedef struct {
    Ban *items; /* in the order of the file */
    uint32_t count;
    uint32_t capacity;
    const Ban **sorted; /* by target, so that a join costs the same however many there are */
} BanList;

void bans_free(BanList *bans);

/* After changing the items, and before bans_find. */
void bans_sort(BanList *bans);

/* 64 hex digits, or an address such as 192.0.2.7, 192.0.2.0/24 or 2001:db8::/48. An IPv6 address
 * stands for its whole /64. */
bool ban_target_parse(const char *text, BanTarget *target);
void ban_target_text(const BanTarget *target, char text[BAN_TARGET_SIZE]);

BanTarget ban_target_of_key(const uint8_t key[PUBLIC_KEY_SIZE]);

/* The ban that keeps that player out at that time, or NULL. */
const Ban *bans_find(const BanList *bans, const uint8_t key[PUBLIC_KEY_SIZE], Address address,
                     int64_t now);

/* What the player is told. */
void ban_explain(const Ban *ban, Error *message);

/* Those on just that target, expired or not. */
bool bans_include(const BanList *bans, BanTarget target);
void bans_remove(BanList *bans, const BanTarget *target);

/* A missing file has no bans. After an error the list is as it was. */
bool bans_load(BanList *bans, const FilePath *path, Error *error);

/* Leaves out those that have expired. It refuses to write more than bans_load can read. */
bool bans_save(const BanList *bans, const FilePath *path, int64_t now, Error *error);

/* "2026-01-31T20:00:00Z", or "never" for 0. */
void expiry_text(int64_t time, char text[TIME_TEXT_SIZE]);
