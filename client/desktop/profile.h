/* The player's settings between their file, the flags and the shell. What a flag sets is not saved.
 */
#pragma once

#include "client/desktop/options.h"
#include "client/screens/common/shell.h"

typedef struct {
    FilePath file;
    Preferences saved; /* as the shell had them when they were last read or written */
    Error warning;     /* to show once; empty for none */
    bool warned;
} Profile;

/* False only for a --ship that cannot be read. A bad file leaves a warning, and the defaults. */
bool profile_load(Profile *profile, const Options *options, Shell *shell, Error *error);

/* Writes what has changed since. It may leave a warning. */
void profile_save(Profile *profile, Shell *shell);
