/* The bits of the crafts' records that one thread has lately coded. A state depends only on the age
 * of the client's baseline, and most clients have much the same, so it is coded once and copied. */
#pragma once

#include "server/core/replication/frame.h"

typedef struct CachedRecord CachedRecord;

typedef struct {
    CachedRecord *entries;
    uint32_t mask; /* their count, less 1 */
} RecordCache;

RecordCache record_cache_create(uint32_t craft_count);
void record_cache_free(RecordCache *cache);

/* A craft's present structure; and its state, against the one `age` snapshots ago or for 0 none. */
void record_cache_write_structure(RecordCache *cache, const WorldFrame *frame, uint32_t id,
                                  BitStream *stream);
void record_cache_write_state(RecordCache *cache, const WorldFrame *frame, uint32_t id,
                              uint32_t age, BitStream *stream);
