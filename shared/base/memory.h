/* Allocation that never returns NULL. Sizes are checked where input enters, so running out of
 * memory is not an error to recover from: it aborts. Release with free(). */
#pragma once

#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for count items. */
void *memory_allocate(size_t count, size_t item_size) __attribute__((returns_nonnull));

void *memory_grow(void *items, uint32_t *capacity, uint32_t needed, size_t item_size)
    __attribute__((returns_nonnull));

/* Returns items, moved if need be to hold `needed` of them; new room is not zeroed. The capacity
 * only grows, so a buffer that is reused stops allocating. */
static inline void *memory_reserve(void *items, uint32_t *capacity, uint32_t needed,
                                   size_t item_size)
{
    return items != NULL && needed <= *capacity ? items
                                                : memory_grow(items, capacity, needed, item_size);
}

enum {
    PREFETCH_AHEAD = 6 /* turns of a short loop that pass while memory answers */
};

/* Starts to bring those bytes into the cache. A loop over things that lie far apart in memory calls
 * it for one that is a little ahead, and so does not wait for each in turn. */
static inline __attribute__((always_inline)) void memory_prefetch(const void *start, size_t size)
{
    enum {
        CACHE_LINE = 64
    };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)start + offset);
    }
}

/* A growing array. Zeroed is empty. */
#define LIST_OF(Type)      \
    struct {               \
        Type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

#define LIST_RESERVE(list, needed) \
    ((list).items = memory_reserve((list).items, &(list).capacity, needed, sizeof *(list).items))

#define LIST_PREFETCH(list) memory_prefetch((list).items, (list).count * sizeof *(list).items)

/* The item may be a compound literal, commas and all. */
#define LIST_APPEND(list, ...)                                                         \
    (LIST_RESERVE(list, (list).count + 1), (list).items[(list).count] = (__VA_ARGS__), \
     (list).count++)
