/* What a mode costs each client, and how truly its objectives are drawn. A program that uses this
 * is linked with --wrap=objective_code. */
#pragma once

#include "tests/net/measures.h"

typedef struct {
    double objective_kbit; /* a second, as a mean over the pilots */
    double score_kbit;     /* all news of seats, rounds and scores, and notices, with headers */
    Spread error;          /* m between an objective as drawn and the server's at that instant */
} ModeCost;

/* The pilots are on autopilot and speak that protocol. The trial's server may add bots. */
ModeCost measure_mode(const Trial *trial, uint32_t pilots, uint32_t protocol, LinkConditions link);
