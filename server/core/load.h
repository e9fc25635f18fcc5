/* Decides when a server is overloaded. Snapshots are most of a large match's work, so it then
 * sends fewer, and the tick keeps its time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed is idle. */
typedef struct {
    uint32_t shedding; /* snapshots left out for each one sent */
    double mean_s;     /* of the ticks of the last whole second */
    double sum_s;
    uint32_t tick_count;
    uint32_t calm_seconds;
} Load;

void load_note_tick(Load *load, double seconds);

/* At a snapshot tick. Peers take turns, so that the work is even. */
bool load_allows_snapshot(const Load *load, uint64_t tick, uint32_t peer);
