#include "client/builder/appraisal.h"

#include "tests/support/designs.h"
#include "tests/support/suite.h"

static Appraisal appraisal;

/* A row of parts of one type behind the design's last. */
static void extend(Design *design, PartType type, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        design_add(design, type, 0, 0, design->parts[design->part_count - 1].at.z + 1, MINUS_Z);
    }
}

START_TEST(a_ship_has_the_lightest_class_that_it_fits)
{
    const uint32_t cost = STANDARD_CATALOGUE.parts[PART_GUN].cost;
    for (ShipClass ship_class = 0; ship_class < CLASS_COUNT; ship_class++) {
        Design design = {0};
        design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
        const uint32_t room = CLASS_LIMITS[ship_class] - design_cost(&design, &STANDARD_CATALOGUE);
        extend(&design, PART_GUN, room / cost);
        appraise(&design, &appraisal);
        ck_assert_int_eq(appraisal.ship_class, ship_class);
        ck_assert_uint_eq(appraisal.cost_limit, CLASS_LIMITS[ship_class]);
        ck_assert_ptr_null(strstr(appraisal.report.warnings[0].text, "limit"));
        extend(&design, PART_GUN, 1);
        appraise(&design, &appraisal);
        ck_assert_int_eq(appraisal.ship_class, ship_class + 1);
    }
}

START_TEST(the_limits_that_a_ship_is_over_are_its_first_warnings)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    extend(&design, PART_TANK, DESIGN_MAX_PARTS - 1);
    appraise(&design, &appraisal);
    ck_assert_uint_eq(appraisal.report.warning_count, 4);
    assert_contains(appraisal.report.warnings[0].text, "over the cost limit");
    assert_contains(appraisal.report.warnings[1].text, "over the part limit: 1024 of");
    assert_contains(appraisal.report.warnings[2].text, "no thrusters");
    assert_contains(appraisal.report.warnings[3].text, "no guns");
}

START_TEST(the_blocker_is_the_nearest_attached_part_in_line)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_THRUSTER, 1, 0, 0, MINUS_Z);
    extend(&design, PART_HULL, 4);
    design_add(&design, PART_HULL, 1, 0, 4, MINUS_Z);
    design_add(&design, PART_GUN, 1, 0, 3, MINUS_Z);
    design_add(&design, PART_HULL, 1, 0, -5, MINUS_Z); /* loose */
    design_add(&design, PART_GUN, 0, 0, -1, MINUS_Z);
    design_add(&design, PART_HULL, 0, 0, -3, MINUS_Z); /* loose */
    appraise(&design, &appraisal);
    ck_assert_int_eq(appraisal.blockers[1], 7);
    ck_assert_int_eq(appraisal.blockers[7], 1);
    ck_assert_int_eq(appraisal.blockers[9], NO_PART);
}

/* The simulation's own finding, once the part is there, is the twin. */
START_TEST(the_ghost_foretells_what_placing_it_blocks)
{
    static Appraisal after;
    static const PartType TYPES[] = {PART_HULL, PART_THRUSTER, PART_GUN, PART_POINT_DEFENCE};
    Random random = {1};
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    int blockings = 0;
    while (design.part_count < 80) {
        const Part base = design.parts[random_below(&random, design.part_count)];
        Part part = {.at = cell_neighbour(base.at, random_below(&random, DIRECTION_COUNT))};
        part.type = (uint8_t)TYPES[random_below(&random, COUNT_OF(TYPES))];
        part.orientation = (Orientation)random_below(&random, ORIENTATION_COUNT);
        if (design_part_at(&design, part.at) != NO_PART) {
            continue;
        }
        appraise(&design, &appraisal);
        const Obstruction foretold = appraisal_obstruction(&appraisal, &design, part);
        const uint16_t count = design.part_count;
        design.parts[design.part_count++] = part;
        appraise(&design, &after);
        ck_assert_int_eq(foretold.blocked_by != NO_PART, after.report.faults[count] != 0);
        ck_assert_int_eq(foretold.blocks != NO_PART,
                         memcmp(appraisal.report.faults, after.report.faults, count) != 0);
        blockings += foretold.blocks != NO_PART;
    }
    ck_assert_int_gt(blockings, 0);
}

START_TEST(a_match_without_a_part_type_warns_of_those_parts)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    const Rules classic = rules_classic();
    appraise_under(&design, &classic, &appraisal);
    ck_assert_uint_eq(appraisal.report.warning_count, 0);

    uint16_t hull = 0;
    while (design.parts[hull].type != PART_HULL) {
        hull++;
    }
    design.parts[hull].type = PART_INNER_CORNER;
    appraise_under(&design, &classic, &appraisal);
    ck_assert_str_eq(appraisal.report.warnings[0].text, "this match allows no inner corner");
    ck_assert_uint_eq(part_set_next(&appraisal.report.warnings[0].parts, 0), hull);
}

START_TEST(the_parts_in_the_way_are_those_that_a_walk_along_each_line_meets)
{
    Random random = {3};
    Design design;
    design_grow(&design, &random, 150, 40);
    appraise(&design, &appraisal);
    PartSet met = {0};
    for (uint16_t i = 0; i < design.part_count; i++) {
        uint16_t nearest = NO_PART;
        Direction way = PLUS_X;
        Cell at = design.parts[i].at;
        for (int step = 0; step < 40 && part_line(design.parts[i], &STANDARD_CATALOGUE, &way);
             step++) {
            at = cell_neighbour(at, way);
            const uint16_t other = design_part_at(&design, at);
            if (other != NO_PART) {
                met.has[other] = true;
                nearest = nearest == NO_PART ? other : nearest;
            }
        }
        ck_assert_uint_eq(appraisal.blockers[i], nearest);
    }
    ck_assert_uint_ne(part_set_next(&met, 0), NO_PART);
    ck_assert(memcmp(&met, &appraisal.in_the_way, sizeof met) == 0);
}

TEST_MAIN(a_match_without_a_part_type_warns_of_those_parts,
          the_parts_in_the_way_are_those_that_a_walk_along_each_line_meets,
          a_ship_has_the_lightest_class_that_it_fits,
          the_limits_that_a_ship_is_over_are_its_first_warnings,
          the_blocker_is_the_nearest_attached_part_in_line,
          the_ghost_foretells_what_placing_it_blocks)
