/* bans.ini: a section for each ban, which operators may edit. */
#include <string.h>
#include <strings.h>
#include <time.h>

#include "protocol/wire/text.h"
#include "server/hosting/bans.h"
#include "shared/platform/settings/settings_file.h"

#define DIGITS "0123456789"

enum {
    BANS_FORMAT = 1
};

void expiry_text(int64_t time, char text[TIME_TEXT_SIZE])
{
    struct tm calendar;
    const time_t seconds = (time_t)time;
    strftime(text, TIME_TEXT_SIZE, time != 0 ? "%Y-%m-%dT%H:%M:%SZ" : "never",
             gmtime_r(&seconds, &calendar));
}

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
    if (strspn(minutes, DIGITS) != 2 || minutes[2] != '\0') {
        return 0;
    }
    *length = (size_t)(sign - text);
    return (*sign == '-' ? -60 : 60) * (60 * two_digits(sign + 1) + two_digits(minutes));
}

/* A date, with or without a time of day, in UTC unless it has an offset. Standard C has no inverse
 * of gmtime, but these texts sort as their times do, so a bisection finds it. */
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
    char found[TIME_TEXT_SIZE];
    for (int64_t step = INT64_C(1) << 36; step > 0; step /= 2) {
        expiry_text(*time + step, found);
        *time += strcasecmp(found, wanted) <= 0 ? step : 0;
    }
    expiry_text(*time, found);
    *time -= offset_s;
    return strcasecmp(found, wanted) == 0;
}

/* The entries are those of one section. */
static bool read_ban(const SettingsFile *entries, Ban *ban, Error *error)
{
    const char *who = "";
    const char *name = "";
    const char *reason = "";
    const char *until = "";
    const Option options[] = {{"who", .text = &who},
                              {"name", .text = &name},
                              {"reason", .text = &reason, .max = BAN_REASON_SIZE - 1},
                              {"until", .text = &until}};
    const SettingsEntry *first = entries->items;
    if (!settings_apply(entries, first->section, options, COUNT_OF(options), error)) {
        return false;
    }
    text_copy(ban->name, NAME_SIZE, name);
    text_copy(ban->reason, BAN_REASON_SIZE, reason);
    if (!ban_target_parse(who, &ban->target)) {
        return error_set(error, "line %u: who: expected a key or an IPv4 address, not '%s'",
                         settings_line_of(entries, "who"), who);
    }
    return parse_expiry(until, &ban->until) ||
           error_set(error, "line %u: until: expected never or a date such as 2030-01-31, not '%s'",
                     settings_line_of(entries, "until"), until);
}

static bool read_bans(SettingsFile *file, BanList *bans, Error *error)
{
    uint32_t format = BANS_FORMAT;
    if (!settings_apply(file, "", &(Option){"format", .count = &format}, 1, error)) {
        return false;
    }
    if (format > BANS_FORMAT) {
        return error_set(error, "it is of format %u, and this version reads up to %d", format,
                         BANS_FORMAT);
    }
    settings_drop_comments(file, "who");
    settings_drop_comments(file, "until");
    for (uint32_t at = 0; at < file->count;) {
        SettingsFile section = {.items = &file->items[at]};
        for (; at < file->count && strcmp(file->items[at].section, section.items->section) == 0;
             at++) {
            section.count++;
        }
        Ban ban = {0};
        if (section.items->section[0] != '\0') {
            if (!read_ban(&section, &ban, error)) {
                return false;
            }
            LIST_APPEND(*bans, ban);
        }
    }
    return true;
}

bool bans_load(BanList *bans, const FilePath *path, Error *error)
{
    SettingsFile file = {0};
    BanList loaded = {0};
    const bool good = !file_exists(path) ||
                      (settings_load(&file, path->text, error) && read_bans(&file, &loaded, error));
    settings_free(&file);
    free(good ? bans->items : loaded.items);
    *bans = good ? loaded : *bans;
    return good || error_prefix(error, "%s", path->text);
}

bool bans_save(const BanList *bans, const FilePath *path, int64_t now, Error *error)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    fprintf(out,
            "# The server rewrites this file. After editing it, run `dogfight-server admin "
            "reload`.\nformat = %d\n",
            BANS_FORMAT);
    for (uint32_t i = 0; i < bans->count; i++) {
        const Ban *ban = &bans->items[i];
        char who[BAN_TARGET_SIZE];
        char until[TIME_TEXT_SIZE];
        ban_target_text(&ban->target, who);
        expiry_text(ban->until, until);
        if (ban->until == 0 || now < ban->until) {
            fprintf(out, "\n[ban %u]\nwho = %s\nuntil = %s\n", i + 1, who, until);
            settings_write_text(out, "name", ban->name);
            settings_write_text(out, "reason", ban->reason);
        }
    }
    fclose(out);
    const bool written = file_write(path, bytes, size, error);
    free(bytes);
    return written;
}
