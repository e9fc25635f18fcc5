#include <ctype.h>
#include <string.h>

#include "shared/platform/settings/value.h"

static bool reads_back_bare(const char *text)
{
    SettingsEntry entry = {0};
    value_read(&entry, text);
    const bool same = !entry.unclear && strcmp(entry.value, text) == 0;
    free(entry.text);
    free(entry.value);
    return same && strpbrk(text, "\r\n") == NULL;
}

void settings_write_text(FILE *out, const char *key, const char *text)
{
    if (reads_back_bare(text)) {
        fprintf(out, text[0] != '\0' ? "%s = %s\n" : "%s =%s\n", key, text);
        return;
    }
    fprintf(out, "%s = \"", key);
    for (; *text != '\0'; text++) {
        if (*text == '"') {
            fputc('"', out);
        }
        fputc(*text == '\r' || *text == '\n' ? ' ' : *text, out);
    }
    fputs("\"\n", out);
}

void settings_write_option(FILE *out, const Option *option)
{
    if (option->help != NULL) {
        fprintf(out, "\n# %c%s", toupper((unsigned char)option->help[0]), option->help + 1);
        if (option->fallback != NULL) {
            fprintf(out, " (default: %s)", option->fallback);
        }
        fputc('\n', out);
    }
    char room[OPTION_TEXT_SIZE];
    settings_write_text(out, option->name, option_format(option, room));
}
