/* Holds each round, before its warm-up, until every connected person with a seat is ready. */
#pragma once

#include "server/core/roster.h"

typedef struct {
    PlayerRoster *roster;
    bool on;
    uint32_t released_round; /* the last that was let go */
} ReadyUp;

bool ready_up_is_waiting(const ReadyUp *ready_up);

/* A player's word, by their number; and an operator's, to go without the others. Each tells the
 * players, or is false with the reason. */
bool ready_up_answer(ReadyUp *ready_up, uint32_t number, bool ready, Error *error);
bool ready_up_start(ReadyUp *ready_up, Error *error);

/* "Ada, Bob and 3 more" */
void ready_up_name_unready(const ReadyUp *ready_up, char names[UNREADY_NAMES_SIZE]);

void ready_up_prepare_step(ReadyUp *ready_up);
