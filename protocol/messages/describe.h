/* The keys that every version of the protocol has. They are frozen with protocol 1: but for the
 * challenge's, a new key goes in a later version's own folder. */
#pragma once

#include "protocol/messages/message.h"
#include "protocol/wire/fields.h"

/* Far enough past any match that sums of ticks cannot overflow. */
#define MAX_TICK (UINT64_C(1) << 48)

typedef struct {
    const char *name;
    Describe *describe; /* NULL where each version has its own */
} MessageKind;

extern const MessageKind MESSAGE_KINDS[MESSAGE_UNKNOWN];

/* Whole maps, of a Design, a BlueprintNews, a SeatNews, a Death and a Sky. */
Describe describe_design, describe_blueprint, describe_seat, describe_death, describe_sky;

Describe describe_leaderboard;
/* Of a Bulletin, which protocol 1 never sends. */
Describe describe_bulletin;

/* Of a bool, in any map: whether a pilot lets others save their ship. */
Describe describe_sharing;

/* Of a Chat, but for its audience; and of a page's index, a PeoplePage and a VoteNews. */
Describe describe_chat, describe_page_index, describe_people, describe_vote;

/* Runs of keys for a version to build its maps from. The first two are of a PartFigures and a
 * RoundRules. */
Describe describe_part_figures, describe_round_limits;
void describe_rule_figures(Fields *fields, Rules *rules);
void describe_round_clock(Fields *fields, Round *round);
void describe_round_winner(Fields *fields, Round *round);
void describe_welcome_counts(Fields *fields, Welcome *welcome);
