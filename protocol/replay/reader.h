/* Finds a replay's blocks by their labels, and unpacks those that are asked for. */
#pragma once

#include <stdio.h>

#include "protocol/replay/block.h"
#include "protocol/replay/records.h"

typedef struct {
    Label label;
    int64_t offset; /* of its zstd frame */
} BlockEntry;

typedef struct {
    ReplayHeader header;
    uint64_t first_tick;
    LIST_OF(BlockEntry) blocks; /* the whole ones after the header, in order */
    bool has_end;               /* else it was cut off, or the labels are damaged */
    bool damaged;               /* after the last of the blocks */

    FILE *file;
    ZSTD_DCtx *decompressor;
    LIST_OF(uint8_t) packed;
    LIST_OF(uint8_t) records;
} ReplayReader;

/* NULL for what is no replay, is of a later format, or asks for absurd memory. The error leaves
 * naming the file to the caller. */
ReplayReader *replay_open(const char *path, Error *error);

/* The same for an open file, which it takes over. */
ReplayReader *replay_read(FILE *file, Error *error);
void replay_close(ReplayReader *reader);

/* The block to play from, of the first so many, to show that tick: the last chapter that has had a
 * snapshot by then, or else 0. */
uint32_t replay_find_chapter(const ReplayReader *reader, uint32_t block_count, double tick);

/* False if the block is damaged. The records last until the next call. */
bool replay_unpack(ReplayReader *reader, uint32_t index, Bytes *records, Error *error);
