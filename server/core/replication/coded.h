/* The bits of the crafts' records for one snapshot. A record depends only on the age of the
 * client's baseline, and most clients have much the same, so each is coded once and then copied. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/base/memory.h"

typedef struct {
    uint32_t offset; /* bytes */
    uint32_t bits;   /* 0 until it is coded */
} CodedSpan;

typedef struct {
    LIST_OF(CodedSpan) spans; /* by a number of the caller's choosing */
    LIST_OF(uint8_t) bytes;
} CodedRecords;

void coded_init(CodedRecords *coded, uint32_t craft_count, uint32_t record_count);
void coded_free(CodedRecords *coded);
void coded_clear(CodedRecords *coded);

static inline bool coded_has(const CodedRecords *coded, uint32_t record)
{
    return coded->spans.items[record].bits > 0;
}

/* Write a record to the stream that the first gives, and hand that to the second. */
BitStream coded_begin(CodedRecords *coded);
void coded_end(CodedRecords *coded, uint32_t record, const BitStream *written);

void coded_copy(const CodedRecords *coded, uint32_t record, BitStream *to);
