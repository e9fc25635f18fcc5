/* Commands that players type in chat, and their replies. */
#pragma once

#include "server/admin/admin.h"

/* As ServerHooks' hear_command; its context is the Admin. */
void admin_hear_chat(void *context, const PlayerReport *player, const char *line);

/* Sends a person each line of the text as a notice, or several if it is long, up to a dozen. */
void admin_tell(Admin *admin, uint32_t number, const char *text);
