#include "shared/platform/settings/value.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0" /* comes with text that is copied from a web page */

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The bytes of the blank that the text starts with, if any. */
static size_t blank_size(const char *text)
{
    return *text == ' ' || *text == '\t' ? 1 : starts_with(text, NO_BREAK_SPACE) ? 2 : 0;
}

static const char *skip_blanks(const char *text)
{
    while (blank_size(text) > 0) {
        text += blank_size(text);
    }
    return text;
}

static bool is_comment_mark(char character)
{
    return character == '#' || character == ';';
}

char *copy_trimmed(const char *text, size_t length)
{
    char *copy = memory_allocate(length + 1, 1);
    memcpy(copy, text, length);
    const char *start = skip_blanks(copy);
    const char *end = start;
    for (const char *at = start; *at != '\0'; at = skip_blanks(end)) {
        end = at + 1;
    }
    const size_t kept = (size_t)(end - start);
    memmove(copy, start, kept);
    copy[kept] = '\0';
    return copy;
}

/* What stands between the quotes; NULL unless they enclose all but a comment. */
static char *unquote(const char *text, const char *open, const char *close)
{
    if (!starts_with(text, open)) {
        return NULL;
    }
    char *inside = memory_allocate(strlen(text), 1);
    size_t used = 0;
    for (const char *at = text + strlen(open); *at != '\0'; at++) {
        if (starts_with(at, close)) {
            at += strlen(close);
            const char next = *skip_blanks(at);
            if (next == '\0' || (blank_size(at) > 0 && is_comment_mark(next))) {
                return inside;
            }
            if (!starts_with(at, close)) {
                break;
            }
        }
        inside[used++] = *at;
    }
    free(inside);
    return NULL;
}

static void read_unquoted(SettingsEntry *entry, char *text)
{
    size_t length = strlen(text);
    for (const char *at = text; *at != '\0';) {
        const char *word = skip_blanks(at);
        const bool after_blank = word != at;
        if (is_comment_mark(*word) && after_blank && (size_t)(at - text) < length) {
            length = (size_t)(at - text);
        }
        if (is_comment_mark(*word) && (after_blank || at == text) && blank_size(word + 1) > 0) {
            entry->unclear = true;
        }
        at = word + 1;
    }
    entry->marked = text[length] != '\0';
    entry->text = text;
    entry->value = copy_trimmed(text, length);
}

void value_read(SettingsEntry *entry, const char *written)
{
    static const char *const QUOTES[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    char *text = copy_trimmed(written, strlen(written));
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++) {
        entry->text = unquote(text, QUOTES[i][0], QUOTES[i][1]);
        if (entry->text != NULL) {
            entry->value = copy_trimmed(entry->text, strlen(entry->text));
            free(text);
            return;
        }
    }
    read_unquoted(entry, text);
}
