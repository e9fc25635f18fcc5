/* A replay is a signature and then blocks. Each block is a label and a zstd frame of MessagePack
 * records. The signature and the labels are skippable frames, so `zstd -d` reads the whole file,
 * and a player can find its way by the labels alone. docs/replays.md has the layout. */
#pragma once

#include <msgpack.h>
#include <zstd.h>

#include "protocol/wire/bytes.h"

#define REPLAY_EXTENSION ".replay"

enum {
    REPLAY_FORMAT = 2, /* the one that is written; all before it are read */
    REPLAY_SIGNATURE_SIZE = 24,
    LABEL_SIZE = 40,
    MAX_BLOCK_SIZE = 256 << 20, /* bytes unpacked: the largest world fits */
};

extern const uint8_t REPLAY_SIGNATURE[REPLAY_SIGNATURE_SIZE];

/* The numbers are in files: add at the end. Readers skip kinds that they do not know. */
typedef enum {
    BLOCK_HEADER,

    /* The proof: a saved world, what entered each step, and the hash at the end. */
    BLOCK_WORLD,
    BLOCK_STEPS,
    BLOCK_END,

    /* The picture: what a spectator who saw everything was sent. */
    BLOCK_CHAPTER, /* it starts with a welcome, and can be played with nothing before it */
    BLOCK_PICTURE,
    BLOCK_KILLS, /* apart, so that a timeline needs no picture unpacked */

    BLOCK_RESULT, /* of one round: a ReplayResult, and a seat's news for each of its players */
} BlockKind;

typedef struct {
    uint32_t kind;
    uint64_t tick;       /* of the world before the block's first step */
    uint32_t tick_count; /* of its steps */
    uint32_t packed_size;
    uint32_t size;
} Label;

static inline bool label_is_picture(const Label *label)
{
    return label->kind == BLOCK_CHAPTER || label->kind == BLOCK_PICTURE;
}

/* A block in memory. */
typedef struct {
    BlockKind kind;
    uint64_t tick;
    uint32_t tick_count;
    msgpack_sbuffer records;
} ReplayBlock;

/* Appends it as it stands in a file. */
void block_pack(const ReplayBlock *block, ZSTD_CCtx *compressor, msgpack_sbuffer *file);

/* False if it is damaged. */
bool label_read(const uint8_t bytes[LABEL_SIZE], Label *label);

static inline void store_little_endian(uint8_t *bytes, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

static inline uint64_t load_little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}
