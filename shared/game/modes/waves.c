#include "shared/game/modes/waves.h"

/* A wave's budget is the cost of its raiders, for each unit of cost that the pilots began with. */
#define FIRST_BUDGET 0.7
#define BUDGET_PER_WAVE 0.25
#define LEAST_CLASS 300.0 /* limits on cost outside these count as these */
#define MOST_CLASS 3000.0

/* The salvage for a wave's kills, as a share of the class. Shooting parts off pays as much again.
 */
#define PURSE 0.07
#define CAPITAL_PURSE 0.14

enum {
    LAST_EASY_WAVE = 1
};

/* The weights even out what cost does not tell of a design's strength. */
static const Wave WAVES[WAVES_PER_LAP] = {
    {"Gnats", "A quick, bare swarm: bring guns.", {{RAIDER_GNAT, 1.4}}},
    {"Stingrays", "Missile boats: bring point defence.", {{RAIDER_STINGRAY, 1}}},
    {"Ironclads", "Slow and armoured: bring cannon.", {{RAIDER_IRONCLAD, 1}}},
    {"the Corsair",
     "A capital ship: cut the spars of its guns and engines.",
     {{RAIDER_CORSAIR, 1}, {RAIDER_GNAT, 0.3}}},
    {"Longbows", "Cannon from afar: be light, and sidestep.", {{RAIDER_LONGBOW, 1}}},
    {"Bulls", "They ram: be quick, or stop them with missiles.", {{RAIDER_BULL, 1}}},
    {"Hailstorms", "Walls of guns: wear armour.", {{RAIDER_HAILSTORM, 1}}},
    {"the Arsenal",
     "A missile carrier: bring point defence, and shoot off its racks.",
     {{RAIDER_ARSENAL, 1}, {RAIDER_WARDEN, 0.3}}},
    {"Wardens", "All point defence: leave your missiles behind.", {{RAIDER_WARDEN, 1}}},
    {"Wraiths", "They dodge anything slow: close in with guns.", {{RAIDER_WRAITH, 1}}},
    {"the war band",
     "Armour, missiles and a swarm: bring some of everything.",
     {{RAIDER_IRONCLAD, 0.4}, {RAIDER_STINGRAY, 0.3}, {RAIDER_GNAT, 0.3}}},
    {"the Leviathan",
     "A dreadnought: bring cannon, and stay off its bow.",
     {{RAIDER_LEVIATHAN, 1}, {RAIDER_WRAITH, 0.3}}},
};

const Wave *wave_of(uint32_t wave)
{
    return &WAVES[(wave - 1) % WAVES_PER_LAP];
}

BotSkill wave_skill(uint32_t wave)
{
    return wave <= LAST_EASY_WAVE ? BOT_EASY : wave <= WAVES_PER_LAP ? BOT_NORMAL : BOT_HARD;
}

/* As many as the budget buys, rounded up, with weapons left off to make up for the rounding. So one
 * light pilot meets the same capital ship as four heavy ones, with most of its batteries empty. */
static Squadron buy_squadron(RaiderDesign raider, double budget, const Catalogue *catalogue)
{
    Design design;
    raider_design(raider, catalogue, 1, &design);
    const double ships = budget / design_cost(&design, catalogue);
    const double count = scalar_clamp(scalar_round(ships + 0.25), 1, MOST_RAIDERS_PER_SQUADRON);
    return (Squadron){raider, (uint32_t)count, .armament = scalar_min(ships / count, 1)};
}

Muster wave_muster(uint32_t wave, uint32_t pilots, const Rules *rules)
{
    const Wave *plan = wave_of(wave);
    const double class_cost = scalar_clamp(rules->max_cost, LEAST_CLASS, MOST_CLASS);
    const double budget = class_cost * pilots * (FIRST_BUDGET + BUDGET_PER_WAVE * (wave - 1));
    const double purse = class_cost * (wave_has_capital(wave) ? CAPITAL_PURSE : PURSE);
    double weights = 0;
    for (int i = 0; i < MOST_SQUADRONS; i++) {
        weights += plan->squadrons[i].weight;
    }
    Muster muster = {0};
    for (int i = 0; i < MOST_SQUADRONS && plan->squadrons[i].weight > 0; i++) {
        const double weight = plan->squadrons[i].weight;
        Squadron *squadron = &muster.squadrons[i];
        *squadron = buy_squadron(plan->squadrons[i].design, budget * weight, &rules->catalogue);
        squadron->bounty = purse * weight / weights / squadron->count;
        muster.count += squadron->count;
    }
    return muster;
}

const Squadron *muster_squadron(const Muster *muster, uint32_t index)
{
    uint32_t left = index % muster->count;
    for (uint32_t turn = 0;; turn++) {
        for (int i = 0; i < MOST_SQUADRONS; i++) {
            if (turn < muster->squadrons[i].count && left-- == 0) {
                return &muster->squadrons[i];
            }
        }
    }
}
