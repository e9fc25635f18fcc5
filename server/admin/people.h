/* What the commands that name or act on a person have in common. */
#pragma once

#include "server/admin/command.h"

/* "a moderator" */
extern const char *const RANK_TITLES[RANK_COUNT];

/* A new object: their number, name, key and address. */
json_t *player_identity_json(const PlayerReport *player);

/* Take one person's number or name off the line. The second also knows those who left lately. */
bool admin_take_person(const Admin *admin, const char **line, PlayerReport *found, Error *error);
bool admin_take_anyone(const Admin *admin, const char **line, PlayerReport *found, Error *error);

/* Replaces the list's items with those who left lately, from the earliest, and then the people who
 * are here. */
void admin_list_anyone(const Admin *admin, PlayerList *list);
uint32_t admin_leaver_count(const Admin *admin);

/* Whether the caller is above that rank. The owner is above every player. */
bool admin_outranks(const AdminCall *call, Rank rank);

/* Staff act only on those below them. */
bool admin_check_target(const AdminCall *call, const uint8_t public_key[PUBLIC_KEY_SIZE], Rank rank,
                        Error *error);

/* As `ban` takes it. */
void key_text(const uint8_t public_key[PUBLIC_KEY_SIZE], char text[ACCESS_TARGET_SIZE]);

bool share_a_key(const PlayerReport *a, const PlayerReport *b);

/* Whether they are one IPv4 address, or in one IPv6 /64. */
bool share_an_address(Address a, Address b);

/* Rounded, as "90 seconds" or "3 hours". */
void span_text(double span_s, char text[TIME_TEXT_SIZE]);

/* The rest of a line. */
bool admin_take_reason(const char *line, char reason[BAN_REASON_SIZE], Error *error);

/* False, with what to tell them, if they are muted. */
bool admin_may_speak(Admin *admin, const PlayerReport *player, Error *why);

/* Removes them if they are still here, and keeps their key out for the kick-time. `by` is such as
 * "a vote", and the reason may be empty. */
void admin_kick(Admin *admin, const PlayerReport *player, const char *by, const char *reason);
