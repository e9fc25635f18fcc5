/* The simulated link is the ruler for every other network test, so it is checked first. */
#include "protocol/transport/link.h"
#include "tests/support/suite.h"

typedef struct {
    uint32_t arrived, overtaken, gaps;
    double least_delay_s, most_delay_s;
} Tally;

enum {
    SENT = 40000
};

/* One datagram of 100 bytes on the wire each millisecond. */
static Tally send_many(LinkConditions conditions)
{
    Link link = {.conditions = conditions, .random = {7}};
    Tally tally = {.least_delay_s = INFINITY};
    uint32_t last = 0;
    for (uint32_t ms = 0; ms < SENT + 1000; ms++) {
        Datagram datagram = {.sequence = ms, .size = 100 - MESSAGE_OVERHEAD};
        if (ms < SENT) {
            link_send(&link, &datagram, ms / 1000.0);
        }
        for (; link_receive(&link, ms / 1000.0, &datagram); last = datagram.sequence) {
            tally.arrived++;
            tally.overtaken += datagram.sequence < last;
            tally.gaps += datagram.sequence > last + 1;
            tally.least_delay_s = scalar_min(tally.least_delay_s, (ms - datagram.sequence) / 1e3);
            tally.most_delay_s = scalar_max(tally.most_delay_s, (ms - datagram.sequence) / 1e3);
        }
    }
    free(link.flying.items);
    return tally;
}

START_TEST(jitter_spreads_the_delay_and_reorders)
{
    const Tally tally = send_many((LinkConditions){.delay_s = 0.075, .jitter_s = 0.015});
    ck_assert_uint_eq(tally.arrived, SENT);
    ck_assert_double_eq_tol(tally.least_delay_s, 0.060, 0.0015);
    ck_assert_double_eq_tol(tally.most_delay_s, 0.090, 0.0015);
    ck_assert_uint_gt(tally.overtaken, SENT / 4);
}

START_TEST(bursts_keep_the_share_that_is_lost)
{
    const Tally tally = send_many((LinkConditions){.loss = 0.1, .burst_length = 5});
    ck_assert_double_eq_tol(1 - (double)tally.arrived / SENT, 0.1, 0.015);
    ck_assert_double_eq_tol((double)(SENT - tally.arrived) / tally.gaps, 5, 0.6);
}

START_TEST(duplicates_and_the_cap_are_as_set)
{
    ck_assert_double_eq_tol(send_many((LinkConditions){.duplication = 0.2}).arrived, 1.2 * SENT,
                            400);
    ck_assert_double_eq_tol(send_many((LinkConditions){.bits_per_second = 80e3}).arrived,
                            SENT / 10.0, 40);
}

START_TEST(a_backlog_arrives_in_order_and_its_room_is_given_back)
{
    Link link = {0};
    for (uint32_t i = 0; i < 500; i++) {
        link_send(&link, &(Datagram){.sequence = i}, 0);
    }
    Datagram datagram;
    for (uint32_t i = 0; i < 500; i++) {
        ck_assert(link_receive(&link, 1, &datagram));
        ck_assert_uint_eq(datagram.sequence, i);
    }
    ck_assert_uint_lt(link.flying.capacity * sizeof(Datagram), 50000);
    free(link.flying.items);
}

TEST_MAIN(jitter_spreads_the_delay_and_reorders, bursts_keep_the_share_that_is_lost,
          duplicates_and_the_cap_are_as_set, a_backlog_arrives_in_order_and_its_room_is_given_back)
