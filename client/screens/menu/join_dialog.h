/* Chooses a match: by its address or invite, or from a list of those that can be found. */
#pragma once

#include "client/finder/finder.h"
#include "client/screens/common/shell.h"
#include "client/ui/form.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    ListPlace form_place, table_place;
    bool in_table; /* the selection is there, and not in the form */
    TextField address, password, name, hub, search;
    const char *notice; /* may be NULL */
    Error paste_problem;

    Finder *finder;
    FinderStatus status;
    FoundMatches matches;
    ShownMatches shown;
    double refresh_s; /* when those three are next made anew */
} JoinDialog;

void join_dialog_open(JoinDialog *dialog, const Shell *shell);
void join_dialog_close(JoinDialog *dialog);

/* With ROUTE_JOIN the address is in its field, and the name and password are in the shell. */
Route join_dialog_frame(JoinDialog *dialog, Shell *shell);
