#include "server/core/ignore_list.h"

#include <string.h>

Ignored *ignore_list_find(const IgnoreList *list, const uint8_t public_key[PUBLIC_KEY_SIZE])
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (memcmp(list->items[i].public_key, public_key, PUBLIC_KEY_SIZE) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

void ignore_list_remove(IgnoreList *list, Ignored *entry)
{
    list->count--;
    memmove(entry, entry + 1, (size_t)(list->items + list->count - entry) * sizeof *entry);
}

void ignore_shelf_put(IgnoreShelf *shelf, const uint8_t owner[PUBLIC_KEY_SIZE], IgnoreList *list)
{
    if (list->count == 0) {
        free(list->items);
    } else {
        free(shelf->items[shelf->next].list.items);
        memcpy(shelf->items[shelf->next].owner, owner, PUBLIC_KEY_SIZE);
        shelf->items[shelf->next].list = *list;
        shelf->next = (shelf->next + 1) % SHELVED_IGNORE_LISTS;
    }
    *list = (IgnoreList){0};
}

IgnoreList ignore_shelf_take(IgnoreShelf *shelf, const uint8_t owner[PUBLIC_KEY_SIZE])
{
    for (uint32_t i = 0; i < SHELVED_IGNORE_LISTS; i++) {
        const IgnoreList list = shelf->items[i].list;
        if (list.count > 0 && memcmp(shelf->items[i].owner, owner, PUBLIC_KEY_SIZE) == 0) {
            shelf->items[i].list = (IgnoreList){0};
            return list;
        }
    }
    return (IgnoreList){0};
}

void ignore_shelf_free(IgnoreShelf *shelf)
{
    for (uint32_t i = 0; i < SHELVED_IGNORE_LISTS; i++) {
        free(shelf->items[i].list.items);
    }
}
