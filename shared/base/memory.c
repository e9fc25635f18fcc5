#include "shared/base/memory.h"

void *memory_allocate(size_t count, size_t item_size)
{
    void *items = calloc(count > 0 ? count : 1, item_size);
    if (items == NULL) {
        abort();
    }
    return items;
}

void *memory_grow(void *items, uint32_t *capacity, uint32_t needed, size_t item_size)
{
    const uint32_t doubled = *capacity > 0 ? *capacity * 2 : 1;
    *capacity = needed > doubled ? needed : doubled;
    items = realloc(items, *capacity * item_size);
    if (items == NULL) {
        abort();
    }
    return items;
}
