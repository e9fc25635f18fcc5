#include "server/core/load.h"

#include "protocol/snapshot/craft.h"

/* Shares of a tick. Going from every other snapshot to all of them can nearly double the work. */
#define OVERLOADED 0.8
#define CALM 0.45

enum {
    MOST_SHEDDING = 4, /* six snapshots a second */
    CALM_SECONDS_TO_RECOVER = 3,
};

void load_note_tick(Load *load, double seconds)
{
    /* Capped, so that one stall does not pass for a heavy load. */
    load->sum_s += scalar_min(seconds, 4 * TICK_SECONDS);
    if (++load->tick_count < TICKS_PER_SECOND) {
        return;
    }
    load->mean_s = load->sum_s / load->tick_count;
    load->sum_s = load->tick_count = 0;
    load->calm_seconds = load->mean_s < CALM * TICK_SECONDS ? load->calm_seconds + 1 : 0;
    if (load->mean_s > OVERLOADED * TICK_SECONDS && load->shedding < MOST_SHEDDING) {
        load->shedding++;
    } else if (load->calm_seconds >= CALM_SECONDS_TO_RECOVER && load->shedding > 0) {
        load->shedding--;
        load->calm_seconds = 0;
    }
}

bool load_allows_snapshot(const Load *load, uint64_t tick, uint32_t peer)
{
    return (tick / SNAPSHOT_INTERVAL + peer) % (load->shedding + 1) == 0;
}
