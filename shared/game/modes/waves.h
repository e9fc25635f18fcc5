/* What survival sends against the pilots. Waves count from 1, and go round the table for ever. */
#pragma once

#include "shared/game/bot.h"
#include "shared/ship/raider_designs.h"

enum {
    WAVES_PER_LAP = 12,
    MOST_SQUADRONS = 3,
};

typedef struct {
    const char *name;
    const char *hint; /* at its answer, under the standard rules */
    BotSkill skill;   /* in the first lap; after it all are hard */
    struct {
        RaiderDesign design;
        double weight; /* of the wave's budget; 0 for no squadron */
    } squadrons[MOST_SQUADRONS];
} Wave;

const Wave *wave_of(uint32_t wave);
BotSkill wave_skill(uint32_t wave);

static inline bool wave_has_capital(uint32_t wave)
{
    return raider_is_capital(wave_of(wave)->squadrons[0].design);
}

/* The raiders of one design in a wave. */
typedef struct {
    RaiderDesign design;
    uint32_t count;
    double armament; /* the share of their weapons that they carry */
    double bounty;   /* the salvage for each */
} Squadron;

typedef struct {
    Squadron squadrons[MOST_SQUADRONS];
    uint32_t count; /* of raiders in all; at least 1 */
} Muster;

Muster wave_muster(uint32_t wave, uint32_t pilots, const Rules *rules);

/* The squadrons take turns to launch. `index` counts from 0. */
const Squadron *muster_squadron(const Muster *muster, uint32_t index);
