/* Finds what a mistyped word was meant to be. Offer each known word, then read the best. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *typed;
    const char *best; /* NULL until one is offered */
    size_t distance;  /* letters added, dropped, changed or swapped, in any letter case */
} Nearest;

void nearest_offer(Nearest *nearest, const char *known);

/* Whether the best is more like a slip of the hand than another word. */
bool nearest_is_close(const Nearest *nearest);
