/* The records of a replay, but for the steps and the picture's messages. */
#pragma once

#include "protocol/versions/protocol.h"
#include "shared/game/state.h"

typedef struct {
    uint32_t format; /* if it is later than ours, the rest is not read */
    uint32_t rules_version;
    char server_name[NAME_SIZE];
    uint64_t recorded_at; /* Unix time; 0 if unknown */

    /* How many the recording program knew. Both lists only grow, and at their ends. */
    uint32_t mode_count;
    uint32_t part_type_count;

    /* A cut shows only what lies between these. Both are 0 in any other replay. */
    uint64_t cut_start_tick, cut_end_tick;
} ReplayHeader;

static inline bool replay_is_cut(const ReplayHeader *header)
{
    return header->cut_end_tick > 0;
}

/* That of its picture. */
const Protocol *replay_protocol(const ReplayHeader *header);

typedef struct {
    Death death;
    char victim_name[NAME_SIZE];
    char killer_name[NAME_SIZE]; /* empty without a killer */
} ReplayKill;

typedef struct {
    uint64_t tick; /* at which the round ended */
    uint32_t fight_ticks;
    uint32_t seated, leavers; /* how many players' records follow, in this order */
} ReplayResult;

typedef struct {
    SeatNews news;
    uint32_t fight_ticks; /* for which they had a seat */
} ReplayResultPlayer;

/* For fields_write and fields_take. Their subjects: a ReplayHeader, a ReplayKill, a ReplayResult, a
 * SavedWorld, and the uint64_t that is the last world's hash. */
void describe_header(Fields *fields, void *subject);
void describe_kill(Fields *fields, void *subject);
void describe_result(Fields *fields, void *subject);
void describe_result_player(Fields *fields, void *subject);
void describe_saved_world(Fields *fields, void *subject);
void describe_end(Fields *fields, void *subject);
