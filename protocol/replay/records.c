#include "protocol/replay/records.h"

#include "protocol/replay/block.h"
#include "protocol/versions/v2/messages.h"

enum {
    WORD_SIZE = 8,
    MOST_RESULT_PLAYERS = 8192, /* with seats, and again without */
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
    if (header->format <= REPLAY_FORMAT && (fields_reading(fields) || replay_is_cut(header))) {
        header->cut_start_tick =
            field_whole(fields, "cut_start", header->cut_start_tick, 0, MAX_TICK);
        header->cut_end_tick = field_whole(fields, "cut_end", header->cut_end_tick, 0, MAX_TICK);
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

void describe_result(Fields *fields, void *subject)
{
    ReplayResult *result = subject;
    result->tick = field_whole(fields, "tick", result->tick, 0, MAX_TICK);
    result->fight_ticks = field_count(fields, "fight", result->fight_ticks, 0, UINT32_MAX);
    result->seated = field_count(fields, "seated", result->seated, 0, MOST_RESULT_PLAYERS);
    result->leavers = field_count(fields, "leavers", result->leavers, 0, MOST_RESULT_PLAYERS);
}

void describe_result_player(Fields *fields, void *subject)
{
    ReplayResultPlayer *player = subject;
    v2_describe_seat(fields, &player->news);
    player->fight_ticks = field_count(fields, "fight", player->fight_ticks, 0, UINT32_MAX);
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
