/* The player's totals and bests over all modes, and the file that keeps them. docs/records.md has
 * the format. */
#pragma once

#include "shared/platform/disk/files.h"

typedef enum {
    TOTAL_ROUNDS,
    TOTAL_WINS,
    TOTAL_HONOURS,
    TOTAL_KILLS,
    TOTAL_DEATHS,
    TOTAL_ASSISTS,
    TOTAL_DAMAGE,
    TOTAL_PARTS,
    TOTAL_SHOTS,
    TOTAL_HITS,
    CAREER_TOTAL_COUNT
} CareerTotal;

/* Each in one round. */
typedef enum {
    BEST_KILLS,
    BEST_STREAK,
    BEST_ASSISTS,
    BEST_DAMAGE,
    BEST_ACCURACY, /* percent */
    BEST_HIT,      /* m */
    CAREER_BEST_COUNT
} CareerBest;

#define MOST_CAREER_FIGURE INT32_MAX

/* Zeroed is a new player's. */
typedef struct {
    uint32_t totals[CAREER_TOTAL_COUNT];
    uint32_t bests[CAREER_BEST_COUNT];
} Career;

/* Totals add up, as far as MOST_CAREER_FIGURE, and the better of each best is kept. */
void career_add(Career *career, const Career *more);
bool career_is_empty(const Career *career);

FilePath career_file(const FilePath *data_folder);

/* A missing file is a new player's. So is a damaged one, with an error that names the file and the
 * place. */
bool career_load(Career *career, const FilePath *file, Error *error);

/* Adds to what the file has now, so two games that run at once lose nothing. A damaged file is left
 * alone. */
bool career_save(const Career *more, const FilePath *file, Error *error);
