#include "server/core/replication/coded.h"

#include <assert.h>
#include <string.h>

/* Bytes. */
enum {
    LONGEST_RECORD = 2048,
    ROOM_PER_CRAFT = 256,
};

void coded_init(CodedRecords *coded, uint32_t craft_count, uint32_t record_count)
{
    *coded = (CodedRecords){0};
    LIST_RESERVE(coded->spans, record_count + 1);
    LIST_RESERVE(coded->bytes, craft_count * ROOM_PER_CRAFT + 2 * LONGEST_RECORD);
    coded->spans.count = record_count;
    coded_clear(coded);
}

void coded_free(CodedRecords *coded)
{
    free(coded->spans.items);
    free(coded->bytes.items);
}

void coded_clear(CodedRecords *coded)
{
    memset(coded->spans.items, 0, coded->spans.count * sizeof *coded->spans.items);
    coded->bytes.count = 0;
}

BitStream coded_begin(CodedRecords *coded)
{
    if (coded->bytes.capacity - coded->bytes.count < LONGEST_RECORD) {
        coded_clear(coded);
    }
    return bits_writer(coded->bytes.items + coded->bytes.count, LONGEST_RECORD);
}

void coded_end(CodedRecords *coded, uint32_t record, const BitStream *written)
{
    assert(!written->failed);
    coded->spans.items[record] = (CodedSpan){coded->bytes.count, (uint32_t)written->position};
    coded->bytes.count += (uint32_t)bits_size(written);
}

void coded_copy(const CodedRecords *coded, uint32_t record, BitStream *to)
{
    const CodedSpan span = coded->spans.items[record];
    BitStream from = bits_reader(coded->bytes.items + span.offset, LONGEST_RECORD);
    bits_copy(to, &from, span.bits);
}
