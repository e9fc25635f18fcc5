#include "protocol/replay/reader.h"

#include <errno.h>
#include <string.h>

#include "protocol/snapshot/craft.h"
#include "shared/platform/disk/files.h"

enum {
    MAX_BLOCK_TICKS = 10 * TICKS_PER_SECOND,

    /* Real records shrink to a fifth or so, and the emptiest world to a thousandth. */
    LARGEST_RATIO = 4096,
};

static bool is_absurd(const Label *label)
{
    return label->size > MAX_BLOCK_SIZE || label->size / LARGEST_RATIO > label->packed_size ||
           label->packed_size > ZSTD_compressBound(label->size) || label->tick > MAX_TICK ||
           label->tick_count > MAX_BLOCK_TICKS;
}

static bool find_blocks(ReplayReader *reader, Error *error)
{
    fseeko(reader->file, 0, SEEK_END);
    const int64_t file_size = ftello(reader->file);
    for (int64_t at = REPLAY_SIGNATURE_SIZE; at + LABEL_SIZE <= file_size && !reader->has_end;) {
        uint8_t bytes[LABEL_SIZE];
        BlockEntry entry = {.offset = at + LABEL_SIZE};
        if (fseeko(reader->file, at, SEEK_SET) != 0 ||
            fread(bytes, sizeof bytes, 1, reader->file) != 1 || !label_read(bytes, &entry.label)) {
            reader->damaged = true;
            break;
        }
        if (is_absurd(&entry.label)) {
            return error_set(error, "a block asks for %u bytes and %u ticks, which no match needs",
                             entry.label.size, entry.label.tick_count);
        }
        at = entry.offset + entry.label.packed_size;
        if (at <= file_size) {
            LIST_APPEND(reader->blocks, entry);
            reader->has_end = entry.label.kind == BLOCK_END;
            reader->damaged = reader->has_end && at < file_size;
        }
    }
    return true;
}

static bool check_signature(FILE *file, Error *error)
{
    uint8_t signature[REPLAY_SIGNATURE_SIZE] = {0};
    if (fread(signature, sizeof signature, 1, file) != 1 && ferror(file)) {
        return error_set(error, "%s", strerror(errno));
    }
    return memcmp(signature, REPLAY_SIGNATURE, sizeof signature) == 0 ||
           error_set(error, "not a Dogfight replay");
}

static bool take_header(ReplayReader *reader, Error *error)
{
    BlockEntry *blocks = reader->blocks.items;
    Bytes records;
    if (reader->blocks.count == 0 || blocks[0].label.kind != BLOCK_HEADER ||
        !replay_unpack(reader, 0, &records, error) ||
        !fields_take(&records, describe_header, &reader->header, error)) {
        return error_set(error, "not a replay that can be read: its header is missing or damaged");
    }
    reader->first_tick = blocks[0].label.tick;
    memmove(blocks, blocks + 1, --reader->blocks.count * sizeof *blocks);
    return reader->header.format <= REPLAY_FORMAT ||
           error_set(error, "a replay of format %u, and this version reads up to %d",
                     reader->header.format, REPLAY_FORMAT);
}

ReplayReader *replay_read(FILE *file, Error *error)
{
    ReplayReader *reader = memory_allocate(1, sizeof *reader);
    reader->file = file;
    reader->decompressor = ZSTD_createDCtx();
    if (check_signature(file, error) && find_blocks(reader, error) && take_header(reader, error)) {
        return reader;
    }
    replay_close(reader);
    return NULL;
}

ReplayReader *replay_open(const char *path, Error *error)
{
    FILE *file = file_open(path, error);
    return file != NULL ? replay_read(file, error) : NULL;
}

void replay_close(ReplayReader *reader)
{
    fclose(reader->file);
    ZSTD_freeDCtx(reader->decompressor);
    free(reader->blocks.items);
    free(reader->packed.items);
    free(reader->records.items);
    free(reader);
}

uint32_t replay_find_chapter(const ReplayReader *reader, uint32_t block_count, double tick)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < block_count; i++) {
        const Label *label = &reader->blocks.items[i].label;
        if (label->kind == BLOCK_CHAPTER && label->tick_count > 0 &&
            (double)(label->tick + SNAPSHOT_INTERVAL) <= tick) {
            found = i;
        }
    }
    return found;
}

bool replay_unpack(ReplayReader *reader, uint32_t index, Bytes *records, Error *error)
{
    const BlockEntry *entry = &reader->blocks.items[index];
    const Label *label = &entry->label;
    LIST_RESERVE(reader->packed, label->packed_size);
    LIST_RESERVE(reader->records, label->size);
    if (fseeko(reader->file, entry->offset, SEEK_SET) != 0 ||
        fread(reader->packed.items, 1, label->packed_size, reader->file) != label->packed_size) {
        return error_set(error, "a block cannot be read");
    }
    const size_t size = ZSTD_decompressDCtx(reader->decompressor, reader->records.items,
                                            label->size, reader->packed.items, label->packed_size);
    *records = (Bytes){reader->records.items, label->size};
    return size == label->size || error_set(error, "a block fails its checksum");
}
