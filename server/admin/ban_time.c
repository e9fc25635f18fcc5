#include "server/admin/ban_time.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "server/admin/words.h"
#include "shared/base/memory.h"
#include "shared/platform/cli/option.h"

enum {
    SHORTEST_BARE_S = 60, /* a smaller number before a word is more likely a count of that word */
    WORDS_OF_A_TIME = 3,  /* as in "for two hours" */
};

static bool starts_as_number(const char *word)
{
    return isdigit((unsigned char)word[strspn(word, "+-.")]);
}

static bool is_bare_number(const char *word)
{
    return starts_as_number(word) && word[strspn(word, "0123456789.")] == '\0';
}

/* Whether or not it is one that a duration may have, and whatever is stuck to its end. */
static bool names_a_unit(const char *word)
{
    char letters[16];
    size_t length = 0;
    for (; length + 1 < sizeof letters && isalpha((unsigned char)word[length]); length++) {
        letters[length] = word[length];
    }
    letters[length] = '\0';
    return duration_unit_seconds(letters) > 0 || strncasecmp(word, "month", 5) == 0 ||
           strncasecmp(word, "year", 4) == 0;
}

/* Whether a time starts at the first word, or with `anywhere` at any. Among the first few words a
 * unit counts even without a number. */
static bool holds_a_time(const char *typed, bool anywhere)
{
    char text[COMMAND_LINE_SIZE];
    words_join(typed, text);
    for (char *at = text; (at = strpbrk(at, "()[]<>-+&,")) != NULL;) {
        *at = ' ';
    }
    const char *line = text + strspn(text, " ");
    line += strncasecmp(line, "and ", 4) == 0 ? 4 : 0;

    char word[COMMAND_LINE_SIZE];
    bool after_number = false;
    for (int i = 0; word_take(&line, word) && (anywhere || i == 0 || after_number); i++) {
        const char *unit = word + strspn(word, "0123456789.");
        const bool spelt_out = anywhere && i < WORDS_OF_A_TIME && strlen(word) > 2 &&
                               strcasecmp(word, "second") != 0; /* offence */
        if (names_a_unit(unit) && (unit != word || after_number || spelt_out)) {
            return true;
        }
        after_number = is_bare_number(word);
    }
    return false;
}

/* As the first word of a reason, which would otherwise be that of a ban for good. */
static bool names_an_end(const char *word)
{
    static const char *const WORDS[] = {"until",       "till",      "til",     "today",
                                        "tonight",     "tomorrow",  "temp",    "temporary",
                                        "temporarily", "overnight", "weekend", "fortnight"};
    size_t i = 0;
    while (i < COUNT_OF(WORDS) && strcasecmp(word, WORDS[i]) != 0) {
        i++;
    }
    return i < COUNT_OF(WORDS);
}

/* As in "2 h 30", but not "2h 5 fouls". */
static bool starts_with_minutes(const char *line)
{
    char word[COMMAND_LINE_SIZE];
    return word_take(&line, word) && is_bare_number(word) &&
           (strlen(word) > 1 || !word_take(&line, word));
}

bool ban_time_take(const char **line, double *duration_s, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    char next[COMMAND_LINE_SIZE];
    const char *rest = *line;
    word_take(&rest, word);
    *duration_s = 0;
    if (strcasecmp(word, "forever") == 0) {
        *line = rest;
        return true;
    }
    if (!starts_as_number(word)) {
        return !(names_an_end(word) || holds_a_time(*line, true)) ||
               error_set(
                   error,
                   "the reason seems to hold a time; put one such as 2h, or forever, before it");
    }
    if (!parse_duration(word, duration_s, error)) {
        return false;
    }
    *line = rest;
    if (is_bare_number(word) && word_take(&rest, next)) {
        if (duration_unit_seconds(next) > 0) {
            char both[64];
            snprintf(both, sizeof both, "%.32s %.16s", word, next);
            *line = rest;
            if (!parse_duration(both, duration_s, error)) {
                return false;
            }
        } else if (*duration_s < SHORTEST_BARE_S || names_a_unit(next)) {
            return error_set(error, "give %.32s its unit (s, m, h, d or w) before '%.32s'", word,
                             next);
        }
    }
    return !(holds_a_time(*line, false) || starts_with_minutes(*line)) ||
           error_set(error, "give the time in one unit, such as 90m");
}
