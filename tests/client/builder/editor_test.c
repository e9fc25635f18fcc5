#include "client/builder/brush.h"
#include "client/builder/clip.h"
#include "shared/math/random.h"
#include "tests/client/builder/editing.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#define X_MIRROR ((Mirrors){.on = {true, false, false}})

static Editor editor_with_core(void)
{
    Editor editor = {0};
    editor_reset(&editor, &(Design){"Test", 1, {{.type = PART_CORE}}});
    return editor;
}

static Part part_in(const Editor *editor, Cell at)
{
    const uint16_t index = design_part_at(&editor->design, at);
    ck_assert_uint_ne(index, NO_PART);
    return editor->design.parts[index];
}

static Drag drag_between(Cell from, Cell to, Direction face)
{
    return (Drag){DRAG_BOX, face, from, .to = to};
}

static void plan(const Editor *editor, Brush brush, Drag drag, Edit *edit)
{
    const PartSet all = selection_of_all(&editor->design);
    const PartSet targets = selection_in_box(&all, &editor->design, drag_box(&drag));
    editor_begin_edit(editor, edit);
    if (brush.tool == TOOL_BUILD) {
        brush_plan_building(&brush, &drag, edit);
    } else {
        brush_plan_rework(&brush, &drag, &targets, edit);
    }
}

static bool stroke(Editor *editor, Brush brush, Drag drag)
{
    Edit edit;
    plan(editor, brush, drag, &edit);
    return editor_commit(editor, &edit);
}

static bool click(Editor *editor, Brush brush, Cell at, Direction face)
{
    return stroke(editor, brush, drag_between(at, at, face));
}

static Cell any_cell(Random *random, int reach)
{
    Cell cell = {0};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        cell = cell_with(cell, axis, (int)random_below(random, 2 * (uint32_t)reach + 1) - reach);
    }
    return cell;
}

static Mirrors any_mirrors(Random *random)
{
    Mirrors mirrors;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        mirrors.on[axis] = random_below(random, 2) == 0;
        mirrors.half_cells[axis] = (int)random_below(random, 7) - 3;
    }
    return mirrors;
}

START_TEST(a_mirror_places_paints_groups_replaces_and_removes_twins)
{
    Editor editor = editor_with_core();
    const Cell right = {1, 0, 0};
    const Cell left = {-1, 0, 0};
    ck_assert(click(&editor, (Brush){.mirrors = X_MIRROR, .type = PART_THRUSTER}, right, PLUS_X));
    ck_assert(click(&editor, (Brush){TOOL_PAINT, .mirrors = X_MIRROR, .paint = PAINT_RED}, right,
                    PLUS_X));
    ck_assert(click(&editor, (Brush){TOOL_GROUP, .mirrors = X_MIRROR, .group = 4}, right, PLUS_X));
    ck_assert(click(&editor,
                    (Brush){TOOL_REPLACE, .mirrors = X_MIRROR, .type = PART_LARGE_THRUSTER}, right,
                    PLUS_Y));
    const Part twin = part_in(&editor, left);
    ck_assert(twin.type == PART_LARGE_THRUSTER && twin.paint == PAINT_RED && twin.group == 4);
    ck_assert_int_eq(orientation_forward(twin.orientation), PLUS_X);

    ck_assert(click(&editor, (Brush){TOOL_REPLACE, .type = PART_GUN}, right, PLUS_Y));
    ck_assert(part_in(&editor, right).group == 0 && part_in(&editor, right).orientation == 0);
    ck_assert(click(&editor, (Brush){TOOL_REMOVE, .mirrors = X_MIRROR}, left, PLUS_Y));
    ck_assert_uint_eq(editor.design.part_count, 1);
    editor_free(&editor);
}

START_TEST(a_weapon_takes_a_fire_group_and_no_other)
{
    Editor editor = editor_with_core();
    const Cell gun = {1, 0, 0};
    const Cell turret = {0, 1, 0};
    ck_assert(editor_place(&editor, (Part){gun, .type = PART_GUN}));
    ck_assert(editor_place(&editor, (Part){turret, .type = PART_POINT_DEFENCE}));
    ck_assert(click(&editor, (Brush){TOOL_GROUP, .group = 2}, gun, PLUS_X));
    ck_assert(!click(&editor, (Brush){TOOL_GROUP, .group = 3}, gun, PLUS_X));
    ck_assert(!click(&editor, (Brush){TOOL_GROUP, .group = 1}, turret, PLUS_X));
    ck_assert(click(&editor, (Brush){TOOL_GROUP, .group = 0}, gun, PLUS_X));
    ck_assert_int_eq(part_in(&editor, gun).group, 0);
    editor_free(&editor);
}

START_TEST(the_core_moves_but_never_goes_or_doubles)
{
    Editor editor = editor_with_core();
    const Cell middle = {0, 0, 0};
    const Cell right = {1, 0, 0};
    ck_assert(!click(&editor, (Brush){.tool = TOOL_REMOVE}, middle, PLUS_X));
    ck_assert(!click(&editor, (Brush){TOOL_REPLACE, .type = PART_HULL}, middle, PLUS_X));
    ck_assert(stroke(&editor, (Brush){.mirrors = X_MIRROR, .type = PART_CORE},
                     drag_between(right, (Cell){4, 4, 4}, PLUS_X)));
    ck_assert_uint_eq(editor.design.part_count, 1);
    ck_assert_int_eq(part_in(&editor, right).type, PART_CORE);

    ck_assert(editor_place(&editor, (Part){middle, .type = PART_TANK}));
    ck_assert(click(&editor, (Brush){TOOL_REPLACE, .type = PART_CORE}, middle, PLUS_Y));
    ck_assert(part_in(&editor, middle).type == PART_CORE &&
              part_in(&editor, right).type == PART_TANK);
    editor_free(&editor);
}

START_TEST(an_edit_past_the_part_limit_or_the_edge_is_refused_whole)
{
    Editor editor = editor_with_core();
    Brush hull = {.type = PART_HULL};
    Edit edit;
    plan(&editor, hull, drag_between((Cell){0, 1, 0}, (Cell){31, 1, 31}, PLUS_Y), &edit);
    ck_assert(edit.refusal == REFUSAL_TOO_MANY && edit.misfit_count == 1);
    ck_assert(!editor_commit(&editor, &edit));

    hull.mirrors = (Mirrors){{true, false, false}, {CELL_LIMIT, 0, 0}};
    plan(&editor, hull, drag_between((Cell){-1, 1, 0}, (Cell){0, 1, 0}, PLUS_Y), &edit);
    ck_assert(edit.refusal == REFUSAL_OFF_GRID && edit.misfit_count == 1);
    ck_assert(!editor_commit(&editor, &edit) && editor.design.part_count == 1);

    ck_assert(stroke(&editor, (Brush){.type = PART_HULL},
                     drag_between((Cell){0, 0, 0}, (Cell){31, 0, 31}, PLUS_Y)));
    ck_assert_uint_eq(editor.design.part_count, DESIGN_MAX_PARTS);
    editor_free(&editor);
}

START_TEST(the_history_keeps_the_latest_steps)
{
    Editor editor = editor_with_core();
    for (int z = 1; z <= EDITOR_UNDO_DEPTH + 9; z++) {
        ck_assert(editor_place(&editor, (Part){{0, 0, (int16_t)z}, .type = PART_HULL}));
    }
    int undone = 0;
    while (editor_undo(&editor)) {
        undone++;
    }
    ck_assert_int_eq(undone, EDITOR_UNDO_DEPTH);
    ck_assert_uint_eq(editor.design.part_count, 10);
    editor_free(&editor);
}

/* Whether the box holds the cell or an image of it: with a part there, if a design is given. */
static bool in_mirrored_box(Cell cell, CellBox box, const Mirrors *mirrors, const Design *design)
{
    bool inside = false;
    for (int flips = 0; flips < 8; flips++) {
        Cell image = cell;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            if (mirrors->on[axis] && (flips >> axis & 1)) {
                image = cell_with(image, axis, mirrors->half_cells[axis] - cell_along(cell, axis));
            }
        }
        inside |= cell_box_contains(box, image) &&
                  (design == NULL || design_part_at(design, image) != NO_PART);
    }
    return inside;
}

static int type_in(const Design *design, Cell cell)
{
    const uint16_t index = design_part_at(design, cell);
    return index == NO_PART ? -1 : design->parts[index].type;
}

START_TEST(a_stroke_changes_just_the_cells_that_a_search_of_the_grid_finds_in_its_boxes)
{
    static const Tool TOOLS[] = {TOOL_BUILD, TOOL_REMOVE, TOOL_REPLACE};
    Random random = {3};
    Editor editor = {0};
    for (int trial = 0; trial < 90; trial++) {
        Design before;
        design_grow(&before, &random, 60, 5);
        editor_reset(&editor, &before);
        const Brush brush = {TOOLS[trial % 3], .mirrors = any_mirrors(&random), .type = PART_FRAME};
        const Cell from = any_cell(&random, 2);
        const Drag drag = drag_between(from, any_cell(&random, 2), PLUS_Y);
        stroke(&editor, brush, drag);
        int wrong = 0;
        for (int n = 0; n < 13 * 13 * 13; n++) {
            const Cell cell = {(int16_t)(n % 13 - 6), (int16_t)(n / 13 % 13 - 6),
                               (int16_t)(n / 169 - 6)};
            int expected = type_in(&before, cell);
            if (in_mirrored_box(cell, drag_box(&drag), &brush.mirrors,
                                brush.tool == TOOL_BUILD ? NULL : &before) &&
                expected != PART_CORE && (expected < 0) == (brush.tool == TOOL_BUILD)) {
                expected = brush.tool == TOOL_REMOVE ? -1 : PART_FRAME;
            }
            wrong += type_in(&editor.design, cell) != expected;
        }
        ck_assert_int_eq(wrong, 0);
    }
    editor_free(&editor);
}

static bool rearrange_at_random(Editor *editor, Random *random)
{
    const PartSet all = selection_of_all(&editor->design);
    const Cell at = editor->design.parts[random_below(random, editor->design.part_count)].at;
    editor->selection =
        selection_in_box(&all, &editor->design, cell_box_between(at, any_cell(random, 3)));
    Clip clip;
    clip_take(&clip, &editor->design, &editor->selection);
    clip_turn(&clip, (Direction)random_below(random, DIRECTION_COUNT));
    clip_flip(&clip, (int)random_below(random, AXIS_COUNT));
    clip_shift(&clip, (Cell){0, 0, 0},
               any_cell(random, random_below(random, 8) == 0 ? CELL_LIMIT : 4));
    Edit edit;
    editor_begin_edit(editor, &edit);
    if (random_below(random, 2) == 0) {
        clip_plan_move(&clip, &edit);
    } else {
        const Mirrors mirrors = any_mirrors(random);
        clip_replace_core(&clip);
        clip_plan_paste(&clip, &mirrors, &edit);
    }
    return editor_commit(editor, &edit);
}

static bool edit_at_random(Editor *editor, Random *random)
{
    Brush brush = {.mirrors = any_mirrors(random)};
    brush.tool = (Tool)random_below(random, TOOL_COUNT);
    if (brush.tool == TOOL_SELECT) {
        return rearrange_at_random(editor, random);
    }
    brush.type = (PartType)random_below(random, PART_TYPE_COUNT);
    brush.paint = (Paint)random_below(random, PAINT_COUNT);
    brush.group = (uint8_t)random_below(random, THRUSTER_GROUP_COUNT + 1);
    Touch touch = {.part = (uint16_t)random_below(random, editor->design.part_count)};
    touch.face = (Direction)random_below(random, DIRECTION_COUNT);
    Drag drag = brush_begin_drag(&brush, &editor->design, touch);
    for (int step = 0; step < 3; step++) {
        drag.to = cell_neighbour(drag.to, (Direction)random_below(random, DIRECTION_COUNT));
    }
    return stroke(editor, brush, drag);
}

START_TEST(any_edits_stay_well_formed_and_undo_and_redo_retrace_them)
{
    Editor editor = editor_with_core();
    LIST_OF(Design) seen = {0};
    Random random = {1};
    LIST_APPEND(seen, editor.design);
    while (seen.count < 400) {
        if (edit_at_random(&editor, &random)) {
            LIST_APPEND(seen, editor.design);
        }
        Error error;
        ck_assert_msg(design_check(&editor.design, &error), "%s", error.message);
        ck_assert(design_same_parts(&editor.design, &seen.items[seen.count - 1]));
    }
    for (uint32_t i = seen.count - 1; i > 0; i--) {
        ck_assert(editor_undo(&editor) && design_same_parts(&editor.design, &seen.items[i - 1]));
    }
    ck_assert(!editor_undo(&editor));
    for (uint32_t i = 1; i < seen.count; i++) {
        ck_assert(editor_redo(&editor) && design_same_parts(&editor.design, &seen.items[i]));
    }

    ck_assert(editor_undo(&editor) && editor_replace_parts(&editor, &seen.items[0]));
    ck_assert(!editor_redo(&editor));
    free(seen.items);
    editor_free(&editor);
}

static Clip any_clip(Random *random)
{
    Design design;
    design_grow(&design, random, 3 + (int)random_below(random, 30), 1);
    const PartSet all = selection_of_all(&design);
    Clip clip;
    clip_take(&clip, &design, &all);
    for (uint16_t i = 0; i < clip.count; i++) {
        clip.parts[i].type = (uint8_t)random_below(random, PART_TYPE_COUNT);
        clip.parts[i].orientation = (Orientation)random_below(random, ORIENTATION_COUNT);
    }
    clip_shift(&clip, (Cell){0, 0, 0}, any_cell(random, 9));
    return clip;
}

static bool same_clip(const Clip *a, const Clip *b)
{
    return memcmp(a->parts, b->parts, a->count * sizeof(Part)) == 0;
}

START_TEST(a_turn_is_the_quaternions_and_four_turns_or_two_flips_change_nothing)
{
    Random random = {4};
    for (int trial = 0; trial < 120; trial++) {
        const Direction axis = (Direction)(trial % DIRECTION_COUNT);
        const Quat turn = quat_from_axis_angle(direction_vector(axis), PI / 2);
        const Clip before = any_clip(&random);
        Clip clip = before;
        clip_turn(&clip, axis);
        for (uint16_t i = 0; i < clip.count; i++) {
            const Vec3 arm =
                vec3_sub(cell_centre(before.parts[i].at), cell_centre(before.parts[0].at));
            assert_vec3_near(vec3_sub(cell_centre(clip.parts[i].at), cell_centre(clip.parts[0].at)),
                             quat_rotate(turn, arm), 1e-9);
            const Vec3 skew = {1, 2, 3};
            assert_vec3_near(
                mat3_apply(orientation_matrix(clip.parts[i].orientation), skew),
                quat_rotate(turn,
                            mat3_apply(orientation_matrix(before.parts[i].orientation), skew)),
                1e-9);
        }
        for (int more = 0; more < 3; more++) {
            clip_turn(&clip, axis);
        }
        ck_assert(same_clip(&clip, &before));
        clip_flip(&clip, (int)axis / 2);
        ck_assert(!same_clip(&clip, &before));
        clip_flip(&clip, (int)axis / 2);
        ck_assert(same_clip(&clip, &before));
    }
}

/* A point on the solid side of a slope, which its shape is symmetric about. */
static Vec3 solid_point(Part part)
{
    const Vec3 own = {part.type == PART_WEDGE ? 0 : -0.5, -0.5, 0.5};
    return vec3_add(cell_centre(part.at), mat3_apply(orientation_matrix(part.orientation), own));
}

START_TEST(a_slope_is_mirrored_to_its_true_image_on_a_cell_or_between_two)
{
    static const PartType SLOPES[] = {PART_WEDGE, PART_CORNER, PART_INNER_CORNER};
    for (int n = 0; n < 3 * ORIENTATION_COUNT * AXIS_COUNT * 2; n++) {
        const Part part = {
            {3, -4, 5}, (uint8_t)SLOPES[n % 3], .orientation = (Orientation)(n / 18)};
        const int axis = n / 3 % 3;
        const int half_cells = 2 + n / 9 % 2;
        const Vec3 point = solid_point(part);
        const double beyond = vec3_component(point, axis) - half_cells * CELL_SIZE / 2;
        assert_vec3_near(solid_point(part_reflected(part, axis, half_cells)),
                         vec3_sub(point, vec3_along(axis, 2 * beyond)), 1e-9);
    }
}

START_TEST(parts_suit_their_face_until_they_are_turned)
{
    const Design core = {"Test", 1, {{.type = PART_CORE}}};
    Brush brush = {0};
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const Drag drag = brush_begin_drag(&brush, &core, (Touch){0, .face = face});
        brush_choose_type(&brush, PART_WEDGE);
        ck_assert(
            faces_have(part_joining_faces(brush_part(&brush, &core, &drag), &STANDARD_CATALOGUE),
                       direction_opposite(face)));
        brush_choose_type(&brush, PART_CORNER);
        ck_assert(
            faces_have(part_joining_faces(brush_part(&brush, &core, &drag), &STANDARD_CATALOGUE),
                       direction_opposite(face)));
        brush_choose_type(&brush, PART_POINT_DEFENCE);
        ck_assert_int_eq(orientation_forward(brush_part(&brush, &core, &drag).orientation), face);
        brush_choose_type(&brush, PART_THRUSTER);
        ck_assert_int_eq(orientation_forward(brush_part(&brush, &core, &drag).orientation),
                         direction_opposite(face));
        brush_turn_to(&brush, 17);
        ck_assert_int_eq(brush_part(&brush, &core, &drag).orientation, 17);
    }
}

START_TEST(slopes_that_replace_an_edge_or_a_corner_of_a_block_bevel_it)
{
    Editor editor = editor_with_core();
    stroke(&editor, (Brush){.type = PART_HULL},
           drag_between((Cell){-1, -1, -1}, (Cell){1, 1, 1}, PLUS_Y));
    stroke(&editor, (Brush){TOOL_REPLACE, .type = PART_WEDGE},
           drag_between((Cell){1, 1, -1}, (Cell){1, 1, 1}, PLUS_Y));
    click(&editor, (Brush){TOOL_REPLACE, .type = PART_CORNER}, (Cell){-1, -1, 1}, PLUS_Z);
    for (int16_t z = -1; z <= 1; z++) {
        assert_vec3_near(solid_point(part_in(&editor, (Cell){1, 1, z})), vec3(1.5, 1.5, 2.0 * z),
                         1e-9);
    }
    assert_vec3_near(solid_point(part_in(&editor, (Cell){-1, -1, 1})), vec3(-1.5, -1.5, 1.5), 1e-9);
    editor_free(&editor);
}

START_TEST(selecting_by_connection_follows_joints_and_not_mere_touching)
{
    Editor editor = editor_with_core();
    editor_place(&editor, (Part){{0, 0, -1}, .type = PART_WEDGE});
    editor_place(&editor, (Part){{0, 1, -1}, .type = PART_HULL}); /* on its slope */
    editor_place(&editor, (Part){{0, 2, -1}, .type = PART_HULL});
    const PartSet all = selection_of_all(&editor.design);
    PartSet loose = selection_joined_to(&all, &editor.design, 3);
    ck_assert(selection_count(&loose) == 2 && loose.has[2]);
    selection_combine(&loose, COMBINE_SUBTRACT, &all);
    ck_assert_uint_eq(selection_count(&loose), 0);
    editor_free(&editor);
}

TEST_MAIN(a_mirror_places_paints_groups_replaces_and_removes_twins,
          a_weapon_takes_a_fire_group_and_no_other, the_core_moves_but_never_goes_or_doubles,
          an_edit_past_the_part_limit_or_the_edge_is_refused_whole,
          the_history_keeps_the_latest_steps,
          a_stroke_changes_just_the_cells_that_a_search_of_the_grid_finds_in_its_boxes,
          any_edits_stay_well_formed_and_undo_and_redo_retrace_them,
          a_turn_is_the_quaternions_and_four_turns_or_two_flips_change_nothing,
          a_slope_is_mirrored_to_its_true_image_on_a_cell_or_between_two,
          parts_suit_their_face_until_they_are_turned,
          slopes_that_replace_an_edge_or_a_corner_of_a_block_bevel_it,
          selecting_by_connection_follows_joints_and_not_mere_touching)
