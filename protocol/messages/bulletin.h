/* How the host is running the match: what holds it up, when it stops, and what is played next. */
#pragma once

#include "protocol/messages/terms.h"
#include "shared/game/round.h"

enum {
    STOP_REASON_SIZE = 160, /* leaves room in a notice for when */
    UNREADY_NAMES_SIZE = 160,
};

typedef struct {
    uint64_t pause_tick; /* at which the world stands, or is about to; 0 for no pause */
    uint32_t resume_s;   /* until it goes on, rounded up; 0 until that is settled */

    bool ready_up;                    /* the setting */
    bool awaits_ready;                /* it is holding this round */
    bool ready;                       /* whoever is told this has said so */
    char unready[UNREADY_NAMES_SIZE]; /* "Ada, Bob and 3 more"; empty with no pilots */

    bool stops_after_round;
    uint32_t stop_s; /* rounded up, and past a minute to whole ones; 0 if no time is set */
    bool restarts;
    char stop_reason[STOP_REASON_SIZE];

    struct {
        char mode[BRIEFING_WORD_SIZE]; /* empty until there has been a bulletin */
        uint32_t max_cost, max_parts;
        uint32_t time_limit_ticks, score_limit; /* 0 for none */
    } next;
} Bulletin;

/* "The server stops in 5 min: an upgrade", for a notice and a banner alike. */
void stop_describe(bool restarts, bool after_round, uint32_t seconds, const char *reason,
                   char text[CHAT_SIZE]);
