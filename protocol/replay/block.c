#include "protocol/replay/block.h"

#include "shared/base/memory.h"
#include "shared/math/random.h"

enum {
    COMPRESSION_LEVEL = 3,
    LABEL_CHECKED_SIZE = 32,
};

const uint8_t REPLAY_SIGNATURE[REPLAY_SIGNATURE_SIZE] = "\x5d\x2a\x4d\x18\x10\0\0\0Dogfight replay";

/* With its own check, a wrong size reads as damage and not as a file that was cut off. */
static uint64_t check_of(const uint8_t label[LABEL_SIZE])
{
    uint64_t check = 1;
    for (size_t at = 0; at < LABEL_CHECKED_SIZE; at += 8) {
        check = random_scramble(check ^ load_little_endian(label + at, 8));
    }
    return check;
}

void block_pack(const ReplayBlock *block, ZSTD_CCtx *compressor, msgpack_sbuffer *file)
{
    const size_t room = ZSTD_compressBound(block->records.size);
    uint8_t *label = memory_allocate(LABEL_SIZE + room, 1);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_checksumFlag, 1);
    const size_t packed_size = ZSTD_compress2(compressor, label + LABEL_SIZE, room,
                                              block->records.data, block->records.size);
    if (ZSTD_isError(packed_size)) {
        abort(); /* out of memory */
    }
    store_little_endian(label, ZSTD_MAGIC_SKIPPABLE_START, 4);
    store_little_endian(label + 4, LABEL_SIZE - 8, 4);
    store_little_endian(label + 8, block->tick, 8);
    store_little_endian(label + 16, block->kind, 4);
    store_little_endian(label + 20, block->tick_count, 4);
    store_little_endian(label + 24, packed_size, 4);
    store_little_endian(label + 28, block->records.size, 4);
    store_little_endian(label + LABEL_CHECKED_SIZE, check_of(label), 8);
    msgpack_sbuffer_write(file, (const char *)label, LABEL_SIZE + packed_size);
    free(label);
}

bool label_read(const uint8_t bytes[LABEL_SIZE], Label *label)
{
    *label = (Label){.tick = load_little_endian(bytes + 8, 8),
                     .kind = (uint32_t)load_little_endian(bytes + 16, 4),
                     .tick_count = (uint32_t)load_little_endian(bytes + 20, 4),
                     .packed_size = (uint32_t)load_little_endian(bytes + 24, 4),
                     .size = (uint32_t)load_little_endian(bytes + 28, 4)};
    return load_little_endian(bytes + LABEL_CHECKED_SIZE, 8) == check_of(bytes);
}
