#include "shared/ship/classes.h"
#include "shared/ship/report.h"
#include "tests/support/suite.h"

START_TEST(each_class_has_three_sound_ships_of_its_own)
{
    static const int ALL_ROUNDERS[] = {STOCK_KESTREL, STOCK_FALCON, STOCK_CONDOR};
    for (ShipClass size = 0; size < CLASS_COUNT; size++) {
        const StockFleet fleet = stock_fleet(&STANDARD_CATALOGUE, 256, CLASS_LIMITS[size]);
        ck_assert_uint_eq(fleet.count, 3);
        ck_assert_int_eq(fleet.stocks[0], ALL_ROUNDERS[size]);
        for (uint32_t i = 0; i < fleet.count; i++) {
            static Design design;
            static ShipReport report;
            stock_design(fleet.stocks[i], &design);
            ship_report(&design, &STANDARD_CATALOGUE, &report);
            ck_assert_int_eq(class_of_cost(report.cost), size);
            ck_assert_msg(report.warning_count == 0, "%s: %s", design.name,
                          report.warnings[0].text);
        }
    }
}

START_TEST(a_limit_belongs_to_its_class)
{
    ck_assert_int_eq(class_of_cost(500), CLASS_LIGHT);
    ck_assert_int_eq(class_of_cost(501), CLASS_MEDIUM);
    ck_assert_int_eq(class_of_cost(1501), CLASS_COUNT);
}

START_TEST(classic_rules_and_tight_limits_fall_back_on_the_first_ships)
{
    StockFleet fleet = stock_fleet(&CLASSIC_CATALOGUE, 256, 1500);
    ck_assert(fleet.count == CLASSIC_STOCK_COUNT && fleet.stocks[0] == STOCK_FIGHTER);
    fleet = stock_fleet(&STANDARD_CATALOGUE, 256, 400);
    ck_assert(fleet.count == 1 && fleet.stocks[0] == STOCK_INTERCEPTOR);
    fleet = stock_fleet(&STANDARD_CATALOGUE, 1, 1);
    ck_assert(fleet.count == 1 && fleet.stocks[0] == STOCK_FIGHTER);
}

/* Or a saved ship could fall out of its class, or fly differently. */
START_TEST(the_first_parts_keep_their_costs_masses_and_thrusts)
{
    for (uint32_t type = 0; type < CLASSIC_CATALOGUE.count; type++) {
        const PartFigures *then = &CLASSIC_CATALOGUE.parts[type];
        const PartFigures *now = &STANDARD_CATALOGUE.parts[type];
        ck_assert(now->cost == then->cost && now->dry_mass == then->dry_mass &&
                  now->fuel == then->fuel && now->thrust == then->thrust);
    }
}

TEST_MAIN(each_class_has_three_sound_ships_of_its_own, a_limit_belongs_to_its_class,
          classic_rules_and_tight_limits_fall_back_on_the_first_ships,
          the_first_parts_keep_their_costs_masses_and_thrusts)
