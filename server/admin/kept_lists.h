/* An Admin's access lists and their files, which servers that have one data folder share. */
#pragma once

#include "server/admin/admin.h"

void kept_lists_init(Admin *admin);
void kept_lists_free(Admin *admin);

/* Call these without the lock. Each reads the file and lays the unsaved changes over it, so that
 * they hold even after an error. With no data folder the list is only in memory. */
bool kept_list_load(Admin *admin, AccessKind kind, Error *error);
bool kept_list_save(Admin *admin, AccessKind kind, Error *error);

/* For a slow command, with the lock. False if the changes hold, but could not be saved. */
bool kept_list_change(Admin *admin, AccessKind kind, const AccessChange *changes, size_t count,
                      Error *error);

/* The rank that the key gives an encrypted connection. */
Rank admin_rank_of(const Admin *admin, const uint8_t public_key[PUBLIC_KEY_SIZE]);
Rank admin_rank_of_applicant(const Admin *admin, const Applicant *applicant);
bool admin_is_owner(const Admin *admin, const uint8_t public_key[PUBLIC_KEY_SIZE]);

/* The ban or the mute that is in force on them, or NULL. One on an address spares staff, so that it
 * cannot be turned on a higher rank, and any spares the owner. */
const AccessEntry *admin_find_sanction(const Admin *admin, AccessKind kind, const Applicant *who);

static inline Applicant applicant_of_player(const PlayerReport *player)
{
    return (Applicant){player->public_key, player->address, player->encrypted};
}
