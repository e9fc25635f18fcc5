/* What follows the `=` of a line: its quotes and its comment. */
#pragma once

#include "shared/platform/settings/settings_file.h"

/* A new string, without the blanks at its ends. */
char *copy_trimmed(const char *text, size_t length);

/* Sets the entry's text, value and unclear. */
void value_read(SettingsEntry *entry, const char *written);
