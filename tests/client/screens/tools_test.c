#include "client/ui/labels.h"
#include "shared/math/random.h"
#include "tests/client/screens/builder_desk.h"
#include "tests/support/suite.h"

/* With a cube of 27 parts. */
static BuilderDesk *open_cube(void)
{
    BuilderDesk *desk = desk_open(scratch_folder());
    const Design cube = hull_block((CellBox){{-1, -1, -1}, {1, 1, 1}});
    desk_load(desk, &cube, 50);
    return desk;
}

static const Editor *editor_of(const BuilderDesk *desk)
{
    return &desk->builder.document.editor;
}

static int type_in(const BuilderDesk *desk, Cell cell)
{
    const uint16_t index = design_part_at(&editor_of(desk)->design, cell);
    return index == NO_PART ? -1 : editor_of(desk)->design.parts[index].type;
}

static void click_at(BuilderDesk *desk, double x, double y, double z)
{
    desk_point(desk, x, y, z);
    desk_tap(desk, KEY_MOUSE_LEFT);
}

/* Across the cube's top, and still held. */
static void drag_over_top(BuilderDesk *desk)
{
    desk_point(desk, -1, 1.5, -1);
    desk_press(desk, KEY_MOUSE_LEFT);
    desk_point(desk, 1, 1.5, 1);
}

START_TEST(escape_or_the_other_button_cancels_a_drag_and_does_nothing_else)
{
    BuilderDesk *desk = open_cube();
    const int cancels[] = {GLFW_KEY_ESCAPE, KEY_MOUSE_RIGHT};
    for (int i = 0; i < 2; i++) {
        drag_over_top(desk);
        ck_assert_uint_eq(edit_count(&desk->builder.plan, FATE_ADDED), 9);
        desk_press(desk, cancels[i]);
        ck_assert_int_eq(desk->route, ROUTE_STAY);
        desk_release(desk, KEY_MOUSE_LEFT);
        desk_release(desk, cancels[i]);
        ck_assert_uint_eq(editor_of(desk)->past.count, 0);
    }
    desk_tap(desk, KEY_MOUSE_RIGHT);
    ck_assert_int_eq(type_in(desk, (Cell){1, 1, 1}), -1);
    desk_close(desk);
}

START_TEST(a_selection_is_added_to_taken_from_slid_and_put_back_by_one_undo)
{
    BuilderDesk *desk = open_cube();
    const PartSet *selection = &editor_of(desk)->selection;
    desk_tap(desk, GLFW_KEY_S);
    drag_over_top(desk);
    desk_release(desk, KEY_MOUSE_LEFT);
    desk_press(desk, GLFW_KEY_LEFT_SHIFT);
    click_at(desk, 1.5, 0, 0);
    desk_release(desk, GLFW_KEY_LEFT_SHIFT);
    ck_assert_uint_eq(selection_count(selection), 10);
    desk_press(desk, GLFW_KEY_LEFT_CONTROL);
    click_at(desk, 1.5, 0, 0);
    desk_release(desk, GLFW_KEY_LEFT_CONTROL);
    ck_assert_uint_eq(selection_count(selection), 9);

    desk_point(desk, 1.5, 1, 0);
    desk_press(desk, KEY_MOUSE_LEFT);
    desk_point(desk, 1.5, 0, 0);
    ck_assert_uint_eq(desk->builder.plan.misfit_count, 9);
    desk_point(desk, 1.5, 1, 2);
    desk_release(desk, KEY_MOUSE_LEFT);
    ck_assert(type_in(desk, (Cell){0, 1, 3}) == PART_HULL && type_in(desk, (Cell){0, 1, 0}) == -1);
    desk_tap(desk, GLFW_KEY_Z | WITH_CONTROL);
    ck_assert(!document_is_modified(&desk->builder.document) && selection_count(selection) == 9);
    desk_close(desk);
}

START_TEST(a_turn_that_does_not_fit_stays_in_the_hand_until_it_is_put_down)
{
    BuilderDesk *desk = open_cube();
    desk_tap(desk, GLFW_KEY_S);
    drag_over_top(desk);
    desk_release(desk, KEY_MOUSE_LEFT);
    desk_tap(desk, GLFW_KEY_X);
    desk_tap(desk, KEY_MOUSE_LEFT);
    ck_assert(desk->builder.gesture.kind == GESTURE_MOVE && editor_of(desk)->past.count == 0);
    click_at(desk, 1, 0.5, -1);
    ck_assert(type_in(desk, (Cell){2, 3, -1}) == PART_HULL && editor_of(desk)->past.count == 1);
    desk_close(desk);
}

START_TEST(parts_are_cut_from_one_ship_and_pasted_on_another_and_each_keeps_its_core)
{
    BuilderDesk *desk = open_cube();
    desk_tap(desk, GLFW_KEY_A | WITH_CONTROL);
    desk_tap(desk, GLFW_KEY_X | WITH_CONTROL);
    ck_assert_uint_eq(editor_of(desk)->design.part_count, 1);
    desk_load(desk, &(Design){"Other", 1, {{.type = PART_CORE}}}, 50);
    desk_point(desk, 0, 0.5, 0);
    desk_event(desk, (InputEvent){.type = INPUT_PASTE});
    desk_tap(desk, KEY_MOUSE_LEFT);
    ck_assert(editor_of(desk)->design.part_count == 28 &&
              type_in(desk, (Cell){0, 2, 0}) == PART_HULL);
    desk_tap(desk, GLFW_KEY_DELETE);
    ck_assert_uint_eq(editor_of(desk)->design.part_count, 1);
    desk_close(desk);
}

START_TEST(a_tool_used_on_the_selection_reworks_all_of_it_but_not_what_the_slice_hid)
{
    BuilderDesk *desk = open_cube();
    desk_point(desk, 1.5, 0, 0);
    desk_tap(desk, GLFW_KEY_C);
    desk_tap(desk, GLFW_KEY_A | WITH_CONTROL);
    desk_tap(desk, GLFW_KEY_T);
    desk_tap(desk, GLFW_KEY_3);
    click_at(desk, 1, 0.5, 1);
    ck_assert_int_eq(type_in(desk, (Cell){-1, -1, -1}), PART_ARMOUR);
    ck_assert_int_eq(type_in(desk, (Cell){0, 0, 0}), PART_CORE);
    ck_assert_int_eq(type_in(desk, (Cell){0, 1, 0}), PART_HULL);
    desk_close(desk);
}

START_TEST(the_x_ray_lets_the_cursor_reach_a_buried_part)
{
    BuilderDesk *desk = open_cube();
    desk_point(desk, 0.3, -0.3, 0);
    ck_assert_uint_ne(desk->builder.touch.part, 0);
    desk_tap(desk, GLFW_KEY_I);
    ck_assert_uint_eq(desk->builder.touch.part, 0);
    desk_close(desk);
}

START_TEST(the_camera_backs_off_from_a_ship_that_a_drag_makes_too_large_to_see)
{
    BuilderDesk *desk = open_cube();
    drag_over_top(desk);
    desk_release(desk, KEY_MOUSE_LEFT);
    ck_assert_double_eq(desk->builder.orbit.distance, 50);
    desk_point(desk, 0, 2.5, 0);
    desk_press(desk, KEY_MOUSE_LEFT);
    desk_point(desk, -25, 2.5, 0);
    desk_release(desk, KEY_MOUSE_LEFT);
    ck_assert_double_gt(desk->builder.orbit.distance, 80);
    desk_close(desk);
}

START_TEST(a_label_is_always_given_room_between_the_panels)
{
    BuilderDesk *desk = open_cube();
    Ui *ui = &desk->shell->ui;
    const Footprints panels = ui->panels;
    ck_assert_uint_ge(panels.count, 4);
    Random random = {6};
    int covered = 0;
    for (int trial = 0; trial < 200; trial++) {
        ui->taken = panels;
        Rect wanted = {0, 0, 300, 24};
        wanted.x = random_between(&random, -400, 1500);
        wanted.y = random_between(&random, -100, 800);
        const Rect room = rect_inset(ui_claim_room(ui, wanted), 0.01);
        for (int n = 0; n < 2 * 11; n++) {
            const Vec2 point = {room.x + room.width * (n % 11) / 10,
                                room.y + (n < 11 ? 0 : room.height)};
            covered += !rect_contains((Rect){0, 0, PIXELS.x, PIXELS.y}, point);
            for (uint32_t i = 0; i < panels.count; i++) {
                covered += rect_contains(panels.rects[i], point);
            }
        }
    }
    ck_assert_int_eq(covered, 0);
    desk_close(desk);
}

/* Whatever is pressed in the middle of whatever gesture, over the ship or the tools' panels. */
START_TEST(a_monkey_at_the_tools_leaves_a_well_formed_design_that_undoes_to_the_first)
{
    static const int KEYS[] = {KEY_MOUSE_LEFT,
                               KEY_MOUSE_LEFT,
                               KEY_MOUSE_LEFT,
                               KEY_MOUSE_LEFT,
                               KEY_MOUSE_RIGHT,
                               GLFW_KEY_B,
                               GLFW_KEY_S,
                               GLFW_KEY_T,
                               GLFW_KEY_E,
                               GLFW_KEY_W,
                               GLFW_KEY_X,
                               GLFW_KEY_H,
                               GLFW_KEY_M,
                               GLFW_KEY_C,
                               GLFW_KEY_I,
                               GLFW_KEY_0,
                               GLFW_KEY_2,
                               GLFW_KEY_TAB,
                               GLFW_KEY_DELETE,
                               GLFW_KEY_ESCAPE,
                               GLFW_KEY_ENTER,
                               GLFW_KEY_Z | WITH_CONTROL,
                               GLFW_KEY_A | WITH_CONTROL,
                               GLFW_KEY_C | WITH_CONTROL};
    BuilderDesk *desk = open_cube();
    Editor *editor = &desk->builder.document.editor;
    Random random = {7};
    for (int step = 0; step < 2500; step++) {
        const int key = KEYS[random_below(&random, COUNT_OF(KEYS))];
        const Vec3 place = random_in_ball(&random, 3);
        if (step % 11 == 0) {
            desk_event(desk, (InputEvent){INPUT_POINTER,
                                          .place = {120 + 30 * place.x, 280 + 70 * place.y}});
        } else if (step % 2 == 0) {
            desk_point(desk, place.x, place.y, place.z);
        } else if (step % 37 == 0 && desk->builder.clipboard.count > 0) {
            desk_event(desk, (InputEvent){.type = INPUT_PASTE});
        } else {
            (key == KEY_MOUSE_LEFT && desk->shell->input.held[key] ? desk_release
             : key == KEY_MOUSE_LEFT                               ? desk_press
                                                                   : desk_tap)(desk, key);
        }
        ck_assert(design_check(&editor->design, &(Error){""}));
    }
    ck_assert_uint_gt(editor->past.count, 5);
    while (editor_undo(editor)) {
    }
    ck_assert(!document_is_modified(&desk->builder.document));
    desk_close(desk);
}

TEST_MAIN(escape_or_the_other_button_cancels_a_drag_and_does_nothing_else,
          a_selection_is_added_to_taken_from_slid_and_put_back_by_one_undo,
          a_turn_that_does_not_fit_stays_in_the_hand_until_it_is_put_down,
          parts_are_cut_from_one_ship_and_pasted_on_another_and_each_keeps_its_core,
          a_tool_used_on_the_selection_reworks_all_of_it_but_not_what_the_slice_hid,
          the_x_ray_lets_the_cursor_reach_a_buried_part,
          the_camera_backs_off_from_a_ship_that_a_drag_makes_too_large_to_see,
          a_label_is_always_given_room_between_the_panels,
          a_monkey_at_the_tools_leaves_a_well_formed_design_that_undoes_to_the_first)
