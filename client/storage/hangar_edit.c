#include "client/storage/hangar_edit.h"

#include <ctype.h>
#include <string.h>

#include "protocol/files/ship_file.h"
#include "protocol/wire/text.h"

enum {
    NUMBER_ROOM = 12 /* bytes of a name, for a space and any int */
};

/* A copy of "Dart 2" is "Dart 3", but one of "Apollo 440" is not "Apollo 2". */
static void name_copy(const char *original, int number, char name[DESIGN_NAME_SIZE])
{
    char stem[DESIGN_NAME_SIZE - NUMBER_ROOM];
    text_copy(stem, sizeof stem, original);
    const size_t length = strlen(stem);
    if (length > 2 && stem[length - 2] == ' ' && isdigit((unsigned char)stem[length - 1])) {
        number += stem[length - 1] - '1';
        stem[length - 2] = '\0';
    }
    snprintf(name, DESIGN_NAME_SIZE, "%s %d", stem, number);
}

static bool holds(const FilePath *file, const Design *design)
{
    Design saved;
    return ship_file_load(file->text, &saved, &(Error){""}) && design_same_parts(&saved, design);
}

static bool add(const Hangar *hangar, Design *design, bool may_repeat, FilePath *file, Error *error)
{
    char original[DESIGN_NAME_SIZE];
    text_copy(original, sizeof original, design->name[0] != '\0' ? design->name : "Unnamed");
    memcpy(design->name, original, strlen(original) + 1);
    *file = hangar_ship_path(hangar, design->name);
    for (int number = 2; file_exists(file); number++) {
        if (!may_repeat && holds(file, design)) {
            return true;
        }
        name_copy(original, number, design->name);
        *file = hangar_ship_path(hangar, design->name);
    }
    return folder_create(&hangar->ships, error) && ship_file_save(file, design, error);
}

bool hangar_add(const Hangar *hangar, Design *design, FilePath *file, Error *error)
{
    return add(hangar, design, true, file, error);
}

bool hangar_import(const Hangar *hangar, Design *design, FilePath *file, Error *error)
{
    return add(hangar, design, false, file, error);
}

bool hangar_rename(const Hangar *hangar, FilePath *file, const char *name, Error *error)
{
    const FilePath named = hangar_ship_path(hangar, name);
    Design design;
    if (file_exists(&named) && !file_is_same(&named, file)) {
        /* Names that differ only in what a file's name cannot hold would share a file. */
        const bool is_known = ship_file_load(named.text, &design, error) && design.name[0] != '\0';
        return error_set(error, "There is already a ship named %s.", is_known ? design.name : name);
    }
    const FilePath old_draft = hangar_draft_path(hangar, file);
    if (!ship_file_load(file->text, &design, error)) {
        return false;
    }
    text_copy(design.name, sizeof design.name, name);
    if (!ship_file_save(file, &design, error) || !file_rename(file, &named, error)) {
        return false;
    }
    *file = named;
    const FilePath draft = hangar_draft_path(hangar, file);
    return !file_exists(&old_draft) || file_exists(&draft) ||
           file_rename(&old_draft, &draft, error);
}

bool hangar_detach_draft(const Hangar *hangar, const FilePath *file, Error *error)
{
    const FilePath draft = hangar_draft_path(hangar, file);
    const FilePath apart = hangar_fresh_draft_path(hangar);
    return !file_exists(&draft) || file_rename(&draft, &apart, error);
}

static FilePath unused_like(const FilePath *file)
{
    const int stem_length = (int)(strlen(file->text) - strlen(SHIP_EXTENSION));
    const FilePath stem = path_format("%.*s", stem_length, file->text);
    return path_unused(&stem, file->text + stem_length);
}

bool hangar_delete(const Hangar *hangar, const Berth *berth, Deletion *deletion, Error *error)
{
    /* A draft's own file has a number for a name, by which nobody could find it. */
    const FilePath named = berth->kind == BERTH_DRAFT && berth->readable
                               ? hangar_ship_path(hangar, berth->design.name)
                               : berth->source;
    const FilePath bin = path_format("%s/deleted", hangar->ships.text);
    const FilePath in_bin = path_format("%s/%s", bin.text, path_file_name(&named));
    *deletion = (Deletion){berth->source, unused_like(&in_bin)};
    return folder_create(&bin, error) && file_rename(&deletion->home, &deletion->bin, error);
}

bool hangar_restore(Deletion *deletion, Error *error)
{
    deletion->home = unused_like(&deletion->home);
    return file_rename(&deletion->bin, &deletion->home, error);
}
