#include "server/core/replication/record_cache.h"

#include "protocol/snapshot/snapshot.h"

enum {
    STRUCTURE = MAX_BASELINE_AGE + 1, /* in place of an age */
    ENTRIES_PER_CRAFT = 4,
    TOO_LONG = UINT16_MAX,
};

/* 64 bytes. Its key has the tick, so nothing is ever cleared. */
struct CachedRecord {
    uint64_t key;
    uint16_t bits; /* 0 in a new cache */
    uint8_t bytes[54];
};

RecordCache record_cache_create(uint32_t craft_count)
{
    uint32_t count = 1;
    while (count < ENTRIES_PER_CRAFT * craft_count) {
        count *= 2;
    }
    return (RecordCache){memory_allocate(count, sizeof(CachedRecord)), count - 1};
}

void record_cache_free(RecordCache *cache)
{
    free(cache->entries);
}

static void code(const WorldFrame *frame, uint32_t id, uint32_t age, BitStream *stream)
{
    const CraftDetail *detail = &frame->details[id];
    /* Copies, since coding stores what it wrote, and other threads are reading the frame. */
    if (age == STRUCTURE) {
        CraftStructure structure = detail->structure;
        craft_structure_code(stream, &structure, frame->population.seat_count);
        return;
    }
    CraftState state = detail->history[history_slot(frame->tick)];
    bits_number(stream, age, BASELINE_AGE_ORDER, MAX_BASELINE_AGE);
    craft_state_code(stream, &state,
                     &detail->history[history_slot(frame->tick - age * SNAPSHOT_INTERVAL)], age);
}

static void write_cached(RecordCache *cache, const WorldFrame *frame, uint32_t id, uint32_t age,
                         BitStream *stream)
{
    const uint32_t record = id * (STRUCTURE + 1) + age;
    const uint64_t key = frame->tick << 20 | record;
    CachedRecord *entry = &cache->entries[(record * 0x9e3779b1U >> 12) & cache->mask];
    if (entry->key != key || entry->bits == 0) {
        BitStream fresh = bits_writer(entry->bytes, sizeof entry->bytes);
        code(frame, id, age, &fresh);
        entry->key = key;
        entry->bits = fresh.failed ? TOO_LONG : (uint16_t)fresh.position;
    }
    if (entry->bits == TOO_LONG) {
        code(frame, id, age, stream);
        return;
    }
    BitStream cached = bits_reader(entry->bytes, sizeof entry->bytes);
    bits_copy(stream, &cached, entry->bits);
}

void record_cache_write_structure(RecordCache *cache, const WorldFrame *frame, uint32_t id,
                                  BitStream *stream)
{
    write_cached(cache, frame, id, STRUCTURE, stream);
}

void record_cache_write_state(RecordCache *cache, const WorldFrame *frame, uint32_t id,
                              uint32_t age, BitStream *stream)
{
    write_cached(cache, frame, id, age, stream);
}
