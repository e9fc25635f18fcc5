/* One setting, and how its text becomes a value, wherever that text came from. */
#pragma once

#include <stdint.h>

#include "shared/base/number.h"

/* Exactly one of the pointers is set: it gives the option its type and receives its value. */
typedef struct {
    const char *name;        /* "max-players"; NULL for an operand, which goes by its position */
    const char *placeholder; /* "N", "FILE"; NULL for a switch */
    const char *help;

    bool *on;           /* a switch */
    const char **text;  /* points into the source, which must outlive it */
    uint32_t *count;    /* a whole number from min to max */
    uint64_t *number;   /* the same, for large ones */
    double *duration_s; /* above 0, written 90, 1.5s, 10m, 24h, 7d or 2 hours */
    int *choice;        /* an index into choices, which match in any letter case */

    uint64_t min;
    uint64_t max; /* 0 for the most that the type holds. Of a text, its length in bytes. */
    const char *const *choices; /* ends with NULL */

    const char *fallback; /* the default, as a user would write it; else the value is left alone */
    const char *implied;  /* the value when the flag comes without one, if it may */
    bool required;
    bool live;        /* a running program can take up a new value */
    bool may_be_zero; /* of a duration, where 0 or `never` means none or no limit */
    const char *unit; /* of a whole number, which may be written after it */
    bool *automatic;  /* if not NULL, `auto` is a value too, and this tells whether it holds */
} Option;

/* The error says what was expected and what was given; the caller adds where. */
bool option_assign(const Option *option, const char *text, Error *error);

enum {
    OPTION_TEXT_SIZE = 32
};

/* The present value, as option_assign reads it. The result may point into `room`. */
const char *option_format(const Option *option, char room[OPTION_TEXT_SIZE]);

bool parse_duration(const char *text, double *duration_s, Error *error);

/* In one "h", "hours", "min" and so on; 0 for a word that is no unit. */
double duration_unit_seconds(const char *word);

/* Whether it is `off`, `none`, `never` or the like. */
bool option_means_off(const char *text);
