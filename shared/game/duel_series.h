/* A run of duels between the same two ships, and what they came to. */
#pragma once

#include "shared/game/duel.h"

/* How one part has fared. A part that only fell off with another does not count. */
typedef struct {
    uint16_t part;
    uint32_t first;     /* duels in which none of its ship's parts was destroyed before it */
    uint32_t destroyed; /* duels in which it was destroyed at all */
    double total_s;     /* into those duels, summed */
} PartLosses;

typedef struct {
    uint32_t wins;
    uint32_t defeats[DEFEAT_COUNT];
    PartLosses parts[DESIGN_MAX_PARTS]; /* as in the design */
} DuellistTally;

/* A plain value. Zeroed is before the first duel. */
typedef struct {
    uint32_t fought;
    uint32_t draws;
    DuellistTally sides[DUELLISTS];
} DuelTally;

/* A word for each, as "steering", and a phrase, as "could not steer". */
extern const char *const DEFEAT_NAMES[DEFEAT_COUNT];
extern const char *const DEFEAT_PHRASES[DEFEAT_COUNT];

/* Two normal bots among the default field, from seed 1. */
DuelDef duel_series_def(const Rules *rules, const Design *first, const Design *second);

/* Starts the next duel of the series that begins with that def. Each has the next seed. */
void duel_series_next(const DuelDef *def, const DuelTally *tally, Duel *duel);

/* The duel must be over. */
void duel_tally_add(DuelTally *tally, const Duel *duel);

/* The parts that have been destroyed: by how often they were first, then by how often at all, then
 * by how early. Returns how many. */
uint32_t duel_rank_losses(const DuellistTally *side, PartLosses ranked[DESIGN_MAX_PARTS]);

static inline double part_losses_mean_s(const PartLosses *losses)
{
    return losses->total_s / losses->destroyed;
}
