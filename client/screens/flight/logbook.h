/* Adds what the pilot does in a match to their career, as the server tells of it. */
#pragma once

#include "client/core/client.h"
#include "client/storage/record_book.h"

/* Zeroed is ready, and counts from whatever the pilot has when it first sees them: so a score that
 * the server kept for one who comes back is not counted twice. */
typedef struct {
    bool primed;
    SeatId seat;
    Career seen;    /* the round's figures, as last told */
    Career to_beat; /* the whole career, as it was before the round */
    uint32_t round;
    bool fought;     /* they have been in its fight, which is yet to be counted */
    uint32_t beaten; /* a bit per CareerBest, in this round */
} Logbook;

/* Each frame. Returns a bit for each earlier best that is now beaten for the first time in this
 * round. */
uint32_t logbook_follow(Logbook *logbook, RecordBook *book, const Round *round, Roster roster,
                        SeatId own);
