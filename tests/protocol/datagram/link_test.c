/* The simulated link is the ruler for every other network test, so it is checked first. */
#include "protocol/datagram/link.h"
#include "tests/support/suite.h"

typedef struct {
    uint32_t arrived, overtaken, gaps;
    double least_delay_s, most_delay_s;
} Tally;

enum {
    SENT = 40000
};

/* It has 100 bytes on the wire. */
static void post_numbered(Inbox *inbox, Link *link, uint32_t number, double now_s)
{
    uint8_t bytes[100 - 28] = {0};
    big_endian_store(bytes, 4, number);
    inbox_post(inbox, link, &(Datagram){{.remote = address_ipv4(1, 1)}, {bytes, sizeof bytes}},
               now_s);
}

/* One each millisecond. */
static Tally send_many(LinkConditions conditions)
{
    Link link = {.conditions = conditions, .random = {7}};
    Inbox inbox = {0};
    Tally tally = {.least_delay_s = INFINITY};
    uint32_t last = 0;
    for (uint32_t ms = 0; ms < SENT + 1000; ms++) {
        if (ms < SENT) {
            post_numbered(&inbox, &link, ms, ms / 1000.0);
        }
        for (Datagram datagram; inbox_take(&inbox, ms / 1000.0, &datagram);) {
            const uint32_t number = (uint32_t)big_endian_load(datagram.bytes.data, 4);
            tally.arrived++;
            tally.overtaken += number < last;
            tally.gaps += number > last + 1;
            tally.least_delay_s = scalar_min(tally.least_delay_s, (ms - number) / 1e3);
            tally.most_delay_s = scalar_max(tally.most_delay_s, (ms - number) / 1e3);
            last = number;
        }
    }
    inbox_free(&inbox);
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

START_TEST(a_backlog_arrives_in_order)
{
    Inbox inbox = {0};
    for (uint32_t i = 0; i < 500; i++) {
        post_numbered(&inbox, &(Link){0}, i, 0);
    }
    Datagram datagram;
    for (uint32_t i = 0; i < 500; i++) {
        ck_assert(inbox_take(&inbox, 1, &datagram));
        ck_assert_uint_eq(big_endian_load(datagram.bytes.data, 4), i);
    }
    ck_assert(!inbox_take(&inbox, 1, &datagram));
    inbox_free(&inbox);
}

TEST_MAIN(jitter_spreads_the_delay_and_reorders, bursts_keep_the_share_that_is_lost,
          duplicates_and_the_cap_are_as_set, a_backlog_arrives_in_order)
