#include "client/storage/preferences.h"

#include <string.h>

#include "client/storage/preference_table.h"
#include "protocol/wire/text.h"
#include "shared/base/utf8.h"
#include "shared/game/bot.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/disk/text_file.h"
#include "shared/platform/settings/settings_file.h"
#include "shared/ship/classes.h"

Preferences preferences_standard(void)
{
    return (Preferences){
        .shares_ship = true,
        .hints = true,
        .vsync = true,
        .shakes = true,
        .field_of_view = 62,
        .interface_percent = 100,
        .shake_percent = 100,
        .flash_percent = 100,
        .volume_percent = 70,
        .music_percent = 75,
        .controls = controls_standard(),
        .match = {.mode = MODE_DEATHMATCH,
                  .ship_class = CLASS_HEAVY,
                  .bot_skill = BOT_EASY,
                  .ships = 8,
                  .rivals = 3,
                  .wingmen = 2,
                  .course = 1,
                  .asteroids = 1000,
                  .minutes = 5,
                  .kills = 15,
                  .records = true,
                  .server_name = "Dogfight",
                  .bind = "::",
                  .port = DEFAULT_PORT},
        .trial = {.skill = BOT_NORMAL, .targets = true},
        .searches_lan = true,
    };
}

void preferences_remember_server(Preferences *preferences, const char *address, const char *name)
{
    size_t dropped = 0;
    for (char known[ADDRESS_SIZE]; dropped + 1 < RECENT_SERVER_COUNT; dropped++) {
        favourite_read(preferences->recent[dropped], known);
        if (strcmp(known, address) == 0) {
            break;
        }
    }
    char newest[FAVOURITE_SIZE];
    snprintf(newest, sizeof newest, "%s %s", address, invite_is_in(address) ? name : "");
    utf8_trim(newest);
    memmove(preferences->recent + 1, preferences->recent, dropped * ADDRESS_SIZE);
    text_copy(preferences->recent[0], ADDRESS_SIZE, newest);
}

const char *favourite_read(const char *favourite, char address[ADDRESS_SIZE])
{
    const size_t length = strcspn(favourite, " \t");
    text_clean(address, ADDRESS_SIZE, favourite, length);
    return favourite + length + strspn(favourite + length, " \t");
}

bool preferences_toggle_favourite(Preferences *preferences, const char *address, const char *name)
{
    char *vacant = NULL;
    bool removed = false;
    for (size_t i = FAVOURITE_COUNT; i-- > 0;) {
        char *favourite = preferences->favourites[i];
        char known[ADDRESS_SIZE];
        favourite_read(favourite, known);
        if (strcmp(known, address) == 0) {
            favourite[0] = '\0';
            removed = true;
        }
        vacant = favourite[0] == '\0' ? favourite : vacant;
    }
    if (!removed && vacant != NULL) {
        snprintf(vacant, FAVOURITE_SIZE, "%s%s%s", address, name[0] != '\0' ? " " : "", name);
    }
    return vacant != NULL;
}

bool preferences_hub(const Preferences *preferences, char place[PLACE_SIZE], Error *error)
{
    const char *hub = preferences->hub[0] != '\0' ? preferences->hub : BUILT_IN_HUB;
    const bool has_one = hub[0] != '\0' && !option_means_off(hub);
    if (has_one && place_parse(hub, place, error)) {
        return true;
    }
    place[0] = '\0';
    return !has_one || error_prefix(error, "the hub");
}

/* The table's count if there is no such key. */
static size_t find_option(const PreferenceTable *table, const SettingsEntry *entry)
{
    size_t i = 0;
    while (i < table->count && (strcmp(table->sections[i], entry->section) != 0 ||
                                strcmp(table->options[i].name, entry->key) != 0)) {
        i++;
    }
    return i;
}

/* A list of keys is no free text, so a comment may follow it. */
static bool apply_bindings(SettingsFile *file, PreferenceTable *table, Error *error)
{
    const size_t first = table->count - ACTION_COUNT;
    Binding *bindings = table->values.controls.bindings;
    bool chosen[ACTION_COUNT] = {false};
    for (uint32_t i = 0; i < file->count; i++) {
        SettingsEntry *entry = &file->items[i];
        const size_t option = find_option(table, entry);
        if (option < first || option == table->count) {
            continue;
        }
        entry->unclear = false;
        entry->text[0] = '\0';
        chosen[option - first] = true;
        if (!binding_parse(entry->value, &bindings[option - first], error)) {
            return error_prefix(error, "line %u: %s", entry->line, entry->key);
        }
    }
    bindings_give_way(bindings, chosen);
    return true;
}

static bool apply(SettingsFile *file, PreferenceTable *table, Error *error)
{
    settings_drop_comments(file, "hub");
    bool good = file->count == 0 || (settings_check_sections(file, PREFERENCE_SECTIONS, error) &&
                                     apply_bindings(file, table, error));
    for (size_t first = 0, end = 0; good && first < table->count; first = end) {
        while (end < table->count && strcmp(table->sections[end], table->sections[first]) == 0) {
            end++;
        }
        good = settings_apply(file, table->sections[first], table->options + first, end - first,
                              error);
    }
    for (size_t i = 0; good && i < table->count; i++) {
        if (table->texts[i] != table->homes[i]) {
            snprintf(table->homes[i], table->options[i].max + 1, "%s", table->texts[i]);
        }
    }
    return good;
}

bool preferences_load(Preferences *preferences, const FilePath *file, Error *error)
{
    *preferences = preferences_standard();
    if (!file_exists(file)) {
        return true;
    }
    PreferenceTable *table = preference_table_create(preferences);
    SettingsFile entries;
    const bool good = settings_load(&entries, file->text, error) && apply(&entries, table, error);
    if (good) {
        *preferences = table->values;
    }
    settings_free(&entries);
    free(table);
    return good || error_prefix(error, "%s", file->text);
}

void preferences_print(const Preferences *preferences, FILE *out)
{
    PreferenceTable *table = preference_table_create(preferences);
    fputs("# Dogfight's settings. The game changes only the lines of what you change in it.\n",
          out);
    for (size_t i = 0; i < table->count; i++) {
        if (i == 0 || strcmp(table->sections[i], table->sections[i - 1]) != 0) {
            fprintf(out, "\n[%s]\n", table->sections[i]);
        } else if (table->options[i].help == NULL && table->options[i - 1].help != NULL) {
            fputc('\n', out);
        }
        settings_write_option(out, &table->options[i]);
    }
    free(table);
}

static void write_value(FILE *out, const Option *option)
{
    char room[OPTION_TEXT_SIZE];
    settings_write_text(out, option->name, option_format(option, room));
}

/* Copies the text, but for the lines of the changed options. Those that have none go at the end. */
static void patch(const char *text, const SettingsFile *entries, const PreferenceTable *table,
                  bool *changed, FILE *out)
{
    uint32_t entry = 0;
    for (uint32_t line = 1; *text != '\0'; line++) {
        const size_t length = strcspn(text, "\r\n");
        const bool has_entry = entry < entries->count && entries->items[entry].line == line;
        const size_t option = has_entry ? find_option(table, &entries->items[entry++]) : 0;
        if (has_entry && option < table->count && changed[option]) {
            write_value(out, &table->options[option]);
            changed[option] = false;
        } else {
            fprintf(out, "%.*s\n", (int)length, text);
        }
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    const char *section = "";
    for (size_t i = 0; i < table->count; i++) {
        if (changed[i] && strcmp(section, table->sections[i]) != 0) {
            section = table->sections[i];
            fprintf(out, "\n[%s]\n", section);
        }
        if (changed[i]) {
            write_value(out, &table->options[i]);
        }
    }
}

/* A new file starts from the standard settings, so that what a flag has set stays out of it too.
 * But it has the name, which the player may have accepted in the welcome just as it stood. */
static char *read_or_begin(const FilePath *file, const char *name, size_t *size, Error *error)
{
    if (file_exists(file)) {
        return text_file_read(file->text, SETTINGS_MAX_BYTES, size, error);
    }
    Preferences first = preferences_standard();
    memcpy(first.name, name, NAME_SIZE);
    MemoryStream stream;
    preferences_print(&first, memory_stream_open(&stream));
    memory_stream_close(&stream);
    *size = stream.size;
    return stream.text;
}

static bool patch_file(const FilePath *file, const char *name, const PreferenceTable *table,
                       bool *changed, FILE *out, Error *error)
{
    size_t size = 0;
    const Preferences standard = preferences_standard();
    char *text = read_or_begin(file, name, &size, error);
    PreferenceTable *trial = preference_table_create(&standard);
    SettingsFile entries = {0};
    const bool good = text != NULL && settings_parse(&entries, text, size, error) &&
                      apply(&entries, trial, error);
    if (good) {
        patch(text, &entries, table, changed, out);
    }
    settings_free(&entries);
    free(trial);
    free(text);
    return good || error_prefix(error, "%s", file->text);
}

/* Returns whether any has. */
static bool find_changes(const PreferenceTable *table, const Preferences *before, bool *changed)
{
    PreferenceTable *old = preference_table_create(before);
    bool any = false;
    for (size_t i = 0; i < table->count; i++) {
        char rooms[2][OPTION_TEXT_SIZE];
        changed[i] = strcmp(option_format(&table->options[i], rooms[0]),
                            option_format(&old->options[i], rooms[1])) != 0;
        any |= changed[i];
    }
    free(old);
    return any;
}

static bool write_changes(const char *name, const PreferenceTable *table, bool *changed,
                          const FilePath *file, Error *error)
{
    MemoryStream stream;
    bool good = patch_file(file, name, table, changed, memory_stream_open(&stream), error);
    memory_stream_close(&stream);
    good = good && file_write(file, stream.text, stream.size, error);
    free(stream.text);
    return good;
}

bool preferences_save(const Preferences *now, const Preferences *before, const FilePath *file,
                      Error *error)
{
    PreferenceTable *table = preference_table_create(now);
    bool changed[TABLE_ROOM];
    bool good = true;
    if (find_changes(table, before, changed)) {
        const FilePath folder = path_parent(file);
        FileLock lock;
        good = folder_create(&folder, error) && file_lock(file, &lock, error);
        if (good) {
            good = write_changes(now->name, table, changed, file, error);
            file_unlock(lock);
        }
    }
    free(table);
    return good;
}
