#include <string.h>

#include "shared/platform/cli/nearest.h"
#include "shared/platform/settings/value.h"

bool settings_check_sections(SettingsFile *file, const char *const *sections, Error *error)
{
    for (uint32_t i = 0; i < file->count; i++) {
        SettingsEntry *entry = &file->items[i];
        if (entry->section[0] == '\0') {
            free(entry->section);
            entry->section = copy_trimmed(sections[0], strlen(sections[0]));
        }
        Nearest nearest = {.typed = entry->section};
        nearest_offer(&nearest, sections[0]);
        for (const char *const *known = sections + 1; *known != NULL; known++) {
            nearest_offer(&nearest, *known);
        }
        if (nearest.distance > 0) {
            return error_set(error,
                             "line %u: %s is in the unknown section [%s]; the nearest is [%s]",
                             entry->line, entry->key, entry->section, nearest.best);
        }
    }
    return true;
}

void settings_drop_comments(SettingsFile *file, const char *key)
{
    for (uint32_t i = 0; i < file->count; i++) {
        SettingsEntry *entry = &file->items[i];
        if (strcmp(entry->key, key) == 0) {
            free(entry->text);
            entry->text = copy_trimmed(entry->value, strlen(entry->value));
            entry->unclear = false;
        }
    }
}

void settings_doubt_marks(SettingsFile *file, const char *key)
{
    for (uint32_t i = 0; i < file->count; i++) {
        SettingsEntry *entry = &file->items[i];
        entry->unclear |= entry->marked && strcmp(entry->key, key) == 0;
    }
}

uint32_t settings_line_of(const SettingsFile *file, const char *key)
{
    for (uint32_t i = 0; i < file->count; i++) {
        if (strcmp(file->items[i].key, key) == 0) {
            return file->items[i].line;
        }
    }
    return file->items[0].line;
}

static const Option *find_option(const char *key, const Option *options, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(options[i].name, key) == 0) {
            return &options[i];
        }
    }
    return NULL;
}

static bool refuse_key(const SettingsEntry *entry, const Option *options, size_t count,
                       Error *error)
{
    Nearest nearest = {.typed = entry->key};
    for (size_t i = 0; i < count; i++) {
        nearest_offer(&nearest, options[i].name);
    }
    return error_set(error, "line %u: unknown key '%s'; the nearest is %s", entry->line, entry->key,
                     nearest.best);
}

static bool assign(const SettingsEntry *entry, const Option *option, Error *error)
{
    if (option->text != NULL && entry->unclear) {
        return error_set(error, "the '#' or ';' may or may not begin a comment; put the value in "
                                "quotes, and any comment after them");
    }
    return option_assign(option, option->text != NULL ? entry->text : entry->value, error);
}

const Option *settings_apply_entry(const SettingsEntry *entry, const Option *options, size_t count,
                                   Error *error)
{
    const Option *option = find_option(entry->key, options, count);
    if (option == NULL) {
        refuse_key(entry, options, count, error);
    } else if (!assign(entry, option, error)) {
        error_prefix(error, "line %u: %s", entry->line, entry->key);
        return NULL;
    }
    return option;
}

bool settings_apply(const SettingsFile *file, const char *section, const Option *options,
                    size_t count, Error *error)
{
    uint32_t *lines = memory_allocate(count, sizeof *lines); /* where each option was set */
    bool good = true;
    for (uint32_t i = 0; i < file->count; i++) {
        const SettingsEntry *entry = &file->items[i];
        if (strcmp(entry->section, section) != 0 ||
            (!good && find_option(entry->key, options, count) == NULL)) {
            continue;
        }
        Error later;
        Error *report = good ? error : &later;
        const Option *option = settings_apply_entry(entry, options, count, report);
        if (option == NULL) {
            good = false;
        } else if (lines[option - options] != 0) {
            good = error_set(report, "line %u: %s is already set on line %u", entry->line,
                             entry->key, lines[option - options]);
        } else {
            lines[option - options] = entry->line;
        }
    }
    free(lines);
    return good;
}
