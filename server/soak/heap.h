/* Whether memory stays flat. It rises and falls with the number of clients, so the test is whether
 * the least of the recent samples has passed the most of the early ones. */
#pragma once

#include <stdint.h>

#include "shared/base/error.h"
#include "shared/platform/process/heap_use.h"

enum {
    HEAP_WINDOW = 24 /* samples */
};

/* Zeroed has no samples. */
typedef struct {
    uint32_t count;
    uint64_t early_least, early_most;
    uint64_t recent[HEAP_WINDOW];
} HeapWatch;

/* False if memory has grown. */
bool heap_watch_sample(HeapWatch *watch, uint64_t bytes, Error *violation);

/* The least of the recent samples. */
uint64_t heap_watch_recent(const HeapWatch *watch);
