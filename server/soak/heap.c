#include "server/soak/heap.h"

#include <uv.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Buffers keep the size of the busiest moment, which the first minutes may not have had. */
#define ALLOWED_GROWTH 1.25
#define ALLOWED_BYTES 4e6

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void);
#endif

uint64_t heap_in_use(void)
{
#if defined(__SANITIZE_ADDRESS__)
    return __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    size_t resident = 0;
    uv_resident_set_memory(&resident);
    return resident;
#endif
}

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
