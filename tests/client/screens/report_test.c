/* The builder's report and views, worked with the mouse and keys. */
#include "client/screens/builder/report.h"

#include "client/screens/builder/tools.h"
#include "tests/client/screens/builder_desk.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#define IN_REPORT (PIXELS.x - BUILDER_REPORT_WIDTH / 3)
#define REPORT_FOOT (PIXELS.y - 3 * GAP)

static BuilderDesk *desk;
static BuilderScreen *builder;

static void begin(const Design *design)
{
    desk = desk_open(scratch_folder());
    builder = &desk->builder;
    desk_load(desk, design, 50);
}

static void click(double x, double y)
{
    desk_event(desk, (InputEvent){INPUT_POINTER, .place = {x, y}});
    desk_tap(desk, KEY_MOUSE_LEFT);
}

static const PartSet *selection(void)
{
    return &builder->document.editor.selection;
}

/* Up from the foot of the panel, until one has parts. Returns where that is. */
static double click_last_warning_with_parts(void)
{
    double y = REPORT_FOOT;
    for (click(IN_REPORT, y); selection_count(selection()) == 0; click(IN_REPORT, y)) {
        y -= REPORT_ROW / 2;
        ck_assert_double_gt(y, PIXELS.y / 2);
    }
    return y;
}

static uint16_t part_in_mid_view(void)
{
    const Vec3 focus = vec3_scale(builder->orbit.focus, 1 / CELL_SIZE);
    builder->shown_orbit = builder->orbit;
    desk_point(desk, focus.x, focus.y, focus.z);
    desk_frame(desk);
    return builder->touch.part;
}

/* A gun that fires into a block of hull, from wherever a cell of it was. */
START_TEST(a_click_on_a_warning_shows_its_part_on_the_far_side_or_buried)
{
    const Cell places[] = {{0, 0, 2}, {0, -2, 0}, {-1, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Design design = hull_block((CellBox){{-2, -2, -2}, {2, 2, 2}});
        const uint16_t gun = design_part_at(&design, places[i]);
        design.parts[gun].type = PART_GUN;
        begin(&design);
        click_last_warning_with_parts();
        ck_assert(selection_count(selection()) == 1 && selection()->has[gun]);
        ck_assert(builder->cutaway.sliced == (i == 2));
        ck_assert_uint_eq(part_in_mid_view(), gun);
        desk_close(desk);
    }
}

START_TEST(a_warning_of_several_parts_selects_all_and_shows_each_in_turn)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    design_add(&design, PART_HULL, 20, 0, 0, MINUS_Z);
    design_add(&design, PART_FRAME, -20, 0, 0, MINUS_Z);
    begin(&design);
    const double y = click_last_warning_with_parts();
    for (int turn = 0; turn < 3; turn++) {
        ck_assert_uint_eq(selection_count(selection()), 2);
        ck_assert_uint_eq(part_in_mid_view(), design.part_count - 2 + turn % 2);
        click(IN_REPORT, y);
    }
    desk_close(desk);
}

/* One thruster leaves a dozen warnings, and the last is of the gun. */
START_TEST(the_wheel_reaches_the_last_of_many_warnings)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_THRUSTER, 0, 0, 2, MINUS_Z);
    design_add(&design, PART_GUN, 0, 0, 1, MINUS_Z);
    begin(&design);
    ck_assert_uint_gt(builder->appraisal.report.warning_count, 12);
    desk_event(desk, (InputEvent){INPUT_POINTER, .place = {IN_REPORT, REPORT_FOOT}});
    desk_event(desk, (InputEvent){INPUT_WHEEL, .place = {0, -100}});
    ck_assert_double_eq(builder->orbit.distance, 50);
    click_last_warning_with_parts();
    ck_assert(selection()->has[2]);
    desk_close(desk);
}

START_TEST(the_comparison_outlasts_a_save_and_restarts_with_another_ship)
{
    Design design = hull_block((CellBox){{0, 0, 0}, {3, 0, 0}});
    begin(&design);
    desk_point(desk, 3, 0, 0);
    desk_tap(desk, KEY_MOUSE_RIGHT);
    ck_assert_int_eq(document_save(&builder->document, (SaveRequest){.name = "Rod"}, &(Error){""}),
                     SAVE_DONE);
    desk_frame(desk);
    ck_assert_uint_eq(report_baseline(builder)->report.health - builder->appraisal.report.health,
                      STANDARD_CATALOGUE.parts[PART_HULL].health);

    for (int y = (int)BUILDER_TOOLBAR_HEIGHT + 10; !builder->baseline_is_moved; y += 9) {
        ck_assert_int_lt(y, 200);
        click(IN_REPORT, y);
    }
    ck_assert_uint_eq(report_baseline(builder)->part_count, 3);

    stock_design(STOCK_FIGHTER, &design);
    desk_load(desk, &design, 50);
    ck_assert_uint_eq(report_baseline(builder)->part_count, design.part_count);
    desk_close(desk);
}

static int parts_coloured(const char *label)
{
    for (int i = 0; i < builder->colouring.swatch_count; i++) {
        if (strncmp(builder->colouring.swatches[i].label, label, strlen(label)) == 0) {
            return builder->colouring.swatches[i].part_count;
        }
    }
    return -1;
}

/* A core, armour, two frames and a gun in a row, and a thruster that blows back along it. */
START_TEST(one_key_cycles_the_views_and_pointing_shows_what_a_part_holds_on)
{
    static const PartType ROW[] = {PART_CORE, PART_ARMOUR, PART_FRAME, PART_FRAME, PART_GUN};
    Design design = {0};
    for (int x = 0; x < (int)COUNT_OF(ROW); x++) {
        design_add(&design, ROW[x], x, 0, 0, MINUS_Z);
    }
    design_add(&design, PART_THRUSTER, 5, 0, 0, PLUS_X);
    begin(&design);
    desk_tap(desk, GLFW_KEY_A);
    ck_assert(parts_coloured("0:") == 3 && parts_coloured("10:") == 2 &&
              parts_coloured("20:") == 1);
    desk_tap(desk, GLFW_KEY_A);
    ck_assert(parts_coloured("Blocked") == 1 && parts_coloured("In the way") == 5);
    desk_tap(desk, GLFW_KEY_A);
    ck_assert(parts_coloured("Holds 3") == 2 && parts_coloured("Holds 1 or") == 2);

    desk_point(desk, 2, 0.45, 0);
    desk_frame(desk);
    ck_assert_int_eq(parts_coloured("Falls off"), 3);
    ck_assert_str_eq(builder->colouring.remark,
                     "Lose this frame, and you lose 1 thruster, 1 gun, 1 frame with it.");
    desk_tap(desk, GLFW_KEY_A);
    ck_assert_uint_eq(builder->colouring.swatch_count, 0);
    desk_close(desk);
}

TEST_MAIN(a_click_on_a_warning_shows_its_part_on_the_far_side_or_buried,
          a_warning_of_several_parts_selects_all_and_shows_each_in_turn,
          the_wheel_reaches_the_last_of_many_warnings,
          the_comparison_outlasts_a_save_and_restarts_with_another_ship,
          one_key_cycles_the_views_and_pointing_shows_what_a_part_holds_on)
