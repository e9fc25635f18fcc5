/* What a server tells of its people and their votes. None of it is in protocol 1. */
#pragma once

#include <stdbool.h>

#include "protocol/messages/terms.h"
#include "shared/game/round.h"

enum {
    PEOPLE_PER_PAGE = 32,
    MAX_PEOPLE_PAGES = 64,
    QUESTION_SIZE = 96,
    VOTE_REASON_SIZE = 64,
};

#define LONGEST_VOTE_S 1e6

/* The numbers of these enums are on the wire: add at the end. */
typedef enum {
    AUDIENCE_EVERYONE,
    AUDIENCE_TEAM,
    AUDIENCE_SPECTATORS,
    AUDIENCE_COUNT
} Audience;

/* What a line of chat is marked with: "team". Empty for everyone. */
extern const char *const AUDIENCE_NAMES[AUDIENCE_COUNT];

/* What the server would let one player do, a bit each. */
enum {
    MAY_VOTE_KICK = 1 << 0,
    MAY_VOTE_MODE = 1 << 1,
    MAY_VOTE_NEXT = 1 << 2,
    MAY_MUTE = 1 << 3,
    MAY_KICK = 1 << 4,
    MAY_BAN = 1 << 5,
    MAY_IGNORE = 1 << 6,
    MAY_DECIDE_VOTE = 1 << 7,
};

/* As one player may know another: never by key or address. */
typedef struct {
    uint32_t number; /* which commands take */
    char name[NAME_SIZE];
    Rank rank;
    SeatId seat; /* NO_SEAT for a spectator, and for one who has left */
    bool left;
    bool muted;
    bool ignored;    /* by the asker */
    uint32_t powers; /* the asker's over this person */
} Person;

/* A client asks for one at a time, so a crowd costs only those who are looking at it. */
typedef struct {
    uint32_t index;
    uint32_t page_count;
    uint32_t own_number;
    uint32_t powers; /* the asker's, but for those that depend on the person */
    uint32_t count;
    Person people[PEOPLE_PER_PAGE];
} PeoplePage;

typedef enum {
    VOTE_NONE,
    VOTE_OPEN,
    VOTE_PASSED,
    VOTE_FAILED,
    VOTE_VETOED,
    VOTE_CANCELLED, /* what it asked about is over */
    VOTE_STATE_COUNT
} VoteState;

/* An address's part in a vote. */
typedef enum {
    STANCE_NONE, /* it was not here when the vote was called */
    STANCE_UNUSED,
    STANCE_YES,
    STANCE_NO,
    STANCE_COUNT
} Stance;

typedef struct {
    uint32_t voters; /* addresses that may vote */
    uint32_t needed; /* yeses to pass, as things stand */
    uint32_t yes, no;
} VoteTally;

typedef struct {
    VoteState state;
    char question[QUESTION_SIZE]; /* "kick Ada" */
    char reason[VOTE_REASON_SIZE];
    char caller[NAME_SIZE];
    VoteTally tally;
    double left_s;
    Stance stance; /* the listener's */
} VoteNews;
