#include "shared/platform/cli/nearest.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST = 48 /* letters that are compared */
};

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Levenshtein's distance, with a swap of neighbours as one edit. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t rows = strnlen(a, LONGEST);
    const size_t columns = strnlen(b, LONGEST);
    size_t edits[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = least(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

void nearest_offer(Nearest *nearest, const char *known)
{
    /* "players" means max-players, although other words are fewer edits away. */
    const bool part = strlen(nearest->typed) >= 4 && strstr(known, nearest->typed) != NULL;
    const size_t edits = edit_distance(nearest->typed, known);
    const size_t distance = part ? least(edits, 2) : edits;
    if (nearest->best == NULL || distance < nearest->distance) {
        nearest->best = known;
        nearest->distance = distance;
    }
}

bool nearest_is_close(const Nearest *nearest)
{
    return nearest->best != NULL && nearest->distance <= 2 &&
           nearest->distance < strlen(nearest->typed);
}
