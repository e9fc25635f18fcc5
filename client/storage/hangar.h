/* The player's ships in the data folder: saved ones in ships/, unsaved work in drafts/. Both are
 * ordinary ship files. */
#pragma once

#include "shared/platform/disk/files.h"
#include "shared/ship/design.h"

typedef struct {
    FilePath ships;
    FilePath drafts;
} Hangar;

typedef enum {
    BERTH_DRAFT,
    BERTH_SAVED,
    BERTH_STOCK,
} BerthKind;

typedef struct {
    BerthKind kind;
    FilePath source; /* for ship_file_load */
    bool readable;
    Error error; /* if it is not */
    Design design;
} Berth;

typedef LIST_OF(Berth) BerthList;

Hangar hangar_at(const FilePath *data_folder);

/* Where a ship of this name is saved. Any name is safe. */
FilePath hangar_ship_path(const Hangar *hangar, const char *name);

/* Where the unsaved changes to a file are kept, and a new place for work that has no file. */
FilePath hangar_draft_path(const Hangar *hangar, const FilePath *file);
FilePath hangar_fresh_draft_path(const Hangar *hangar);

/* The saved ship that a draft holds changes to, or an empty path. */
FilePath hangar_draft_origin(const Hangar *hangar, const FilePath *draft);

/* Replaces the list with the drafts, newest first, the saved ships by name, and the stock ones. */
void hangar_list(const Hangar *hangar, BerthList *list);
