/* Chooses a server: by its address, from the recent ones, or from those on the local network. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/form.h"
#include "protocol/query/browser.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    ListPlace place;
    TextField address, name, password;
    Browser *browser; /* NULL if it does not search */
    double asked_s;
} JoinDialog;

void join_dialog_open(JoinDialog *dialog, const Shell *shell);
void join_dialog_close(JoinDialog *dialog);

/* With ROUTE_JOIN the address is in its field, and the name and password are in the shell. */
Route join_dialog_frame(JoinDialog *dialog, Shell *shell);
