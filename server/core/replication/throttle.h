/* How fast one client may be sent to. It backs off when the round trip swells, which is a queue
 * filling, or when far more is lost than a poor radio link would lose. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    THROTTLE_MEMORY = 20 /* periods over which the shortest round trip is the link's own */
};

/* What became of the snapshots that were settled in one period. */
typedef struct {
    uint32_t delivered;
    uint32_t lost;
    double shortest_round_trip_s;
} Period;

typedef struct {
    double rate;   /* bytes a second, headers included */
    double credit; /* bytes that may go now; below 0 after a large message */
    double loss;   /* the smoothed share of snapshots lost */
    double round_trip_s;

    Period period;
    uint32_t period_ticks;
    double period_bytes;
    bool suspect;               /* the last period looked congested */
    uint32_t congested_periods; /* in a row */
    uint32_t cautious_periods;  /* left before it probes boldly again */
    double shortest_round_trips_s[THROTTLE_MEMORY];
    uint32_t period_count;
} Throttle;

Throttle throttle_create(void);

/* Time passes: credit accrues, and now and then the rate is reviewed. */
void throttle_advance(Throttle *throttle, uint32_t ticks);

void throttle_spend(Throttle *throttle, size_t bytes);
void throttle_note_fate(Throttle *throttle, bool delivered);
void throttle_note_round_trip(Throttle *throttle, double round_trip_s);

/* Whether the link is so narrow that the client should send less too. */
bool throttle_is_tight(const Throttle *throttle);
