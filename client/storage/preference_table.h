/* The keys of the settings file, each tied to its place in a Preferences. */
#pragma once

#include "client/storage/preferences.h"
#include "shared/platform/cli/option.h"

#define KEYS_SECTION "keys"

enum {
    TABLE_ROOM = 84 + 2 * MODE_COUNT + FAVOURITE_COUNT + ACTION_COUNT,
    BINDING_TEXT_SIZE = BINDING_KEYS * (KEY_NAME_SIZE + 2),
};

/* Ends with NULL. */
extern const char *const PREFERENCE_SECTIONS[];

/* The options point into the table itself. Those of a section are neighbours. */
typedef struct {
    Preferences values;
    Option options[TABLE_ROOM];
    const char *sections[TABLE_ROOM];
    size_t count;

    /* A text option points at `texts`, which starts out pointing at its place in `homes`. */
    const char *texts[TABLE_ROOM];
    char *homes[TABLE_ROOM];
    char favourite_keys[FAVOURITE_COUNT][sizeof "favourite-255"];
    char limit_keys[MODE_COUNT][2][BRIEFING_WORD_SIZE + sizeof "-minutes"];
    char bindings[ACTION_COUNT][BINDING_TEXT_SIZE];
} PreferenceTable;

/* For the caller to free. */
PreferenceTable *preference_table_create(const Preferences *preferences);

/* "W, Left stick up" */
bool binding_parse(const char *text, Binding *binding, Error *error);
