/* The player's ships in the data folder: saved ones in ships/, unsaved work in drafts/. Both are
 * ordinary ship files. */
#pragma once

#include "shared/platform/disk/files.h"
#include "shared/ship/classes.h"

typedef struct {
    FilePath ships;
    FilePath drafts;
} Hangar;

typedef enum {
    BERTH_ALL_ROUNDER, /* whichever stock ship suits the match */
    BERTH_DRAFT,
    BERTH_SAVED,
    BERTH_STOCK,
} BerthKind;

#define NO_STOCK (-1)

typedef struct {
    BerthKind kind;
    int stock;       /* or NO_STOCK */
    FilePath source; /* for ship_file_load; empty for the all-rounder */
    bool unread;     /* nothing below is known until berth_read */
    bool readable;
    bool usable; /* readable, and within the limits if there are any */
    Error error; /* if it is not */
    Design design;
    uint32_t blocked_thrusters;
} Berth;

typedef LIST_OF(Berth) BerthList;

/* What a match asks of a ship. */
typedef struct {
    Catalogue catalogue;
    uint32_t max_parts, max_cost;
    int all_rounder; /* a stock ship */
} MatchLimits;

MatchLimits match_limits(const Catalogue *catalogue, uint32_t max_parts, uint32_t max_cost);
bool match_limits_admit(const MatchLimits *limits, const Design *design, Error *error);

/* Of the lightest class that it fits, or "oversize". */
const char *ship_class_name(const Design *design);

Hangar hangar_at(const FilePath *data_folder);

/* Where a ship of this name is saved. Any name is safe. */
FilePath hangar_ship_path(const Hangar *hangar, const char *name);

/* Where the unsaved changes to a file are kept, and a new place for work that has no file. */
FilePath hangar_draft_path(const Hangar *hangar, const FilePath *file);
FilePath hangar_fresh_draft_path(const Hangar *hangar);

/* The saved ship that a draft holds changes to, or an empty path. */
FilePath hangar_draft_origin(const Hangar *hangar, const FilePath *draft);

/* False if there is none. */
bool hangar_newest_draft(const Hangar *hangar, FileEntry *draft);

/* By name. The caller frees them. */
FileList hangar_saved_files(const Hangar *hangar);

/* Replaces the list with the drafts, newest first, the saved ships by name, and the stock ones from
 * light to heavy, with those of version 0.1 last. None is read yet. */
void hangar_survey(const Hangar *hangar, BerthList *list);

/* The same after the all-rounder. With no limits, that has no stock and no design. */
void hangar_survey_to_fly(const Hangar *hangar, const MatchLimits *limits, BerthList *list);

/* Replaces the list with the all-rounder and the other stock ships, if they are within the limits;
 * read. */
void stock_list_fitting(const MatchLimits *limits, BerthList *list);

/* Unread. */
Berth berth_of_file(BerthKind kind, const FilePath *file);

/* The limits may be NULL. */
void berth_read(Berth *berth, const MatchLimits *limits);

/* Its ship's name, or its file's until that is known. */
const char *berth_title(const Berth *berth);

/* Whether a source for ship_file_load names it. An empty one names the all-rounder. */
bool berth_is(const Berth *berth, const char *source);
