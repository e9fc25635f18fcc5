#include "server/core/ballot.h"

#include <stdio.h>

#include "shared/math/random.h"
#include "tests/support/suite.h"

enum {
    TRIALS = 2000,
    MOST_HOMES = 7,
    MOST_PEOPLE = 20,
};

static Address parsed(const char *text)
{
    Address address = {0};
    ck_assert(address_parse_host(text, &address));
    return address;
}

/* Even homes have an IPv4 address, and odd ones a /64 with any number of machines. */
static Address machine_in(uint32_t home, Random *random)
{
    char text[ADDRESS_TEXT_SIZE];
    if (home % 2 == 0) {
        snprintf(text, sizeof text, "192.0.2.%u", home);
    } else {
        snprintf(text, sizeof text, "2001:db8:0:%x:%x::1", home, random_below(random, 0x10000));
    }
    Address address = parsed(text);
    address.port = (uint16_t)random_below(random, 0x10000);
    return address;
}

/* The rule as the manual words it. */
static bool carries(uint32_t yes, uint32_t no, uint32_t homes, uint32_t percent)
{
    return yes > no && (100 * yes > percent * homes || yes == homes);
}

/* Tries every way in which the rest could vote or abstain. */
static VoteState brute_outcome(uint32_t yes, uint32_t no, uint32_t homes, uint32_t percent)
{
    bool can_pass = false;
    bool can_fail = false;
    for (uint32_t more_yes = 0; yes + no + more_yes <= homes; more_yes++) {
        for (uint32_t more_no = 0; yes + no + more_yes + more_no <= homes; more_no++) {
            const bool passes = carries(yes + more_yes, no + more_no, homes, percent);
            can_pass |= passes;
            can_fail |= !passes;
        }
    }
    return !can_fail ? VOTE_PASSED : !can_pass ? VOTE_FAILED : VOTE_OPEN;
}

static void play_trial(uint64_t seed)
{
    Random random = {seed};
    const uint32_t percent = random_below(&random, 11) * 10;
    const uint32_t people = 1 + random_below(&random, MOST_PEOPLE);
    Address addresses[MOST_PEOPLE];
    Stance stances[MOST_HOMES + 2] = {STANCE_NONE}; /* the last two are never there */
    uint32_t homes = 0;
    for (uint32_t i = 0; i < people; i++) {
        const uint32_t home = random_below(&random, MOST_HOMES);
        addresses[i] = machine_in(home, &random);
        homes += stances[home] == STANCE_NONE;
        stances[home] = STANCE_UNUSED;
    }
    Ballot ballot = ballot_open(addresses, people, percent);
    uint32_t yes = 0;
    uint32_t no = 0;
    for (int attempt = 0; attempt < 16; attempt++) {
        const uint32_t home = random_below(&random, MOST_HOMES + 2);
        const bool says_yes = random_below(&random, 3) > 0;
        const bool counts = stances[home] == STANCE_UNUSED;
        const bool counted = ballot_cast(&ballot, machine_in(home, &random), says_yes);
        stances[home] = !counts ? stances[home] : says_yes ? STANCE_YES : STANCE_NO;
        yes += counts && says_yes;
        no += counts && !says_yes;
        const VoteTally tally = ballot_tally(&ballot);
        const bool passes = carries(yes, no, homes, percent);
        ck_assert_msg(counted == counts && tally.voters == homes && tally.yes == yes &&
                          tally.no == no && (yes >= tally.needed) == passes &&
                          ballot_stance(&ballot, machine_in(home, &random)) == stances[home] &&
                          ballot_outcome(&ballot, false) ==
                              brute_outcome(yes, no, homes, percent) &&
                          ballot_outcome(&ballot, true) == (passes ? VOTE_PASSED : VOTE_FAILED),
                      "seed %u, attempt %d", (unsigned)seed, attempt);
    }
    ballot_free(&ballot);
}

START_TEST(any_run_of_votes_counts_each_home_once_and_ends_as_soon_as_it_is_certain)
{
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        play_trial(seed);
    }
}

START_TEST(a_thousand_machines_in_one_network_do_not_outvote_two_neighbours)
{
    static Address addresses[1002];
    Random random = {1};
    for (uint32_t i = 0; i < 1000; i++) {
        addresses[i] = machine_in(1, &random);
    }
    addresses[1000] = parsed("2001:db8:0:2::1");
    addresses[1001] = parsed("192.0.2.9");
    Ballot ballot = ballot_open(addresses, 1002, 50);
    for (uint32_t i = 0; i < 1002; i++) {
        ballot_cast(&ballot, addresses[i], i < 1000);
    }
    ck_assert_uint_eq(ballot_tally(&ballot).yes, 1);
    ck_assert_int_eq(ballot_outcome(&ballot, false), VOTE_FAILED);
    ballot_free(&ballot);
}

START_TEST(an_ipv4_address_is_the_same_voice_when_it_is_written_as_ipv6)
{
    Ballot ballot =
        ballot_open((Address[]){parsed("192.0.2.9"), parsed("::ffff:192.0.2.9")}, 2, 50);
    ck_assert_uint_eq(ballot_tally(&ballot).voters, 1);
    ballot_free(&ballot);
}

TEST_MAIN(any_run_of_votes_counts_each_home_once_and_ends_as_soon_as_it_is_certain,
          a_thousand_machines_in_one_network_do_not_outvote_two_neighbours,
          an_ipv4_address_is_the_same_voice_when_it_is_written_as_ipv6)
