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

    if (options->ship != NULL) {
        return ship_file_load(options->ship, &shell->ship, error);
    }
    if (preferences->ship.text[0] != '\0' &&
        !ship_file_load(preferences->ship.text, &shell->ship, error)) {
        warn(profile, error, "you fly the all-rounder");
    }
    return true;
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
