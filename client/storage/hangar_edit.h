/* Changes to the hangar's files. None of them replaces or destroys a ship. */
#pragma once

#include "client/storage/hangar.h"

/* A file that has been moved into ships/deleted. */
typedef struct {
    FilePath home;
    FilePath bin;
} Deletion;

/* Saves a design as one more ship. If its name is taken, it gains a number: "Dart 2". */
bool hangar_add(const Hangar *hangar, Design *design, FilePath *file, Error *error);

/* The same for a ship from elsewhere, unless the hangar has it already under that name. */
bool hangar_import(const Hangar *hangar, Design *design, FilePath *file, Error *error);

/* Makes any unsaved changes to a file a draft of their own, so that it opens as it was saved. */
bool hangar_detach_draft(const Hangar *hangar, const FilePath *file, Error *error);

/* Of a saved ship, whose file and unsaved changes follow the name. */
bool hangar_rename(const Hangar *hangar, FilePath *file, const char *name, Error *error);

/* Of a saved ship or a draft. */
bool hangar_delete(const Hangar *hangar, const Berth *berth, Deletion *deletion, Error *error);

/* If its place has been taken meanwhile, its `home` becomes one beside that. */
bool hangar_restore(Deletion *deletion, Error *error);
