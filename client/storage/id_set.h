/* A set of short ids, as one line of the settings: "flying, landing". Ids that this version
 * does not know are kept. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[256];
} IdSet;

bool id_set_has(const IdSet *set, const char *id);

/* Nothing if it is there, or if there is no room. */
void id_set_add(IdSet *set, const char *id);
