/* The count of one vote. Each address has one voice, as address_origin tells addresses apart, and
 * only those that were there when it opened have any. A voice cannot be changed.
 *
 * It passes if more than the quorum of all voices say yes, and fewer say no than yes. */
#pragma once

#include "protocol/datagram/address.h"
#include "protocol/messages/social.h"

typedef struct {
    uint64_t origin;
    Stance stance;
} Voter;

typedef struct {
    Voter *voters; /* in the order of their origins */
    uint32_t count;
    uint32_t quorum; /* the fewest yeses that can pass it */
    uint32_t yes, no;
} Ballot;

/* There is at least one address, and any may be repeated. At 100 per cent it takes every voice. */
Ballot ballot_open(const Address *addresses, uint32_t count, uint32_t quorum_percent);
void ballot_free(Ballot *ballot);

Stance ballot_stance(const Ballot *ballot, Address address);

/* False, and nothing changes, unless the address has a voice that is unused. */
bool ballot_cast(Ballot *ballot, Address address, bool yes);

VoteTally ballot_tally(const Ballot *ballot);

/* Passed or failed once the time is up, or as soon as the unused voices could not change that. */
VoteState ballot_outcome(const Ballot *ballot, bool time_is_up);
