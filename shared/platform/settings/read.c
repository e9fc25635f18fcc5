/* inih finds the sections and keys. Its values are not used: as it is usually built it cuts them at
 * ` ;` and at 200 bytes, and joins indented lines to them. */
#include <ctype.h>
#include <ini.h>
#include <string.h>

#include "shared/base/utf8.h"
#include "shared/platform/disk/text_file.h"
#include "shared/platform/settings/value.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    SettingsFile *file;
    const char *next; /* the bytes that are left */
    const char *end;
    uint32_t line_number;
    uint32_t heading_line;
    char *line; /* the whole of the one that inih has */
} Reader;

/* The bytes of the line ending that the text starts with, if any. */
static size_t ending_size(const char *at, const char *end)
{
    if (end - at >= 2 && at[0] == '\r' && at[1] == '\n') {
        return 2;
    }
    return at < end && (*at == '\r' || *at == '\n');
}

static bool check_is_text(const char *at, const char *end, Error *error)
{
    for (uint32_t line = 1; at < end;) {
        uint32_t character = 0;
        const size_t size = utf8_decode(at, (size_t)(end - at), &character);
        const size_t ending = ending_size(at, end);
        if (size == 0 || character == 0) {
            return error_set(error, "line %u: not UTF-8 text; save the file as UTF-8", line);
        }
        line += ending > 0;
        at += ending > 0 ? ending : size;
    }
    return true;
}

static char *give_line(char *buffer, int size, void *context)
{
    Reader *reader = context;
    if (reader->next == reader->end) {
        return NULL;
    }
    const char *start = reader->next;
    while (reader->next < reader->end && ending_size(reader->next, reader->end) == 0) {
        reader->next++;
    }
    free(reader->line);
    reader->line = copy_trimmed(start, (size_t)(reader->next - start));
    reader->next += ending_size(reader->next, reader->end);
    reader->line_number++;
    reader->heading_line = reader->line[0] == '[' ? reader->line_number : reader->heading_line;
    snprintf(buffer, (size_t)size, "%.*s\n", size - 3, reader->line);
    return buffer;
}

static char *copy_name(const char *name)
{
    name += strspn(name, "-"); /* of a flag that was pasted in */
    char *copy = copy_trimmed(name, strlen(name));
    for (char *at = copy; *at != '\0'; at++) {
        *at = (char)(*at == '_' || *at == ' ' ? '-' : tolower((unsigned char)*at));
    }
    return copy;
}

static int take_entry(void *context, const char *section, const char *key, const char *cut_value)
{
    (void)cut_value;
    Reader *reader = context;
    const char *separator = strpbrk(reader->line, "=:");
    if (separator == NULL || key[0] == '\0') {
        return false;
    }
    SettingsEntry entry = {.line = reader->line_number,
                           .heading_line = reader->heading_line,
                           .section = copy_name(section),
                           .key = copy_name(key)};
    value_read(&entry, separator + 1);
    LIST_APPEND(*reader->file, entry);
    return true;
}

bool settings_parse(SettingsFile *file, const char *bytes, size_t size, Error *error)
{
    *file = (SettingsFile){0};
    const size_t mark = strlen(BYTE_ORDER_MARK);
    const bool marked = size >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0;
    Reader reader = {.file = file, .next = bytes + (marked ? mark : 0), .end = bytes + size};
    const bool is_text = check_is_text(reader.next, reader.end, error);
    const int bad_line = ini_parse_stream(give_line, &reader, take_entry, &reader);
    free(reader.line);
    if (!is_text) {
        return false;
    }
    /* The line is not quoted: it may hold a password. */
    return bad_line == 0 ||
           error_set(error, "line %d: expected 'key = value', '[section]' or a # comment",
                     bad_line);
}

bool settings_load(SettingsFile *file, const char *path, Error *error)
{
    *file = (SettingsFile){0};
    size_t size = 0;
    char *bytes = text_file_read(path, SETTINGS_MAX_BYTES, &size, error);
    const bool parsed = bytes != NULL && settings_parse(file, bytes, size, error);
    free(bytes);
    return parsed;
}

void settings_free(SettingsFile *file)
{
    for (uint32_t i = 0; i < file->count; i++) {
        free(file->items[i].section);
        free(file->items[i].key);
        free(file->items[i].text);
        free(file->items[i].value);
    }
    free(file->items);
    *file = (SettingsFile){0};
}
