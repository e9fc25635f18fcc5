#include "protocol/replay/records.h"

#include "protocol/replay/block.h"

enum {
    WORD_SIZE = 8
};

void describe_header(Fields *fields, void *subject)
{
    ReplayHeader *header = subject;
    header->format = field_count(fields, "format", header->format, 1, UINT32_MAX);
    if (header->format <= REPLAY_FORMAT) {
        header->rules_version = field_count(fields, "rules", header->rules_version, 0, UINT32_MAX);
        field_text(fields, "server", header->server_name, NAME_SIZE);
        header->recorded_at =
            field_whole(fields, "recorded_at", header->recorded_at, 0, 1ULL << 36);
        header->mode_count = field_count(fields, "modes", header->mode_count, 0, UINT32_MAX);
        header->part_type_count =
            field_count(fields, "parts", header->part_type_count, 0, UINT32_MAX);
    }
}

const Protocol *replay_protocol(const ReplayHeader *header)
{
    return header->format == 1 ? &PROTOCOL_1 : &PROTOCOL_2;
}

void describe_kill(Fields *fields, void *subject)
{
    ReplayKill *kill = subject;
    describe_death(fields, &kill->death);
    field_text(fields, "victim_name", kill->victim_name, NAME_SIZE);
    field_text(fields, "killer_name", kill->killer_name, NAME_SIZE);
}

void describe_saved_world(Fields *fields, void *subject)
{
    SavedWorld *saved = subject;
    if (fields_reading(fields)) {
        const Bytes words = field_bytes(fields, "words", (Bytes){0}, MAX_BLOCK_SIZE);
        saved->count = (uint32_t)(words.size / WORD_SIZE);
        LIST_RESERVE(*saved, saved->count);
        for (size_t i = 0; i < saved->count; i++) {
            saved->items[i] = load_little_endian(words.data + WORD_SIZE * i, WORD_SIZE);
        }
        return;
    }
    /* Turned in place and back, since a copy of megabytes would hold up the tick. */
    uint8_t *words = (uint8_t *)saved->items;
    const size_t count = saved->count;
    for (size_t i = 0; i < count; i++) {
        store_little_endian(words + WORD_SIZE * i, saved->items[i], WORD_SIZE);
    }
    field_bytes(fields, "words", (Bytes){words, count * WORD_SIZE}, MAX_BLOCK_SIZE);
    for (size_t i = 0; i < count; i++) {
        saved->items[i] = load_little_endian(words + WORD_SIZE * i, WORD_SIZE);
    }
}

void describe_end(Fields *fields, void *subject)
{
    uint64_t *hash = subject;
    *hash = field_whole(fields, "hash", *hash, 0, UINT64_MAX);
}
