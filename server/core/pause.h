/* Stops the world's steps, while connections, chat and commands go on. The world's tick stands, so
 * everything that it times does too, and a recording has no trace of the pause but its notices. */
#pragma once

#include "server/core/publisher.h"

typedef struct {
    Publisher *publisher;
    uint64_t tick;         /* at which the world stands, or will; 0 for no pause */
    bool standing;         /* it has come to that tick */
    uint32_t resume_ticks; /* left of the countdown; 0 until that begins */
} Pause;

/* Each tells the players. False, with the reason, if there was nothing to do. */
bool pause_begin(Pause *pause, Error *error);
bool pause_end(Pause *pause, Error *error);

static inline bool pause_awaits_resume(const Pause *pause)
{
    return pause->tick != 0 && pause->resume_ticks == 0;
}

/* Once a tick. True if it has stood in for the step. */
bool pause_hold(Pause *pause);
