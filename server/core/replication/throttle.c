#include "server/core/replication/throttle.h"

#include "shared/physics/motion.h"

/* Bytes a second. The highest leaves the transport's own traffic room within 256 kbit/s. */
#define HIGHEST_RATE (248e3 / 8)
#define TIGHT_RATE (96e3 / 8) /* well over a client's 53 kbit/s, since probing overshoots */
#define LOWEST_RATE (24e3 / 8)
#define MOST_CREDIT 1240.0 /* bytes: one full datagram, so that there are no bursts */

#define QUEUE_DELAY_S 0.06 /* more than this over the link's own round trip is congestion */
#define HEAVY_LOSS 0.35
#define BACK_OFF 0.85 /* times what got through */
#define CAUTIOUS_GROWTH 1.015
#define BOLD_GROWTH 1.15
#define WELL_USED 0.8 /* of the rate: sending less does not try the link */
#define SMOOTHING (1.0 / 32)
#define NEVER_S 1e9

enum {
    PERIOD_TICKS = TICKS_PER_SECOND / 2,
    FEWEST_FATES = 5, /* in a period, to judge its loss by */
    CAUTIOUS_PERIODS = 12,

    /* If sending less for this long has not shortened the round trip, the route has changed. */
    PERIODS_TO_DRAIN = 4,
};

static void forget_round_trips(Throttle *throttle)
{
    for (int i = 0; i < THROTTLE_MEMORY; i++) {
        throttle->shortest_round_trips_s[i] = NEVER_S;
    }
}

Throttle throttle_create(void)
{
    Throttle throttle = {.rate = HIGHEST_RATE, .period.shortest_round_trip_s = NEVER_S};
    forget_round_trips(&throttle);
    return throttle;
}

static double queue_delay_s(Throttle *throttle)
{
    const double latest_s = throttle->period.shortest_round_trip_s;
    throttle->shortest_round_trips_s[throttle->period_count++ % THROTTLE_MEMORY] = latest_s;
    double shortest_s = latest_s;
    for (int i = 0; i < THROTTLE_MEMORY; i++) {
        shortest_s = scalar_min(shortest_s, throttle->shortest_round_trips_s[i]);
    }
    return latest_s - shortest_s;
}

static void review_rate(Throttle *throttle)
{
    const uint32_t fates = throttle->period.delivered + throttle->period.lost;
    const double loss = fates >= FEWEST_FATES ? (double)throttle->period.lost / fates : 0;
    const double delay_s = queue_delay_s(throttle);
    const double sent = throttle->period_bytes / (PERIOD_TICKS * TICK_SECONDS);
    const bool was_suspect = throttle->suspect;
    throttle->suspect = delay_s > QUEUE_DELAY_S || loss > HEAVY_LOSS;

    /* On a bad link, chance alone now and then spoils a period, but seldom two running. */
    if (throttle->suspect && (was_suspect || delay_s > 2 * QUEUE_DELAY_S)) {
        throttle->rate = BACK_OFF * (1 - loss) * scalar_min(sent, throttle->rate);
        throttle->cautious_periods = CAUTIOUS_PERIODS;
        if (++throttle->congested_periods % PERIODS_TO_DRAIN == 0) {
            forget_round_trips(throttle);
        }
    } else if (!throttle->suspect) {
        /* A lull in the fight is no sign that a narrow link has widened. */
        const bool untried = throttle_is_tight(throttle) && sent < WELL_USED * throttle->rate;
        throttle->rate *= untried || throttle->cautious_periods > 0 ? CAUTIOUS_GROWTH : BOLD_GROWTH;
        throttle->cautious_periods -= throttle->cautious_periods > 0;
        throttle->congested_periods = 0;
    }
    throttle->rate = scalar_clamp(throttle->rate, LOWEST_RATE, HIGHEST_RATE);
}

void throttle_advance(Throttle *throttle, uint32_t ticks)
{
    throttle->credit =
        scalar_min(throttle->credit + throttle->rate * ticks * TICK_SECONDS, MOST_CREDIT);
    throttle->period_ticks += ticks;
    if (throttle->period_ticks < PERIOD_TICKS) {
        return;
    }
    /* Silence says nothing about the link's width: it is an outage, or a client that stalled. */
    if (throttle->period.shortest_round_trip_s < NEVER_S) {
        review_rate(throttle);
    }
    throttle->period = (Period){.shortest_round_trip_s = NEVER_S};
    throttle->period_ticks = 0;
    throttle->period_bytes = 0;
}

void throttle_spend(Throttle *throttle, size_t bytes)
{
    throttle->credit -= (double)bytes;
    throttle->period_bytes += (double)bytes;
}

void throttle_note_fate(Throttle *throttle, bool delivered)
{
    throttle->period.delivered += delivered;
    throttle->period.lost += !delivered;
    throttle->loss = scalar_lerp(throttle->loss, !delivered, SMOOTHING);
}

void throttle_note_round_trip(Throttle *throttle, double round_trip_s)
{
    Period *period = &throttle->period;
    period->shortest_round_trip_s = scalar_min(period->shortest_round_trip_s, round_trip_s);
    throttle->round_trip_s = scalar_lerp(throttle->round_trip_s, round_trip_s,
                                         throttle->round_trip_s > 0 ? SMOOTHING : 1);
}

bool throttle_is_tight(const Throttle *throttle)
{
    return throttle->rate < TIGHT_RATE;
}
