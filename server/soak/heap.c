#include "server/soak/heap.h"

/* Buffers keep the size of the busiest moment, which the first minutes may not have had. */
#define ALLOWED_GROWTH 1.25
#define ALLOWED_BYTES 4e6

uint64_t heap_watch_recent(const HeapWatch *watch)
{
    uint64_t least = watch->recent[0];
    for (uint32_t i = 1; i < watch->count && i < HEAP_WINDOW; i++) {
        least = watch->recent[i] < least ? watch->recent[i] : least;
    }
    return least;
}

bool heap_watch_sample(HeapWatch *watch, uint64_t bytes, Error *violation)
{
    watch->recent[watch->count++ % HEAP_WINDOW] = bytes;
    const uint64_t least = heap_watch_recent(watch);
    if (watch->count <= HEAP_WINDOW) {
        watch->early_least = least;
        watch->early_most = bytes > watch->early_most ? bytes : watch->early_most;
    }
    return (double)least <= ALLOWED_GROWTH * (double)watch->early_most + ALLOWED_BYTES ||
           error_set(violation, "memory: it has grown from at most %.1f MB to at least %.1f",
                     (double)watch->early_most / 1e6, (double)least / 1e6);
}
