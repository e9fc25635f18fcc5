/* One vote at a time, from its call to the command that it runs. */
#pragma once

#include "server/admin/command.h"

/* What is voted on. */
typedef struct {
    ProposalKind kind;
    PlayerReport target; /* of a kick, as they were at the call */
    Mode mode;
    char reason[VOTE_REASON_SIZE];
} Proposal;

/* Whoever has the address or the key may call no vote until then. */
typedef struct {
    uint64_t origin;
    uint8_t public_key[PUBLIC_KEY_SIZE];
    double until_s;
} Cooldown;

/* Zeroed has no vote. Times are the server's. */
typedef struct {
    bool open;
    Proposal proposal;
    PlayerReport caller;
    Ballot ballot;
    uint32_t round;         /* in which it was called */
    uint32_t newest_number; /* of those who were here then */
    double closes_s;
    double card_due_s;    /* when everyone is next sent the card */
    double told_s;        /* when games that have none were last told the tally */
    uint32_t told_voices; /* how many had been used by then */
    LIST_OF(Cooldown) cooldowns;
} Votes;

/* Also the commands that they run. */
extern const char *const PROPOSAL_NAMES[PROPOSAL_KIND_COUNT + 1];

/* The call is from chat. It counts as the caller's yes, and as the target's no. */
bool vote_open(Votes *votes, const AdminCall *call, const Proposal *proposal, Error *error);

/* These four are for an open vote. Staff decide one as VOTE_PASSED or VOTE_VETOED. */
bool vote_cast(Votes *votes, const AdminCall *call, bool yes, Error *error);
void vote_decide(Votes *votes, const AdminCall *call, VoteState outcome);
void vote_describe(const Votes *votes, const Admin *admin, char text[CHAT_SIZE]);
json_t *vote_json(const Votes *votes);

/* After each tick: ends a vote that is decided, and keeps everyone up to date. */
void vote_follow_tick(Votes *votes, Admin *admin);

void votes_free(Votes *votes);

/* topic_votes.c: the MAY_ bits that have to do with votes. */
uint32_t vote_powers(const Admin *admin, const PlayerReport *player);
