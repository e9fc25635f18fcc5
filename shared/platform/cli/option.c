#include "shared/platform/cli/option.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/cli/nearest.h"

#define DIGITS "0123456789"
#define LONGEST_DURATION_S (10 * 366 * 24 * 3600.0)

static const struct {
    char letter;
    double seconds;
} UNITS[] = {{'d', 86400}, {'h', 3600}, {'m', 60}, {'s', 1}};

/* 0 for what is no unit. */
static double seconds_in(const char *unit)
{
    unit += strspn(unit, " ");
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (tolower((unsigned char)unit[0]) == UNITS[i].letter && unit[1] == '\0') {
            return UNITS[i].seconds;
        }
    }
    return unit[0] == '\0' ? 1 : 0;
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
    return text[0] == '0' && seconds_in(text + 1) > 0;
}

static bool equal_in_any_case(const char *a, const char *b)
{
    while (*a != '\0' && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

static bool parse_choice(const char *text, const char *const *choices, int *choice, Error *error)
{
    char listed[sizeof error->message] = "";
    Nearest nearest = {.typed = text};
    for (int i = 0; choices[i] != NULL; i++) {
        if (equal_in_any_case(text, choices[i])) {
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
    if (!parse_whole_number(text, option->min, max, &value, error)) {
        return false;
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
    while (unit + 1 < COUNT_OF(UNITS) &&
           seconds != (double)(uint64_t)(seconds / UNITS[unit].seconds) * UNITS[unit].seconds) {
        unit++;
    }
    if (seconds == 0) {
        snprintf(text, OPTION_TEXT_SIZE, "0");
    } else {
        snprintf(text, OPTION_TEXT_SIZE, "%.15g%c", seconds / UNITS[unit].seconds,
                 UNITS[unit].letter);
    }
}

const char *option_format(const Option *option, char room[OPTION_TEXT_SIZE])
{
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
