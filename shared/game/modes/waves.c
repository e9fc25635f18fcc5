#include "shared/game/modes/waves.h"

#include "shared/ship/classes.h"

/* A wave's budget is the cost of its raiders, for each unit of cost that the pilots began with. */
#define FIRST_BUDGET 0.55
#define BUDGET_PER_WAVE 0.18
#define LEAST_CLASS 300.0 /* limits on cost outside these count as these */
#define MOST_CLASS 3000.0
#define LEAST_ARMAMENT 0.15

/* The salvage for a wave's kills, as a share of the class. Shooting parts off pays as much again.
 */
#define PURSE 0.07
#define CAPITAL_PURSE 0.14

enum {
    MOST_RAIDERS_PER_SQUADRON = 24,
    MOST_CAPITALS = 3,
};

/* The weights even out what cost does not tell of a design's strength. */
// clang-format off
static const Wave WAVES[WAVES_PER_LAP] = {
    {"Gnats", "A quick, bare swarm: bring guns.",
     BOT_EASY, {{RAIDER_GNAT, 1.2}}},
    {"Stingrays", "Missile boats: bring point defence.",
     BOT_NORMAL, {{RAIDER_STINGRAY, 1}}},
    {"Ironclads", "Slow and armoured: bring cannon.",
     BOT_NORMAL, {{RAIDER_IRONCLAD, 1.1}}},
    {"the Corsair", "A capital ship: cut the spars of its guns and engines.",
     BOT_NORMAL, {{RAIDER_CORSAIR, 0.8}, {RAIDER_GNAT, 0.35}}},
    {"Longbows", "Cannon from afar: be light, and sidestep.",
     BOT_HARD, {{RAIDER_LONGBOW, 1.15}}},
    {"Bulls", "They ram: be quick, or stop them with missiles.",
     BOT_NORMAL, {{RAIDER_BULL, 1.25}}},
    {"Hailstorms", "Walls of guns: wear armour.",
     BOT_NORMAL, {{RAIDER_HAILSTORM, 0.9}}},
    {"the Arsenal", "A missile carrier: bring point defence, and shoot off its racks.",
     BOT_HARD, {{RAIDER_ARSENAL, 0.8}, {RAIDER_WARDEN, 0.5}}},
    {"Wardens", "All point defence: leave your missiles behind.",
     BOT_HARD, {{RAIDER_WARDEN, 0.8}}},
    {"Wraiths", "They dodge anything slow: close in with guns.",
     BOT_HARD, {{RAIDER_WRAITH, 0.8}}},
    {"the war band", "Armour, missiles and a swarm: bring some of everything.",
     BOT_HARD, {{RAIDER_IRONCLAD, 0.35}, {RAIDER_STINGRAY, 0.25}, {RAIDER_GNAT, 0.15}}},
    {"the Leviathan", "A dreadnought: bring cannon, and stay off its bow.",
     BOT_HARD, {{RAIDER_LEVIATHAN, 0.8}, {RAIDER_WRAITH, 0.4}}},
};
// clang-format on

const Wave *wave_of(uint32_t wave)
{
    return &WAVES[(wave - 1) % WAVES_PER_LAP];
}

BotSkill wave_skill(uint32_t wave)
{
    return wave <= WAVES_PER_LAP ? wave_of(wave)->skill : BOT_HARD;
}

static double price_of(RaiderDesign raider, double armament, const Catalogue *catalogue)
{
    Design design;
    raider_design(raider, catalogue, armament, &design);
    return design_cost(&design, catalogue);
}

/* Against a lighter class, raiders carry fewer weapons, so that a swarm is still a swarm. More are
 * left off to make up for buying a whole number of ships. */
static Squadron buy_squadron(RaiderDesign raider, double budget, double class_cost,
                             const Catalogue *catalogue)
{
    const double usual = scalar_min(class_cost / CLASS_LIMITS[CLASS_HEAVY], 1);
    const double ships = budget / price_of(raider, usual, catalogue);
    const double count = scalar_clamp(scalar_round(ships + 0.25), 1, MOST_RAIDERS_PER_SQUADRON);
    return (Squadron){raider, (uint32_t)count,
                      .armament = scalar_clamp(usual * ships / count, LEAST_ARMAMENT, 1)};
}

/* Escorts get only what the capital ships leave. So one light pilot meets the same hull as four
 * heavy ones, but alone, and with most of its batteries empty. */
static void buy_flotilla(Muster *muster, const Wave *plan, double budget, double class_cost,
                         const Catalogue *catalogue)
{
    const RaiderDesign capital = plan->squadrons[0].design;
    const RaiderDesign escort = plan->squadrons[1].design;
    const double price = price_of(capital, 1, catalogue);
    const double whole = budget * (plan->squadrons[0].weight + plan->squadrons[1].weight);
    const double count = scalar_clamp(
        scalar_round(budget * plan->squadrons[0].weight / price - 0.5), 1, MOST_CAPITALS);
    muster->squadrons[0] = (Squadron){capital, (uint32_t)count,
                                      .armament = scalar_clamp(whole / price, LEAST_ARMAMENT, 1)};
    const double left = whole - count * price;
    if (left > price_of(escort, 0, catalogue)) {
        muster->squadrons[1] = buy_squadron(escort, left, class_cost, catalogue);
    }
}

Muster wave_muster(uint32_t wave, uint32_t pilots, const Rules *rules)
{
    const Wave *plan = wave_of(wave);
    const double class_cost = scalar_clamp(rules->max_cost, LEAST_CLASS, MOST_CLASS);
    const double budget = class_cost * pilots * (FIRST_BUDGET + BUDGET_PER_WAVE * (wave - 1));
    Muster muster = {0};
    if (wave_has_capital(wave)) {
        buy_flotilla(&muster, plan, budget, class_cost, &rules->catalogue);
    }
    double weights = 0;
    for (int i = 0; i < MOST_SQUADRONS; i++) {
        const double weight = plan->squadrons[i].weight;
        if (!wave_has_capital(wave) && weight > 0) {
            muster.squadrons[i] = buy_squadron(plan->squadrons[i].design, budget * weight,
                                               class_cost, &rules->catalogue);
        }
        muster.count += muster.squadrons[i].count;
        weights += muster.squadrons[i].count > 0 ? weight : 0;
    }
    const double purse = class_cost * (wave_has_capital(wave) ? CAPITAL_PURSE : PURSE);
    for (int i = 0; i < MOST_SQUADRONS && muster.squadrons[i].count > 0; i++) {
        muster.squadrons[i].bounty =
            purse * plan->squadrons[i].weight / weights / muster.squadrons[i].count;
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
