/* A token bucket, kept as the one tick at which it will be full again. Zeroed is full. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t full_tick;
} RateLimit;

/* Allows `burst` at once, and then one every `interval` ticks. */
static inline bool rate_allows(RateLimit *limit, uint64_t tick, uint64_t interval, uint64_t burst)
{
    const uint64_t from = limit->full_tick > tick ? limit->full_tick : tick;
    if (from - tick > (burst - 1) * interval) {
        return false;
    }
    limit->full_tick = from + interval;
    return true;
}
