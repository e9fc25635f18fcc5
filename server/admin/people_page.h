/* What the game's people panel is told beyond who is here: their marks, and which buttons to show.
 * The buttons send commands, which are checked again then. */
#pragma once

#include "server/admin/admin.h"

/* As ServerHooks' complete_page; its context is the Admin. */
void admin_complete_page(void *context, const PlayerReport *asker, const PlayerReport *people,
                         PeoplePage *page);
