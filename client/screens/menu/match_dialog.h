/* Sets up a match that this program runs: against bots, or for friends too. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/form.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    bool hosting;
    ListPlace place;
    TextField name, password, port, hub;
} MatchDialog;

void match_dialog_open(MatchDialog *dialog, const Shell *shell, bool hosting);

/* It changes the shell's preferences and password. */
Route match_dialog_frame(MatchDialog *dialog, Shell *shell);
