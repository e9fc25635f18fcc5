#include "client/builder/brush.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

static Editor editor_with_core(bool mirror)
{
    Editor editor = {.mirror = mirror};
    editor_reset(&editor, &(Design){"Test", 1, {{.type = PART_CORE}}});
    return editor;
}

static Part part_in(const Editor *editor, Cell at)
{
    const uint16_t index = design_part_at(&editor->design, at);
    ck_assert_uint_ne(index, NO_PART);
    return editor->design.parts[index];
}

START_TEST(mirror_mode_places_paints_groups_and_removes_twins)
{
    Editor editor = editor_with_core(true);
    const Cell right = {1, 0, 0};
    const Cell left = {-1, 0, 0};
    ck_assert(editor_place(
        &editor, (Part){right, PART_THRUSTER, .orientation = orientation_facing(MINUS_X)}));
    ck_assert_int_eq(orientation_forward(part_in(&editor, left).orientation), PLUS_X);

    ck_assert(editor_paint(&editor, right, PAINT_RED));
    ck_assert(editor_set_group(&editor, right, 4));
    ck_assert_int_eq(part_in(&editor, left).paint, PAINT_RED);
    ck_assert_int_eq(part_in(&editor, left).group, 4);

    ck_assert(editor_remove(&editor, left));
    ck_assert_uint_eq(editor.design.part_count, 1);
    ck_assert(editor_place(&editor, (Part){{0, 1, 0}, .type = PART_HULL}));
    ck_assert_uint_eq(editor.design.part_count, 2);
    editor_free(&editor);
}

START_TEST(a_weapon_takes_a_fire_group_and_no_other)
{
    Editor editor = editor_with_core(true);
    const Cell gun = {1, 0, 0};
    const Cell turret = {0, 1, 0};
    ck_assert(editor_place(&editor, (Part){gun, .type = PART_GUN}));
    ck_assert(editor_place(&editor, (Part){turret, .type = PART_POINT_DEFENCE}));
    ck_assert(editor_set_group(&editor, gun, 2));
    ck_assert_int_eq(part_in(&editor, (Cell){-1, 0, 0}).group, 2);
    ck_assert(!editor_set_group(&editor, gun, 3));
    ck_assert(!editor_set_group(&editor, turret, 1));
    ck_assert(editor_set_group(&editor, gun, 0));
    ck_assert_int_eq(part_in(&editor, gun).group, 0);
    editor_free(&editor);
}

START_TEST(point_defence_faces_away_from_the_ship)
{
    Editor editor = editor_with_core(false);
    const Brush brush = {.type = PART_POINT_DEFENCE};
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const Part part = brush_part(&brush, &editor.design, (Touch){.face = face});
        ck_assert_int_eq(orientation_forward(part.orientation), face);
    }
    editor_free(&editor);
}

START_TEST(the_core_moves_but_never_goes_or_doubles)
{
    Editor editor = editor_with_core(true);
    ck_assert(!editor_remove(&editor, (Cell){0, 0, 0}));
    ck_assert(!editor_set_group(&editor, (Cell){0, 0, 0}, 1));
    ck_assert(editor_place(&editor, (Part){{1, 0, 0}, .type = PART_CORE}));
    ck_assert_uint_eq(editor.design.part_count, 1);
    ck_assert_int_eq(part_in(&editor, (Cell){1, 0, 0}).type, PART_CORE);
    editor_free(&editor);
}

START_TEST(the_ghost_knows_why_a_part_does_not_fit)
{
    Editor editor = editor_with_core(false);
    ck_assert(editor_place(&editor, (Part){{0, 0, -1}, .type = PART_WEDGE}));
    ck_assert_int_eq(editor_fit(&editor, (Part){{1, 0, -1}, .type = PART_HULL}), FIT_GOOD);
    ck_assert_int_eq(editor_fit(&editor, (Part){{0, 1, -1}, .type = PART_HULL}), FIT_LOOSE);
    ck_assert_int_eq(editor_fit(&editor, (Part){{0, 0, -1}, .type = PART_HULL}), FIT_OCCUPIED);
    ck_assert_int_eq(editor_fit(&editor, (Part){{0, 0, CELL_LIMIT + 1}, .type = PART_HULL}),
                     FIT_OFF_GRID);
    editor_free(&editor);
}

START_TEST(a_design_fills_to_its_limit_and_the_history_keeps_the_latest_steps)
{
    Editor editor = editor_with_core(true);
    int16_t z = 0;
    while (editor_place(&editor, (Part){{1, 0, z}, .type = PART_HULL})) {
        z++;
    }
    ck_assert_uint_eq(editor.design.part_count, DESIGN_MAX_PARTS);
    ck_assert_int_eq(editor_fit(&editor, (Part){{0, 1, 0}, .type = PART_HULL}), FIT_TOO_MANY);

    int undone = 0;
    while (editor_undo(&editor)) {
        undone++;
    }
    ck_assert_int_eq(undone, EDITOR_UNDO_DEPTH);
    ck_assert_uint_eq(editor.design.part_count, 1 + 2 * (z - EDITOR_UNDO_DEPTH));
    editor_free(&editor);
}

static bool edit_at_random(Editor *editor, Random *random)
{
    Touch touch = {.part = (uint16_t)random_below(random, editor->design.part_count)};
    touch.face = (Direction)random_below(random, DIRECTION_COUNT);
    Brush brush = {.turned = true};
    brush.tool = random_below(random, 2) == 0 ? TOOL_BUILD : (Tool)random_below(random, TOOL_COUNT);
    brush.type = (PartType)random_below(random, PART_TYPE_COUNT);
    brush.paint = (Paint)random_below(random, PAINT_COUNT);
    brush.group = (uint8_t)random_below(random, THRUSTER_GROUP_COUNT + 1);
    brush.orientation = (Orientation)random_below(random, ORIENTATION_COUNT);
    editor->mirror = random_below(random, 2) == 0;
    return random_below(random, 5) == 0 ? editor_remove(editor, editor->design.parts[touch.part].at)
                                        : brush_apply(&brush, editor, touch);
}

START_TEST(any_edits_stay_well_formed_and_undo_and_redo_retrace_them)
{
    Editor editor = editor_with_core(false);
    DesignStack seen = {0};
    Random random = {1};
    LIST_APPEND(seen, editor.design);
    while (seen.count < 300) {
        if (edit_at_random(&editor, &random)) {
            LIST_APPEND(seen, editor.design);
        }
        Error error;
        ck_assert_msg(design_check(&editor.design, &error), "%s", error.message);
    }
    for (uint32_t i = seen.count - 1; i > 0; i--) {
        ck_assert(editor_undo(&editor) && design_same_parts(&editor.design, &seen.items[i - 1]));
    }
    ck_assert(!editor_undo(&editor));
    for (uint32_t i = 1; i < seen.count; i++) {
        ck_assert(editor_redo(&editor) && design_same_parts(&editor.design, &seen.items[i]));
    }

    ck_assert(editor_undo(&editor) && editor_place(&editor, (Part){{0, 99, 0}, .type = PART_HULL}));
    ck_assert(!editor_redo(&editor));
    free(seen.items);
    editor_free(&editor);
}

static Cell cell_holding(Vec3 point)
{
    return (Cell){(int16_t)scalar_round(point.x / CELL_SIZE),
                  (int16_t)scalar_round(point.y / CELL_SIZE),
                  (int16_t)scalar_round(point.z / CELL_SIZE)};
}

START_TEST(a_ray_touches_the_first_part_that_marching_along_it_meets)
{
    Editor editor = editor_with_core(false);
    const Design *design = &editor.design;
    Random random = {2};
    while (design->part_count < 40) {
        edit_at_random(&editor, &random);
    }
    int touches = 0;
    for (int i = 0; i < 300; i++) {
        const Vec3 origin = vec3_scale(random_direction(&random), 40);
        const Vec3 ray = vec3_normalize_or(vec3_sub(random_in_ball(&random, 10), origin), VEC3_UP);
        const Touch touch = design_touch(design, origin, ray);
        const double clear = touch.part != NO_PART ? vec3_distance(touch.point, origin) : 80;
        bool blocked = false;
        for (int step = 1; step * 0.05 < clear - 1e-6; step++) {
            blocked |=
                design_part_at(design, cell_holding(vec3_add_scaled(origin, ray, step * 0.05))) !=
                NO_PART;
        }
        ck_assert(!blocked);
        if (touch.part != NO_PART) {
            const Cell at = design->parts[touch.part].at;
            ck_assert(cell_equal(cell_holding(vec3_add_scaled(touch.point, ray, 1e-7)), at));
            ck_assert(cell_equal(cell_holding(vec3_add_scaled(touch.point, ray, -1e-7)),
                                 cell_neighbour(at, touch.face)));
            touches++;
        }
    }
    ck_assert(touches > 50 && touches < 280);
    ck_assert_uint_eq(design_touch(design, vec3(0, 99, 40), VEC3_FORWARD).part, NO_PART);
    editor_free(&editor);
}

START_TEST(parts_suit_their_face_until_they_are_turned)
{
    Editor editor = editor_with_core(false);
    Brush brush = {0};
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const Touch touch = {0, .face = face};
        brush_choose_type(&brush, PART_WEDGE);
        ck_assert_int_eq(editor_fit(&editor, brush_part(&brush, &editor.design, touch)), FIT_GOOD);
        brush_choose_type(&brush, PART_THRUSTER);
        const Orientation suited = brush_part(&brush, &editor.design, touch).orientation;
        ck_assert_int_eq(orientation_forward(suited), direction_opposite(face));
        brush_turn_to(&brush, 17);
        ck_assert_int_eq(brush_part(&brush, &editor.design, touch).orientation, 17);
    }
    editor_free(&editor);
}

TEST_MAIN(mirror_mode_places_paints_groups_and_removes_twins,
          a_weapon_takes_a_fire_group_and_no_other, point_defence_faces_away_from_the_ship,
          the_core_moves_but_never_goes_or_doubles, the_ghost_knows_why_a_part_does_not_fit,
          a_design_fills_to_its_limit_and_the_history_keeps_the_latest_steps,
          any_edits_stay_well_formed_and_undo_and_redo_retrace_them,
          a_ray_touches_the_first_part_that_marching_along_it_meets,
          parts_suit_their_face_until_they_are_turned)
