/* The player's settings, over the menu or a flight. Changes take effect at once. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/form.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    int page;
    ListPlace place;
    TextField name;
    bool renamed;
    int column;     /* of a binding's keys */
    bool listening; /* for the key to put there */
    bool holds_back;
    char remark[160];
} SettingsDialog;

void settings_dialog_open(SettingsDialog *dialog, const Shell *shell);
void settings_dialog_frame(SettingsDialog *dialog, Shell *shell);
