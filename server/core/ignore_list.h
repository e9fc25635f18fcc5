/* Whose chat one player is not sent. People are known by key, so a rename or a reconnection
 * changes nothing. */
#pragma once

#include "protocol/identity/identity.h"
#include "protocol/messages/terms.h"
#include "shared/base/memory.h"

enum {
    MOST_IGNORED = 32,
    SHELVED_IGNORE_LISTS = 256,
};

typedef struct {
    uint8_t public_key[PUBLIC_KEY_SIZE];
    uint32_t number; /* these two are as they were when they were ignored */
    char name[NAME_SIZE];
} Ignored;

typedef LIST_OF(Ignored) IgnoreList;

/* The lists of those who have left, until they come back. The oldest makes way. Zeroed is empty. */
typedef struct {
    struct {
        uint8_t owner[PUBLIC_KEY_SIZE];
        IgnoreList list;
    } items[SHELVED_IGNORE_LISTS];
    uint32_t next;
} IgnoreShelf;

/* NULL if the key is not in it. */
Ignored *ignore_list_find(const IgnoreList *list, const uint8_t public_key[PUBLIC_KEY_SIZE]);

void ignore_list_remove(IgnoreList *list, Ignored *entry);

/* Takes the list over, and leaves it empty. */
void ignore_shelf_put(IgnoreShelf *shelf, const uint8_t owner[PUBLIC_KEY_SIZE], IgnoreList *list);

/* The caller's to free; empty if the shelf has none of theirs. */
IgnoreList ignore_shelf_take(IgnoreShelf *shelf, const uint8_t owner[PUBLIC_KEY_SIZE]);

void ignore_shelf_free(IgnoreShelf *shelf);
