#include "client/storage/id_set.h"

#include <stdio.h>
#include <string.h>

#define SEPARATORS ", \t"

bool id_set_has(const IdSet *set, const char *id)
{
    for (const char *at = set->text; *at != '\0'; at += strspn(at, SEPARATORS)) {
        const size_t length = strcspn(at, SEPARATORS);
        if (length == strlen(id) && memcmp(at, id, length) == 0) {
            return true;
        }
        at += length;
    }
    return false;
}

void id_set_add(IdSet *set, const char *id)
{
    const size_t length = strlen(set->text);
    const char *separator = length > 0 ? ", " : "";
    const size_t room = sizeof set->text - length;
    if (!id_set_has(set, id) && strlen(separator) + strlen(id) < room) {
        snprintf(set->text + length, room, "%s%s", separator, id);
    }
}
