/* INI files, read as people really type and save them.
 *
 * A byte-order mark, any line ending, indenting, letter case, and `_` or a space for `-` in a key
 * make no difference. A value may stand in quotes, inside which a quote is doubled. A comment
 * begins a line with `#` or `;`, or follows a value after a space; but free text is never cut, so
 * there a mark is kept, or refused if it stands alone between spaces and could be either.
 *
 *     SettingsFile file;
 *     const bool good = settings_load(&file, path, &error) &&
 *                       settings_apply(&file, "video", options, COUNT_OF(options), &error);
 *     ...
 *     settings_free(&file);
 *
 * Errors begin with the line, and the caller names the file.
 */
#pragma once

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/platform/cli/option.h"

enum {
    SETTINGS_MAX_BYTES = 4 << 20
};

typedef struct {
    uint32_t line;         /* from 1 */
    uint32_t heading_line; /* of its section; 0 above the first */
    char *section;         /* lower case, with dashes; empty above the first heading */
    char *key;             /* likewise */
    char *text;            /* the value as free text: without its quotes, and with any `#` or `;` */
    char *value;           /* the value as a number, a word or a list: without a comment either */
    bool unclear;          /* `text` may end in a comment */
    bool marked;           /* unquoted, and a later word begins with `#` or `;`, as in `Pit #1` */
} SettingsEntry;

/* In the order of the file. */
typedef LIST_OF(SettingsEntry) SettingsFile;

/* Free the file whether or not these succeed. After a bad line it still has the good ones. */
bool settings_load(SettingsFile *file, const char *path, Error *error);
bool settings_parse(SettingsFile *file, const char *bytes, size_t size, Error *error);
void settings_free(SettingsFile *file);

/* Refuses any section but those in the list, which ends with NULL. Keys above the first heading
 * join the first of them. */
bool settings_check_sections(SettingsFile *file, const char *const *sections, Error *error);

/* For a key that an option takes as text, though it is a word or a number: lets a comment follow.
 */
void settings_drop_comments(SettingsFile *file, const char *key);

/* For a key whose text nobody sees, such as a path or a password: refuses what is `marked` too. */
void settings_doubt_marks(SettingsFile *file, const char *key);

/* The line of that key's first entry, or else of the file's. There must be an entry. */
uint32_t settings_line_of(const SettingsFile *file, const char *key);

/* Gives the options the values in one section; texts point into the file. An unknown key, a bad
 * value or a key that is set twice is an error: the first is reported, and the good lines still
 * take effect. */
bool settings_apply(const SettingsFile *file, const char *section, const Option *options,
                    size_t count, Error *error);

/* The same for one entry, whatever its section. Returns the option that it set, or NULL. */
const Option *settings_apply_entry(const SettingsEntry *entry, const Option *options, size_t count,
                                   Error *error);

/* Writes `key = text`, in quotes if it would not read back the same without. To replace a file
 * safely, write to a MemoryStream and give the bytes to file_write. */
void settings_write_text(FILE *out, const char *key, const char *text);

/* Writes the option's present value, under its help as a comment. */
void settings_write_option(FILE *out, const Option *option);
