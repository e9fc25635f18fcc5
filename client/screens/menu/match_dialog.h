/* Sets up a match that this program runs: against bots, or for friends too. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/storage/hangar_scan.h"
#include "client/ui/form.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    bool hosting;
    ListPlace place;
    TextField name, password, port, hub;
    uint32_t ships_fitting[CLASS_COUNT]; /* how many of the player's saved ones fit each class */
    HangarScan scan;                     /* those that are still to be counted */
} MatchDialog;

void match_dialog_open(MatchDialog *dialog, const Shell *shell, bool hosting);
void match_dialog_free(MatchDialog *dialog);

/* It changes the shell's preferences and password. */
Route match_dialog_frame(MatchDialog *dialog, Shell *shell);
