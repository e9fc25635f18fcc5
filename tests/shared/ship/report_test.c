#include "shared/ship/report.h"

#include "tests/support/designs.h"
#include "tests/support/suite.h"

static Design design;
static ShipReport report;

static void begin_with_a_core(void)
{
    design = (Design){0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
}

static bool warns(const char *words)
{
    for (uint32_t i = 0; i < report.warning_count; i++) {
        if (strcmp(report.warnings[i].text, words) == 0) {
            return true;
        }
    }
    return false;
}

static void assert_fire_group(const Catalogue *catalogue, int group, const char *expected)
{
    char text[TALLY_TEXT_SIZE];
    tally_words(report.fire_groups[group], catalogue, text);
    ck_assert_str_eq(text, expected);
}

START_TEST(a_blocked_exhaust_is_marked_and_gives_no_thrust)
{
    begin_with_a_core();
    design_add(&design, PART_THRUSTER, 0, 0, -1, MINUS_Z);
    design_add(&design, PART_SMALL_THRUSTER, 1, 0, 0, PLUS_X);
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    ck_assert(warns("exhaust is blocked at [0, 0, -1]"));
    ck_assert(warns("1 more exhaust is blocked"));
    ck_assert(warns("no clear thrusters: cannot move or turn"));

    design_add(&design, PART_LARGE_THRUSTER, 0, 0, 1, MINUS_Z);
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    ck_assert_int_eq(report.faults[1], FAULT_BLOCKED);
    ck_assert_int_eq(report.faults[2], FAULT_BLOCKED);
    ck_assert_int_eq(report.faults[3], 0);
    ck_assert_double_eq(report.thrust, STANDARD_CATALOGUE.parts[PART_LARGE_THRUSTER].thrust);
}

START_TEST(classic_rules_block_no_exhaust)
{
    begin_with_a_core();
    design_add(&design, PART_THRUSTER, 0, 0, -1, MINUS_Z);
    ship_report(&design, &CLASSIC_CATALOGUE, &report);
    ck_assert_int_eq(report.faults[1], 0);
    ck_assert_double_eq(report.thrust, CLASSIC_CATALOGUE.parts[PART_THRUSTER].thrust);
}

START_TEST(blocked_weapons_are_named_by_their_type)
{
    begin_with_a_core();
    for (int z = 1; z <= 3; z++) {
        design_add(&design, PART_GUN, 0, 0, z, MINUS_Z);
    }
    design_add(&design, PART_LAUNCHER, 1, 0, 0, MINUS_X);
    design_add(&design, PART_POINT_DEFENCE, 0, 1, 0, MINUS_Y);
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    ck_assert(warns("gun is blocked at [0, 0, 1]"));
    ck_assert(warns("2 more guns are blocked"));
    ck_assert(warns("launcher is blocked at [1, 0, 0]"));
    ck_assert(warns("point defence is blocked at [0, 1, 0]"));
    ck_assert_uint_eq(report.missiles + report.point_defences, 0);
    assert_fire_group(&STANDARD_CATALOGUE, 0, "nothing");
}

START_TEST(point_defence_alone_is_no_gun)
{
    begin_with_a_core();
    design_add(&design, PART_POINT_DEFENCE, 0, 1, 0, PLUS_Y);
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    ck_assert(warns("no guns"));
    ck_assert_uint_eq(report.point_defences, 1);
    design_add(&design, PART_LAUNCHER, 0, 0, -1, MINUS_Z);
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    ck_assert(!warns("no guns"));
}

START_TEST(fire_groups_list_their_weapons)
{
    begin_with_a_core();
    design_add(&design, PART_GUN, 1, 0, 0, MINUS_Z);
    design_add(&design, PART_GUN, 2, 0, 0, MINUS_Z);
    design_add(&design, PART_CANNON, 3, 0, 0, MINUS_Z);
    design.parts[3].group = 2;
    ship_report(&design, &CLASSIC_CATALOGUE, &report);
    assert_fire_group(&CLASSIC_CATALOGUE, 0, "2 guns, 1 cannon");

    design_add(&design, PART_LAUNCHER, -1, 0, 0, MINUS_Z);
    design_add(&design, PART_LAUNCHER, -2, 0, 0, MINUS_Z);
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    assert_fire_group(&STANDARD_CATALOGUE, 0, "2 guns");
    assert_fire_group(&STANDARD_CATALOGUE, 1, "1 cannon, 2 launchers");
    ck_assert_uint_eq(report.missiles, 2 * STANDARD_CATALOGUE.parts[PART_LAUNCHER].missiles);
}

START_TEST(a_group_that_no_trigger_fires_is_warned_of)
{
    begin_with_a_core();
    design_add(&design, PART_GUN, 1, 0, 0, MINUS_Z);
    for (uint8_t group = 0; group <= 3; group++) {
        design.parts[1].group = group;
        ship_report(&design, &STANDARD_CATALOGUE, &report);
        ck_assert(warns("the weapon at [1, 0, 0] has no use for group 3") == (group == 3));
    }
}

START_TEST(armour_plates_the_parts_that_touch_it)
{
    static Catalogue catalogue;
    catalogue = STANDARD_CATALOGUE;
    catalogue.most_plating = 100;
    catalogue.parts[PART_HULL].plating = 0;
    catalogue.parts[PART_ARMOUR].plating = 20;
    catalogue.parts[PART_ARMOUR].cover = 7;
    begin_with_a_core();
    design_add(&design, PART_HULL, 1, 0, 0, MINUS_Z);
    design_add(&design, PART_ARMOUR, 2, 0, 0, MINUS_Z);
    design_add(&design, PART_ARMOUR, 1, 1, 0, MINUS_Z);
    design_add(&design, PART_ARMOUR, 9, 9, 9, MINUS_Z);
    ship_report(&design, &catalogue, &report);
    ck_assert_int_eq(report.plating[1], 14);
    ck_assert_int_eq(report.plating[2], 20);
    ck_assert_int_eq(report.plating[4], 0);
}

/* The parts of the warning that begins so, a bit each. */
static uint64_t parts_of(const char *start)
{
    for (uint32_t i = 0; i < report.warning_count; i++) {
        if (strncmp(report.warnings[i].text, start, strlen(start)) == 0) {
            uint64_t bits = 0;
            for (uint16_t part = 0; part < design.part_count; part++) {
                bits |= (uint64_t)report.warnings[i].parts.has[part] << part;
            }
            return bits;
        }
    }
    ck_abort_msg("no warning begins \"%s\"", start);
    return 0;
}

START_TEST(a_warning_carries_the_parts_that_it_is_about)
{
    begin_with_a_core();
    for (int z = 1; z <= 3; z++) {
        design_add(&design, PART_GUN, 0, 0, z, MINUS_Z);
    }
    design_add(&design, PART_FRAME, 7, 0, 0, MINUS_Z);
    design_add(&design, PART_THRUSTER, 1, 0, 0, MINUS_Z);
    design_add(&design, PART_THRUSTER, -1, 0, 0, MINUS_X);
    design_add(&design, PART_CANNON, 0, 0, -1, MINUS_Z);
    design_add(&design, PART_HULL, -7, 0, 0, MINUS_Z);
    design.parts[7].group = 5;
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    ck_assert_uint_eq(parts_of("gun is blocked"), 1 << 1);
    ck_assert_uint_eq(parts_of("2 more guns"), 1 << 2 | 1 << 3);
    ck_assert_uint_eq(parts_of("2 parts are not attached"), 1 << 4 | 1 << 8);
    ck_assert_uint_eq(parts_of("cannot move forward without veering"), 1 << 5);
    ck_assert_uint_eq(parts_of("exhaust is blocked"), 1 << 6);
    ck_assert_uint_eq(parts_of("the weapon at"), 1 << 7);
    ck_assert_uint_eq(parts_of("no fuel tank"), 0);
}

/* A rod of core, armour, hull and frame shows 18 faces: 5 with 10, 4 with 20, 4 with 10, 5 bare. */
START_TEST(health_and_outer_plating_leave_out_loose_parts)
{
    begin_with_a_core();
    design_add(&design, PART_ARMOUR, 0, 0, 1, MINUS_Z);
    design_add(&design, PART_HULL, 0, 0, 2, MINUS_Z);
    design_add(&design, PART_FRAME, 0, 0, 3, MINUS_Z);
    design_add(&design, PART_ARMOUR, 0, 0, 9, MINUS_Z);
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    ck_assert_uint_eq(report.health, 240 + 200 + 90 + 30);
    ck_assert_double_eq_tol(report.outer_plating, (50 + 80 + 40) / 18.0, 1e-12);
    ck_assert_uint_eq(report.core_plating, 10);
}

TEST_MAIN(a_warning_carries_the_parts_that_it_is_about,
          health_and_outer_plating_leave_out_loose_parts,
          a_blocked_exhaust_is_marked_and_gives_no_thrust, classic_rules_block_no_exhaust,
          blocked_weapons_are_named_by_their_type, point_defence_alone_is_no_gun,
          fire_groups_list_their_weapons, a_group_that_no_trigger_fires_is_warned_of,
          armour_plates_the_parts_that_touch_it)
