/* The hangar: every ship that the player has, to choose from and to keep in order. */
#pragma once

#include "client/screens/common/ship_grid.h"
#include "client/storage/hangar_edit.h"
#include "client/ui/text_field.h"

typedef enum {
    HANGAR_TO_FLY,
    HANGAR_TO_BUILD,
} HangarErrand;

typedef struct {
    Deletion files;
    bool was_flown;
} HangarUndo;

/* Zeroed is closed. */
typedef struct {
    bool open;
    HangarErrand errand;
    BerthList berths;        /* which are read a few in each frame */
    LIST_OF(uint32_t) found; /* those that the search finds; the grid's cards */
    GridPlace place;
    TextField search;
    bool searching; /* the keys were last at the search, so Delete is for its letters */
    bool renaming;
    TextField name;
    bool awaits_paste;
    LIST_OF(HangarUndo) deletions; /* the latest last; they outlast its closing */
    Error news;
    Colour news_colour;
} HangarDialog;

/* With the ship that is flown, or the one that is being built, selected. */
void hangar_dialog_open(HangarDialog *dialog, const Shell *shell, HangarErrand errand);
void hangar_dialog_free(HangarDialog *dialog);

/* It puts the player's choice in the shell, and closes. True if that was a ship to build on. */
bool hangar_dialog_frame(HangarDialog *dialog, Shell *shell);

/* NULL if the search finds nothing. */
const Berth *hangar_dialog_selection(const HangarDialog *dialog);

/* hangar_dialog.c, for the commands: lists the folders again, and selects a source if it is there.
 */
void hangar_dialog_refresh(HangarDialog *dialog, const Shell *shell, const char *source);

/* hangar_commands.c. Each acts on the selection, and says in the news how it went. */
void hangar_dialog_copy(HangarDialog *dialog, Shell *shell);
void hangar_dialog_paste(HangarDialog *dialog, Shell *shell);
void hangar_dialog_duplicate(HangarDialog *dialog, Shell *shell);
void hangar_dialog_rename(HangarDialog *dialog, Shell *shell);
void hangar_dialog_delete(HangarDialog *dialog, Shell *shell);
void hangar_dialog_undo(HangarDialog *dialog, Shell *shell);
void hangar_dialog_show_folder(HangarDialog *dialog, Shell *shell);
