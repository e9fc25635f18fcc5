#include "shared/platform/cli/option.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/platform/cli/nearest.h"

#define AUTOMATIC "auto"

#define DIGITS "0123456789"
#define LONGEST_DURATION_S (10 * 366 * 24 * 3600.0)

static const struct {
    const char *names[4]; /* the first is the one that is written; the longer ones may end in s */
    double seconds;
} UNITS[] = {{{"d", "day"}, 86400},
             {{"h", "hr", "hour"}, 3600},
             {{"m", "min", "minute"}, 60},
             {{"s", "sec", "second"}, 1},
             {{"w", "wk", "week"}, 7 * 86400}};

double duration_unit_seconds(const char *word)
{
    size_t length = strlen(word);
    length -= length > 2 && tolower((unsigned char)word[length - 1]) == 's';
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        for (const char *const *name = UNITS[i].names; *name != NULL; name++) {
            if (strlen(*name) == length && strncasecmp(word, *name, length) == 0) {
                return UNITS[i].seconds;
            }
        }
    }
    return 0;
}

/* Of what follows a number. */
static double seconds_in(const char *unit)
{
    unit += strspn(unit, " ");
    return unit[0] == '\0' ? 1 : duration_unit_seconds(unit);
}

bool parse_duration(const char *text, double *duration_s, Error *error)
{
    char *unit = NULL;
    const double amount = strtod(text, &unit);
    const double seconds = amount * seconds_in(unit);
    const bool plain_decimal = unit == text + strspn(text, DIGITS ".");
    if (!plain_decimal || !(seconds > 0 && seconds <= LONGEST_DURATION_S)) {
        return error_set(error, "expected a duration such as 90, 90s, 10m or 24h, not '%s'", text);
    }
    *duration_s = seconds;
    return true;
}

static bool is_zero_duration(const char *text)
{
    return (text[0] == '0' && seconds_in(text + 1) > 0) || option_means_off(text);
}

bool option_means_off(const char *text)
{
    static const char *const WORDS[] = {"off", "no", "none", "never", "false", "disabled"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcasecmp(text, WORDS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool parse_choice(const char *text, const char *const *choices, int *choice, Error *error)
{
    char listed[sizeof error->message] = "";
    Nearest nearest = {.typed = text};
    for (int i = 0; choices[i] != NULL; i++) {
        if (strcasecmp(text, choices[i]) == 0) {
            *choice = i;
            return true;
        }
        nearest_offer(&nearest, choices[i]);
        const char *separator = i == 0 ? "" : choices[i + 1] == NULL ? " or " : ", ";
        const size_t used = strlen(listed);
        snprintf(listed + used, sizeof listed - used, "%s%s", separator, choices[i]);
    }
    return nearest_is_close(&nearest) ? error_set(error, "expected %s, not '%s'; did you mean %s?",
                                                  listed, text, nearest.best)
                                      : error_set(error, "expected %s, not '%s'", listed, text);
}

static bool parse_switch(const char *text, bool *on, Error *error)
{
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    int word = 0;
    if (!parse_choice(text, WORDS, &word, error)) {
        return error_set(error, "expected yes or no, not '%s'", text);
    }
    *on = word % 2 == 1;
    return true;
}

static bool assign_whole_number(const Option *option, const char *text, Error *error)
{
    const uint64_t widest = option->count != NULL ? UINT32_MAX : UINT64_MAX;
    const uint64_t max = option->max != 0 ? option->max : widest;
    uint64_t value = 0;
    char digits[OPTION_TEXT_SIZE];
    const size_t length = strspn(text, DIGITS);
    if (option->unit != NULL && length > 0 && length < sizeof digits &&
        strcasecmp(text + length + strspn(text + length, " "), option->unit) == 0) {
        snprintf(digits, sizeof digits, "%.*s", (int)length, text);
        text = digits;
    }
    if (!parse_whole_number(text, option->min, max, &value, error)) {
        const Error cause = *error;
        return option->automatic != NULL &&
               error_set(error, "%s; " AUTOMATIC " is allowed too", cause.message);
    }
    if (option->count != NULL) {
        *option->count = (uint32_t)value;
    } else {
        *option->number = value;
    }
    return true;
}

static bool assign_text(const Option *option, const char *text, Error *error)
{
    if (option->max != 0 && strlen(text) > option->max) {
        return error_set(error, "expected at most %" PRIu64 " bytes, not %zu", option->max,
                         strlen(text));
    }
    *option->text = text;
    return true;
}

bool option_assign(const Option *option, const char *text, Error *error)
{
    if (option->automatic != NULL) {
        *option->automatic = strcasecmp(text, AUTOMATIC) == 0;
        if (*option->automatic) {
            return true;
        }
    }
    if (option->on != NULL) {
        return parse_switch(text, option->on, error);
    }
    if (option->text != NULL) {
        return assign_text(option, text, error);
    }
    if (option->duration_s != NULL && option->may_be_zero && is_zero_duration(text)) {
        *option->duration_s = 0;
        return true;
    }
    if (option->duration_s != NULL) {
        return parse_duration(text, option->duration_s, error);
    }
    if (option->choice != NULL) {
        return parse_choice(text, option->choices, option->choice, error);
    }
    return assign_whole_number(option, text, error);
}

static void format_duration(double seconds, char text[OPTION_TEXT_SIZE])
{
    size_t unit = 0;
    while (UNITS[unit].seconds > 1 &&
           seconds != (double)(uint64_t)(seconds / UNITS[unit].seconds) * UNITS[unit].seconds) {
        unit++;
    }
    if (seconds == 0) {
        snprintf(text, OPTION_TEXT_SIZE, "0");
    } else {
        snprintf(text, OPTION_TEXT_SIZE, "%.15g%s", seconds / UNITS[unit].seconds,
                 UNITS[unit].names[0]);
    }
}

const char *option_format(const Option *option, char room[OPTION_TEXT_SIZE])
{
    if (option->automatic != NULL && *option->automatic) {
        return AUTOMATIC;
    }
    if (option->on != NULL) {
        return *option->on ? "yes" : "no";
    }
    if (option->text != NULL) {
        return *option->text != NULL ? *option->text : "";
    }
    if (option->choice != NULL) {
        return option->choices[*option->choice];
    }
    if (option->duration_s != NULL) {
        format_duration(*option->duration_s, room);
    } else {
        snprintf(room, OPTION_TEXT_SIZE, "%" PRIu64,
                 option->count != NULL ? *option->count : *option->number);
    }
    return room;
}
