/* Adding to an access list, showing it and taking from it, which read the same for each. All are
 * for slow commands. */
#pragma once

#include "server/admin/people.h"

/* A key, an address or a network; or one person's key, and perhaps their address as well. */
typedef struct {
    AccessChange changes[2];
    size_t count;
} ListEdit;

/* Reads `WHO [T] [REASON]`. With `and_address`, WHO must be a person. */
bool list_read_addition(AdminCall *call, bool and_address, ListEdit *edit, Error *error);

/* Reads WHO: a target that is in the list, its name there, or a person whose key is. The last two
 * bring along an address that was added with the key. */
bool list_read_removal(AdminCall *call, AccessKind kind, ListEdit *edit, Error *error);

/* Whether the caller may ban or mute all of that, or undo it. */
bool list_check_sanction(const AdminCall *call, const ListEdit *edit, Error *error);

/* Logs it, makes it, and replies. `act` is the command's name, and `done` such as "banned". False
 * if it holds, but could not be saved. */
bool list_apply(AdminCall *call, AccessKind kind, const ListEdit *edit, const char *act,
                const char *done, Error *error);

bool list_show(AdminCall *call, AccessKind kind);
