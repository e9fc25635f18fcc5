#include "server/core/ballot.h"

#include <assert.h>

#include "shared/base/memory.h"

static int compare_voters(const void *first, const void *second)
{
    const uint64_t a = ((const Voter *)first)->origin;
    const uint64_t b = ((const Voter *)second)->origin;
    return (a > b) - (a < b);
}

Ballot ballot_open(const Address *addresses, uint32_t count, uint32_t quorum_percent)
{
    assert(count > 0 && quorum_percent <= 100);
    Ballot ballot = {.voters = memory_allocate(count, sizeof(Voter))};
    for (uint32_t i = 0; i < count; i++) {
        ballot.voters[i] = (Voter){address_origin(addresses[i]), STANCE_UNUSED};
    }
    qsort(ballot.voters, count, sizeof(Voter), compare_voters);
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || ballot.voters[i].origin != ballot.voters[ballot.count - 1].origin) {
            ballot.voters[ballot.count++] = ballot.voters[i];
        }
    }
    ballot.quorum = quorum_percent < 100 ? ballot.count * quorum_percent / 100 + 1 : ballot.count;
    return ballot;
}

void ballot_free(Ballot *ballot)
{
    free(ballot->voters);
    *ballot = (Ballot){0};
}

static Voter *find_voter(const Ballot *ballot, Address address)
{
    const Voter sought = {.origin = address_origin(address)};
    return bsearch(&sought, ballot->voters, ballot->count, sizeof(Voter), compare_voters);
}

Stance ballot_stance(const Ballot *ballot, Address address)
{
    const Voter *voter = find_voter(ballot, address);
    return voter != NULL ? voter->stance : STANCE_NONE;
}

bool ballot_cast(Ballot *ballot, Address address, bool yes)
{
    Voter *voter = find_voter(ballot, address);
    if (voter == NULL || voter->stance != STANCE_UNUSED) {
        return false;
    }
    voter->stance = yes ? STANCE_YES : STANCE_NO;
    ballot->yes += yes;
    ballot->no += !yes;
    return true;
}

VoteTally ballot_tally(const Ballot *ballot)
{
    const uint32_t needed = ballot->quorum > ballot->no ? ballot->quorum : ballot->no + 1;
    return (VoteTally){ballot->count, needed, ballot->yes, ballot->no};
}

static bool passes(const Ballot *ballot, uint32_t yes, uint32_t no)
{
    return yes >= ballot->quorum && yes > no;
}

VoteState ballot_outcome(const Ballot *ballot, bool time_is_up)
{
    const uint32_t unused = time_is_up ? 0 : ballot->count - ballot->yes - ballot->no;
    return passes(ballot, ballot->yes, ballot->no + unused)   ? VOTE_PASSED
           : passes(ballot, ballot->yes + unused, ballot->no) ? VOTE_OPEN
                                                              : VOTE_FAILED;
}
