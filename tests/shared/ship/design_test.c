#include <string.h>

#include "shared/game/rules.h"
#include "shared/ship/report.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static bool warns(const Design *design, const char *words)
{
    ShipReport report;
    ship_report(design, &STANDARD_CATALOGUE, &report);
    for (uint32_t i = 0; i < report.warning_count; i++) {
        if (strcmp(report.warnings[i].text, words) == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(the_24_orientations_are_distinct_rotations)
{
    bool seen[DIRECTION_COUNT][DIRECTION_COUNT] = {0};
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        const Orientation orientation = (Orientation)index;
        const Mat3 turn = orientation_matrix(orientation);
        ck_assert_double_eq(mat3_determinant(turn), 1);
        ck_assert(!seen[orientation_forward(orientation)][orientation_up(orientation)]);
        seen[orientation_forward(orientation)][orientation_up(orientation)] = true;
        for (Direction axis = 0; axis < DIRECTION_COUNT; axis++) {
            const Quat quarter = quat_from_axis_angle(direction_vector(axis), PI / 2);
            const Mat3 turned = orientation_matrix(orientation_turned(orientation, axis));
            assert_vec3_near(turned.column[1], quat_rotate(quarter, turn.column[1]), 1e-15);
            assert_vec3_near(turned.column[2], quat_rotate(quarter, turn.column[2]), 1e-15);
        }
    }
}

START_TEST(stock_ships_are_legal_and_have_no_warnings)
{
    const Rules rules = rules_standard();
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design design;
        ShipReport report;
        Error error;
        stock_design(stock, &design);
        ck_assert_msg(design_check(&design, &error), "%s", error.message);
        ck_assert(design_check_limits(&design, &rules.catalogue, rules.max_parts, rules.max_cost,
                                      &error));
        ship_report(&design, &STANDARD_CATALOGUE, &report);
        ck_assert_msg(report.warning_count == 0, "%s: %s", design.name, report.warnings[0].text);
    }
}

START_TEST(limits_say_what_is_over)
{
    Design design = {0};
    Error error;
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_GUN, 0, 0, -1, MINUS_Z);
    ck_assert(!design_check_limits(&design, &STANDARD_CATALOGUE, 1, 1000, &error));
    ck_assert_str_eq(error.message, "the ship has 2 parts and the limit is 1");
    ck_assert(!design_check_limits(&design, &STANDARD_CATALOGUE, 2, 5, &error));
    ck_assert_str_eq(error.message, "the ship costs 60 and the limit is 5");
}

START_TEST(the_report_warns_in_plain_words)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    ck_assert(warns(&design, "no thrusters: cannot move or turn"));
    design_add(&design, PART_THRUSTER, 0, 0, 1, MINUS_Z);
    ck_assert(warns(&design, "no fuel tank: the thrusters cannot fire"));
    ck_assert(warns(&design, "cannot roll left"));
    ck_assert(!warns(&design, "cannot move forward"));
    design_add(&design, PART_GUN, 1, 0, 0, MINUS_X);
    ck_assert(warns(&design, "gun is blocked at [1, 0, 0]"));
    ck_assert(warns(&design, "cannot move forward without veering"));
    for (int i = 0; i < 3; i++) {
        design_add(&design, PART_HULL, 5 + i, 0, 0, MINUS_Z);
    }
    ck_assert(warns(&design, "3 parts are not attached"));
}

START_TEST(nothing_joins_a_wedge_on_its_slope)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_WEDGE, 0, 0, -1, MINUS_Z);
    design_add(&design, PART_HULL, 1, 0, -1, MINUS_Z);
    design_add(&design, PART_HULL, 0, -1, -1, MINUS_Z);
    design_add(&design, PART_HULL, 0, 1, -1, MINUS_Z);
    design_add(&design, PART_HULL, 0, 0, -2, MINUS_Z);
    ck_assert(warns(&design, "2 parts are not attached"));
}

START_TEST(a_part_mirrored_twice_is_itself)
{
    for (int i = 0; i < PART_TYPE_COUNT * ORIENTATION_COUNT * 3; i++) {
        const Part part = {{1, -2, 3},
                           .type = (uint8_t)(i / 3 / ORIENTATION_COUNT),
                           .orientation = (Orientation)(i / 3 % ORIENTATION_COUNT)};
        const Part back = part_mirrored(part_mirrored(part, i % 3), i % 3);
        ck_assert(cell_equal(back.at, part.at) && back.orientation == part.orientation);
    }
}

TEST_MAIN(a_part_mirrored_twice_is_itself, the_24_orientations_are_distinct_rotations,
          stock_ships_are_legal_and_have_no_warnings, limits_say_what_is_over,
          the_report_warns_in_plain_words, nothing_joins_a_wedge_on_its_slope)
