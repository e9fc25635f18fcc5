/* The file of an AccessList: a section of any name for each entry. */
#include <string.h>
#include <strings.h>

#include "protocol/wire/text.h"
#include "server/admin/access_list.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/disk/text_file.h"
#include "shared/platform/settings/settings_file.h"

#define DIGITS "0123456789"

#define LAST_TIME INT64_C(253402300799) /* the end of the year 9999 */

enum {
    LIST_FORMAT = 1,
    LIST_MAX_BYTES = 64 << 20,
    LARGEST_OFFSET_HOURS = 14,
    DAY_S = 86400,
};

static int two_digits(const char *text)
{
    return 10 * (text[0] - '0') + (text[1] - '0');
}

/* Takes a closing +HH:MM or +HHMM off the length, and returns its seconds east of UTC. */
static int take_utc_offset(const char *text, size_t *length)
{
    const size_t minutes_end = strlen("2030-01-31T12:00");
    const char *sign = *length > minutes_end ? strpbrk(text + minutes_end, "+-") : NULL;
    if (sign == NULL || strspn(sign + 1, DIGITS) < 2) {
        return 0;
    }
    const char *minutes = sign + (sign[3] == ':' ? 4 : 3);
    if (strspn(minutes, DIGITS) != 2 || minutes[2] != '\0' ||
        two_digits(sign + 1) > LARGEST_OFFSET_HOURS || two_digits(minutes) >= 60) {
        return 0;
    }
    *length = (size_t)(sign - text);
    return (*sign == '-' ? -60 : 60) * (60 * two_digits(sign + 1) + two_digits(minutes));
}

/* Years are counted from March, which puts the leap day last; the months then run to 153 days in
 * each five. */
static int64_t days_since_1970(int year, int month, int day)
{
    const int64_t years = year - (month < 3);
    const int months = (month + 9) % 12;
    return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day -
           719469;
}

/* Not by gmtime, which on Windows ends with the year 3000. */
void expiry_text(int64_t time, char text[TIME_TEXT_SIZE])
{
    const int64_t days = time / DAY_S - (time % DAY_S < 0);
    const int seconds = (int)(time - days * DAY_S);
    int year = 1971 + (int)((double)days / 365.2425); /* at or after the right one */
    while (days_since_1970(year, 1, 1) > days) {
        year--;
    }
    int month = 12;
    while (days_since_1970(year, month, 1) > days) {
        month--;
    }
    const int day = (int)(days - days_since_1970(year, month, 0));
    snprintf(text, TIME_TEXT_SIZE, time != 0 ? "%04d-%02d-%02dT%02d:%02d:%02dZ" : "never", year,
             month, day, seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/* A date, with or without a time of day, in UTC unless it has an offset. It is a real one if it is
 * written back the same. */
static bool parse_expiry(const char *text, int64_t *time)
{
    char wanted[TIME_TEXT_SIZE] = "0000-00-00T00:00:00Z";
    size_t length = strlen(text);
    const int offset_s = take_utc_offset(text, &length);
    *time = 0;
    if (length == 0 || strcasecmp(text, "never") == 0) {
        return true;
    }
    if (length != 10 && length != 16 && length != 19 && length != 20) {
        return false;
    }
    memcpy(wanted, text, length);
    wanted[10] = (char)(wanted[10] == ' ' ? 'T' : wanted[10]);
    const int64_t days = days_since_1970(100 * two_digits(wanted) + two_digits(wanted + 2),
                                         two_digits(wanted + 5), two_digits(wanted + 8));
    *time = ((days * 24 + two_digits(wanted + 11)) * 60 + two_digits(wanted + 14)) * 60 +
            two_digits(wanted + 17);
    char found[TIME_TEXT_SIZE];
    expiry_text(*time, found);
    *time = *time - offset_s < 1 ? 1 : *time - offset_s; /* 0 would be for ever */
    *time = *time > LAST_TIME ? LAST_TIME : *time;
    return strcasecmp(found, wanted) == 0;
}

static bool check_member(const SettingsFile *section, const AccessEntry *entry, Error *error)
{
    if (!entry->target.is_key) {
        return error_set(error, "line %u: who: staff are known by key, never by address",
                         settings_line_of(section, "who"));
    }
    return entry->rank != RANK_PLAYER ||
           error_set(error, "line %u: the section needs rank = moderator or rank = admin",
                     section->items->heading_line);
}

static bool read_entry(const SettingsFile *section, AccessKind kind, AccessEntry *entry,
                       Error *error)
{
    const char *const ranks[] = {RANK_NAMES[RANK_MODERATOR], RANK_NAMES[RANK_ADMIN], NULL};
    const char *who = "";
    const char *name = "";
    const char *reason = "";
    const char *until = "";
    int rank = -1;
    const Option options[] = {{"who", .text = &who},
                              {"name", .text = &name},
                              {"reason", .text = &reason, .max = BAN_REASON_SIZE - 1},
                              {"until", .text = &until},
                              {"rank", .choice = &rank, .choices = ranks}};
    const size_t option_count = COUNT_OF(options) - (kind != ACCESS_STAFF);
    if (!settings_apply(section, section->items->section, options, option_count, error)) {
        return false;
    }
    text_copy(entry->name, NAME_SIZE, name);
    text_copy(entry->reason, BAN_REASON_SIZE, reason);
    entry->rank = (Rank)(RANK_MODERATOR + rank);
    if (!access_target_parse(who, &entry->target)) {
        return error_set(error, "line %u: who: expected a key%s, not '%s'",
                         settings_line_of(section, "who"),
                         kind == ACCESS_STAFF ? " of 64 hex digits" : " or an address", who);
    }
    if (!parse_expiry(until, &entry->until)) {
        return error_set(error,
                         "line %u: until: expected never or a date such as 2030-01-31, not '%s'",
                         settings_line_of(section, "until"), until);
    }
    return kind != ACCESS_STAFF || check_member(section, entry, error);
}

/* Whichever counted, the other would be a surprise. */
static bool check_one_rank_each(const AccessList *list, Error *error)
{
    for (uint32_t i = 0; i < list->count; i++) {
        const AccessEntry *entry = &list->items[i];
        if (access_list_find_target(list, entry->target, INT64_MIN)->rank != entry->rank) {
            char key[ACCESS_TARGET_SIZE];
            access_target_text(&entry->target, key);
            return error_set(error, "%s has two ranks; remove one", key);
        }
    }
    return true;
}

static bool read_entries(SettingsFile *file, AccessList *list, Error *error)
{
    uint32_t format = LIST_FORMAT;
    if (!settings_apply(file, "", &(Option){"format", .count = &format}, 1, error)) {
        return false;
    }
    if (format > LIST_FORMAT) {
        return error_set(error, "it is of format %u, and this version reads up to %d", format,
                         LIST_FORMAT);
    }
    settings_drop_comments(file, "who");
    settings_drop_comments(file, "until");
    for (uint32_t at = 0; at < file->count;) {
        SettingsFile section = {.items = &file->items[at]};
        for (; at < file->count && file->items[at].heading_line == section.items->heading_line;
             at++) {
            section.count++;
        }
        AccessEntry entry = {0};
        if (section.items->section[0] != '\0') {
            if (!read_entry(&section, list->kind, &entry, error)) {
                return false;
            }
            LIST_APPEND(*list, entry);
        }
    }
    access_list_sort(list);
    return list->kind != ACCESS_STAFF || check_one_rank_each(list, error);
}

bool access_list_load(AccessList *list, const FilePath *path, Error *error)
{
    SettingsFile file = {0};
    AccessList loaded = {.kind = list->kind};
    bool good = true;
    if (file_exists(path)) {
        size_t size = 0;
        char *text = text_file_read(path->text, LIST_MAX_BYTES, &size, error);
        good = text != NULL && settings_parse(&file, text, size, error) &&
               read_entries(&file, &loaded, error);
        free(text);
    }
    settings_free(&file);
    access_list_free(good ? list : &loaded);
    if (good) {
        *list = loaded;
    }
    return good || error_prefix(error, "%s", path->text);
}

bool access_list_save(const AccessList *list, const FilePath *path, int64_t now, Error *error)
{
    MemoryStream stream;
    FILE *out = memory_stream_open(&stream);
    fprintf(out,
            "# The server rewrites this file, and drops comments. After editing it, run\n"
            "# `dogfight-server admin reload`.\nformat = %d\n",
            LIST_FORMAT);
    for (uint32_t i = 0; i < list->count; i++) {
        const AccessEntry *entry = &list->items[i];
        char who[ACCESS_TARGET_SIZE];
        char until[TIME_TEXT_SIZE];
        access_target_text(&entry->target, who);
        expiry_text(entry->until, until);
        if (access_entry_holds(entry, now)) {
            fprintf(out, "\n[%s %u]\nwho = %s\nuntil = %s\n", ACCESS_NAMES[list->kind].entry, i + 1,
                    who, until);
            if (list->kind == ACCESS_STAFF) {
                fprintf(out, "rank = %s\n", RANK_NAMES[entry->rank]);
            }
            settings_write_text(out, "name", entry->name);
            settings_write_text(out, "reason", entry->reason);
        }
    }
    memory_stream_close(&stream);
    const bool written = stream.size <= LIST_MAX_BYTES
                             ? file_write(path, stream.text, stream.size, error)
                             : error_set(error, "%s would pass its limit of %d MiB", path->text,
                                         LIST_MAX_BYTES >> 20);
    free(stream.text);
    return written;
}
