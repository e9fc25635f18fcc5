/* Asks for the password of a server that has just refused the player for want of it. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/text_field.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    bool was_wrong; /* one was given */
    TextField password;
} PasswordPrompt;

void password_prompt_open(PasswordPrompt *prompt, const Shell *shell);

/* With ROUTE_JOIN the password is in the shell. */
Route password_prompt_frame(PasswordPrompt *prompt, Shell *shell);
