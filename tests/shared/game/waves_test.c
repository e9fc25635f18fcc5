#include "shared/game/modes/waves.h"
#include "shared/game/steering.h"
#include "shared/game/terminal.h"
#include "shared/ship/classes.h"
#include "shared/ship/clusters.h"
#include "shared/ship/report.h"
#include "tests/support/suite.h"

static Design design;

static void assert_flies_well(const Rules *rules)
{
    static ShipReport report;
    Error error;
    ck_assert_msg(design_check_against(&design, &rules->catalogue, &error), "%s", error.message);
    ship_report(&design, &rules->catalogue, &report);
    ck_assert_msg(report.warning_count == 0, "%s: %s", design.name, report.warnings[0].text);
    ck_assert_msg(report.acceleration[PUSH_MOVE + PLUS_Y] > 1.25 * rules->arena.surface_gravity,
                  "%s cannot stay up", design.name);
    ck_assert_uint_gt(report.fire_groups[0][PART_GUN] + report.fire_groups[0][PART_CANNON], 0);
}

START_TEST(every_ship_is_armed_and_can_stay_up_under_either_rules)
{
    const Rules sets[] = {rules_standard(), rules_classic()};
    for (const Rules *rules = sets; rules < sets + COUNT_OF(sets); rules++) {
        for (RaiderDesign raider = 0; raider < RAIDER_DESIGN_COUNT; raider++) {
            for (int armament = 0; armament <= 2; armament++) {
                raider_design(raider, &rules->catalogue, armament / 2.0, &design);
                assert_flies_well(rules);
            }
        }
        for (int refit = 0; refit < REFIT_COUNT; refit++) {
            refit_design(refit, &rules->catalogue, &design);
            assert_flies_well(rules);
        }
    }
}

/* What is left of it after a cannon's shot that flies along an axis and first meets that block. */
static void take_cannon_shot(const Airframe *whole, const Block *block, Direction from,
                             Airframe *left)
{
    const PartFigures *cannon = &whole->catalogue->parts[PART_CANNON];
    const Vec3 out = direction_vector(from);
    uint16_t struck[1 + MOST_PARTS_PIERCED] = {block->part};
    const uint32_t count =
        1 + parts_pierced(whole, block->part, vec3_add_scaled(block->centre, out, CELL_SIZE / 2),
                          vec3_negate(out), cannon->pierce_depth, struck + 1);
    uint16_t health[DESIGN_MAX_PARTS];
    memcpy(health, whole->health.items, whole->health.count * sizeof *health);
    int damage = cannon->shot_damage;
    for (uint32_t i = 0; i < count; i++) {
        damage -= airframe_plating(whole, struck[i]) + health[struck[i]];
        health[struck[i]] = damage >= 0 ? 0 : health[struck[i]];
    }
    ck_assert_msg(health[whole->blueprint->core] > 0, "%s loses its core", design.name);
    static Clusters clusters;
    clusters_find(whole->blueprint, health, &clusters);
    for (uint32_t part = 0; part < whole->health.count; part++) {
        health[part] = clusters.of_part[part] == 0 ? health[part] : 0;
    }
    airframe_build(left, whole->catalogue, whole->blueprint, health, 1);
}

/* It is the same on its left, so only its right is shot at. */
START_TEST(one_shot_can_take_a_limb_off_a_capital_ship_but_never_disables_it)
{
    for (RaiderDesign capital = RAIDER_CORSAIR; capital < RAIDER_DESIGN_COUNT; capital++) {
        raider_design(capital, &STANDARD_CATALOGUE, 0.15, &design);
        ck_assert_uint_gt(design.part_count, 200);
        Blueprint *blueprint = blueprint_create(&design, &STANDARD_CATALOGUE);
        Airframe whole = {0};
        Airframe left = {0};
        airframe_build(&whole, &STANDARD_CATALOGUE, blueprint, NULL, 1);
        uint32_t fewest = whole.blocks.count;
        for (uint32_t i = 0; i < whole.blocks.count * DIRECTION_COUNT; i++) {
            const Block *block = &whole.blocks.items[i / DIRECTION_COUNT];
            const Direction from = (Direction)(i % DIRECTION_COUNT);
            if (block->centre.x >= 0 && faces_have(block->clear_lines, from)) {
                take_cannon_shot(&whole, block, from, &left);
                ck_assert_msg(steering_works(&left) && airframe_has_weapon(&left, WEAPON_GUN),
                              "%s is disabled at part %u", design.name, block->part);
                fewest = left.blocks.count < fewest ? left.blocks.count : fewest;
            }
        }
        ck_assert_uint_gt(whole.blocks.count - fewest, 15);
        airframe_free(&whole);
        airframe_free(&left);
        blueprint_release(blueprint);
    }
}

static uint32_t cost_of_wave(uint32_t wave, uint32_t pilots, ShipClass size)
{
    Rules rules = rules_standard();
    rules.max_cost = CLASS_LIMITS[size];
    const Muster muster = wave_muster(wave, pilots, &rules);
    uint32_t cost = 0;
    for (uint32_t i = 0; i < muster.count; i++) {
        const Squadron *squadron = muster_squadron(&muster, i);
        raider_design(squadron->design, &rules.catalogue, squadron->armament, &design);
        cost += design_cost(&design, &rules.catalogue);
    }
    return cost;
}

START_TEST(a_wave_grows_with_the_pilots_the_class_and_the_lap)
{
    for (uint32_t wave = 1; wave <= WAVES_PER_LAP; wave++) {
        const uint32_t least = cost_of_wave(wave, 1, CLASS_LIGHT);
        ck_assert_uint_gt(least, 0);
        ck_assert_uint_gt(cost_of_wave(wave, 4, CLASS_LIGHT), least);
        ck_assert_uint_gt(cost_of_wave(wave, 1, CLASS_HEAVY), least);
        ck_assert_uint_gt(cost_of_wave(wave + WAVES_PER_LAP, 1, CLASS_LIGHT), least);
        ck_assert_uint_lt(cost_of_wave(wave + 1000 * WAVES_PER_LAP, 1024, CLASS_HEAVY), 100000);
    }
}

TEST_MAIN(every_ship_is_armed_and_can_stay_up_under_either_rules,
          one_shot_can_take_a_limb_off_a_capital_ship_but_never_disables_it,
          a_wave_grows_with_the_pilots_the_class_and_the_lap)
