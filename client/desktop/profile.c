#include "client/desktop/profile.h"

#include "protocol/files/ship_file.h"
#include "protocol/wire/text.h"

static void warn(Profile *profile, const Error *cause, const char *outcome)
{
    if (!profile->warned) {
        error_set(&profile->warning, "%s; %s", cause->message, outcome);
    }
    profile->warned = true;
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
    if (options->quality != QUALITY_AS_SAVED) {
        preferences->quality = options->quality + 1;
    }
    snprintf(shell->password, sizeof shell->password, "%s",
             options->password != NULL ? options->password : "");
    shell->input.controls = preferences->controls;
    profile->saved = *preferences;

    if (options->ship != NULL) {
        return ship_file_load(options->ship, &shell->ship, error);
    }
    if (!ship_file_load(preferences->ship.text, &shell->ship, error)) {
        warn(profile, error, "you fly the fighter");
        return ship_file_load("fighter", &shell->ship, error);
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
