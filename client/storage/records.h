/* The player's best results, and the file that keeps them. docs/records.md has the format. */
#pragma once

#include "shared/game/objective.h"
#include "shared/math/quat.h"
#include "shared/platform/disk/files.h"

enum {
    MOST_RECORDS = 64, /* of times, and as many of stages; the oldest makes way */
    MOST_POSES = 512,
    MOST_SPLITS = MAX_OBJECTIVES,
};

#define POSE_REACH 1e6 /* m along each axis */

/* Results compete only under the same key. */
typedef struct {
    char mode[BRIEFING_WORD_SIZE];
    char course[BRIEFING_WORD_SIZE];
    uint32_t max_cost; /* the match's own limit, before any salvage */
} RecordKey;

/* In pair_frame, where a course holds still. */
typedef struct {
    Vec3 position; /* m, of the centre of mass */
    Quat orientation;
} GhostPose;

/* Pose i is of i * interval_ticks after the clock began. */
typedef struct {
    uint32_t interval_ticks;
    uint32_t count;
    GhostPose poses[MOST_POSES];
} GhostTrack;

typedef struct {
    RecordKey key;
    uint32_t stage; /* the farthest reached */

    /* Of a timed mode; else all 0. */
    uint32_t time_ticks;
    uint32_t split_count;
    uint32_t split_ticks[MOST_SPLITS]; /* on the clock as each stage was done */
    GhostTrack ghost;
} BestResult;

/* Oldest first. The caller frees the items. */
typedef LIST_OF(BestResult) Records;

FilePath records_file(const FilePath *data_folder);

/* NULL if there is none. It lasts until the records change. */
const BestResult *records_find(const Records *records, const RecordKey *key);

/* Keeps it, and says so, if it beats the one under its key. A tie does not. */
bool records_offer(Records *records, const BestResult *result);

/* A missing file has none. So has a damaged one, with an error that names the file and the place.
 */
bool records_load(Records *records, const FilePath *file, Error *error);

/* Offers them to those that the file has now, so two games that run at once lose nothing. A damaged
 * file is left alone. */
bool records_save(const Records *fresh, const FilePath *file, Error *error);
