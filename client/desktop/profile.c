#include "client/desktop/profile.h"

#include <string.h>

#include "protocol/files/ship_file.h"
#include "protocol/identity/secret_file.h"
#include "protocol/wire/text.h"
#include "shared/base/utf8.h"

static void warn(Profile *profile, const Error *cause, const char *outcome)
{
    if (!profile->warned) {
        error_set(&profile->warning, "%s; %s", cause->message, outcome);
    }
    profile->warned = true;
}

/* Without a kept key the player can still fly, but loses the seat in a crash. */
static void load_identity(Shell *shell)
{
    const FilePath key = path_format("%s/identity", shell->data_folder.text);
    if (!folder_create(&shell->data_folder, &shell->identity_problem) ||
        !secret_file_open(key.text, shell->identity.seed, &shell->identity_problem)) {
        shell->identity = identity_generate();
    }
}

/* From the public key, so that it is the same at each start without being saved. */
static void make_up_name(const Identity *identity, char name[NAME_SIZE])
{
    const Proof proof = identity_prove(identity, &(ChannelBinding){0});
    uint32_t number = 0;
    memcpy(&number, proof.public_key, sizeof number);
    snprintf(name, NAME_SIZE, "Pilot %u", 10000 + number % 90000);
}

/* The builder opens on the ship that is flown, unless it was left with unsaved work since the
 * settings last changed, as they do when a ship is chosen. */
static void aim_builder(Shell *shell, const Profile *profile, const char *source)
{
    FileList settings = {0};
    folder_list(&shell->data_folder, path_file_name(&profile->file), &settings);
    const double chosen_s = settings.count > 0 ? settings.items[0].modified_s : 0;
    free(settings.items);
    FileEntry draft;
    if (!hangar_newest_draft(&shell->hangar, &draft) || draft.modified_s < chosen_s) {
        shell->to_build = ship_source(source);
    }
}

/* False only for a --ship that cannot be read. */
static bool load_ship(Profile *profile, const Options *options, Shell *shell, Error *error)
{
    const char *source = options->ship != NULL ? options->ship : shell->preferences.ship.text;
    if (options->ship == NULL && source[0] == '\0') {
        return true;
    }
    if (!ship_file_load(source, &shell->ship, error)) {
        warn(profile, error, "you fly the all-rounder");
        return options->ship == NULL;
    }
    if (options->build == NULL || options->build[0] == '\0') {
        aim_builder(shell, profile, source);
    }
    return true;
}

bool profile_load(Profile *profile, const Options *options, Shell *shell, Error *error)
{
    Preferences *preferences = &shell->preferences;
    *profile = (Profile){.file = path_format("%s/settings.ini", shell->data_folder.text)};
    if (!preferences_load(preferences, &profile->file, error)) {
        warn(profile, error, "the file is kept as it is, and the standard settings are in use");
    }
    if (options->name != NULL) {
        text_copy(preferences->name, NAME_SIZE, options->name);
    }
    load_identity(shell);
    utf8_trim(preferences->name);
    if (preferences->name[0] == '\0') {
        make_up_name(&shell->identity, preferences->name);
    }
    if (options->quality != AS_SAVED) {
        preferences->quality = options->quality + 1;
    }
    if (options->ship_class != AS_SAVED) {
        preferences->match.ship_class = options->ship_class;
    }
    if (options->mode != AS_SAVED) {
        preferences->match.mode = options->mode;
    }
    snprintf(shell->password, sizeof shell->password, "%s",
             options->password != NULL ? options->password : "");
    shell->input.controls = preferences->controls;
    profile->saved = *preferences;

    return load_ship(profile, options, shell, error);
}

void profile_save(Profile *profile, Shell *shell)
{
    Error error;
    shell->preferences.controls = shell->input.controls;
    if (!preferences_save(&shell->preferences, &profile->saved, &profile->file, &error)) {
        warn(profile, &error, "changes to the settings are not saved");
    }
    profile->saved = shell->preferences;
}
