/* Copies a stretch of a replay into a new one.
 *
 * A picture can be played only from the head of a chapter, so the cut holds the whole blocks from
 * the chapter before its start, and its header says which of their ticks to show. Its proof begins
 * at that chapter too, from a world that is found by simulating the source that far. */
#pragma once

#include "protocol/replay/reader.h"

/* Appends the new file's bytes. The ticks are the world's, and are limited to those that the source
 * has. It takes as long as verifying the source up to the end of the cut. */
bool replay_cut(ReplayReader *source, uint64_t start_tick, uint64_t end_tick, msgpack_sbuffer *file,
                Error *error);
