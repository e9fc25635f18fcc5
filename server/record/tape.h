/* Turns a running match into a replay's blocks, a second's worth at a time. No I/O. */
#pragma once

#include "protocol/replay/block.h"
#include "server/core/server.h"

/* It takes over the block's records. */
typedef void BlockSink(void *context, ReplayBlock block);

typedef struct Tape Tape;

/* Records from the present tick. The time is Unix time, or 0. */
Tape *tape_start(Server *server, uint64_t recorded_at, BlockSink *sink, void *context);

/* Gives the sink the last blocks, and frees the tape. */
void tape_finish(Tape *tape);
