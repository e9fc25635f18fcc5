#include "client/builder/drag.h"
#include "shared/math/random.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static Cell cell_holding(Vec3 point)
{
    return (Cell){(int16_t)scalar_round(point.x / CELL_SIZE),
                  (int16_t)scalar_round(point.y / CELL_SIZE),
                  (int16_t)scalar_round(point.z / CELL_SIZE)};
}

static Sightline looking(Vec3 from, Vec3 to)
{
    return (Sightline){from, vec3_normalize_or(vec3_sub(to, from), VEC3_UP)};
}

START_TEST(a_line_of_sight_touches_the_first_shown_part_that_marching_along_it_meets)
{
    Random random = {2};
    Design design;
    design_grow(&design, &random, 40, 4);
    int touches = 0;
    for (int i = 0; i < 300; i++) {
        const Vec3 eye = vec3_scale(random_direction(&random), 40);
        const Sightline ray = looking(eye, random_in_ball(&random, 10));
        Cutaway cutaway = {i % 2 == 0, .axis = i % AXIS_COUNT};
        cutaway_face(&cutaway, eye);
        const PartSet shown = cutaway_shown(&cutaway, &design);
        const Touch touch = cutaway_touch(&cutaway, &design, &shown, ray);
        const double clear = touch.part != NO_PART ? vec3_distance(touch.point, eye) : 80;
        bool blocked = false;
        for (int step = 1; step * 0.05 < clear - 1e-6; step++) {
            const Cell cell = cell_holding(vec3_add_scaled(eye, ray.direction, step * 0.05));
            const bool cut = cutaway.sliced &&
                             cell_along(cell, cutaway.axis) * vec3_component(eye, cutaway.axis) > 0;
            blocked |= !cut && design_part_at(&design, cell) != NO_PART;
        }
        ck_assert(!blocked);
        if (touch.part != NO_PART) {
            const Cell at = design.parts[touch.part].at;
            ck_assert(!cutaway.sliced ||
                      cell_along(at, cutaway.axis) * vec3_component(eye, cutaway.axis) <= 0);
            ck_assert(
                cell_equal(cell_holding(vec3_add_scaled(touch.point, ray.direction, 1e-7)), at));
            ck_assert(cell_equal(cell_holding(vec3_add_scaled(touch.point, ray.direction, -1e-7)),
                                 cell_neighbour(at, touch.face)));
            touches++;
        }
    }
    ck_assert(touches > 40 && touches < 280);
}

START_TEST(a_drag_ends_in_the_cell_that_is_looked_at_from_anywhere)
{
    Random random = {5};
    for (int trial = 0; trial < 300; trial++) {
        const Direction face = (Direction)(trial % DIRECTION_COUNT);
        const Vec3 normal = direction_vector(face);
        const Cell from = cell_neighbour((Cell){0, 0, 0}, face);
        const Touch touch = {0, face, vec3_scale(normal, CELL_SIZE / 2)};
        const Vec3 span = cell_centre(cell_holding(random_in_ball(&random, 12)));
        const Vec3 across = vec3_reject(span, normal);
        const Vec3 eye = vec3_add_scaled(vec3_reject(vec3(60, -70, 80), normal), normal,
                                         random_between(&random, 30, 90));

        Drag box = drag_begin(DRAG_BOX, from, touch);
        drag_follow(&box, looking(eye, vec3_add(touch.point, across)));
        assert_vec3_near(cell_centre(box.to), vec3_add(cell_centre(from), across), 0);
        box.deepening = true;
        drag_follow(&box, looking(eye, vec3_add(touch.point, span)));
        assert_vec3_near(cell_centre(box.to), vec3_add(cell_centre(from), span), 0);

        const int axis = (int)random_below(&random, AXIS_COUNT);
        const Vec3 along = vec3_along(axis, vec3_component(span, axis));
        Drag line = drag_begin(DRAG_LINE, from, touch);
        drag_follow(&line, looking(eye, vec3_add(touch.point, along)));
        assert_vec3_near(cell_centre(line.to), vec3_add(cell_centre(from), along), 0);
    }
}

START_TEST(a_drag_to_the_horizon_is_bounded_and_one_past_it_stays_put)
{
    const Touch touch = {0, PLUS_Y, {2000, 1, 0}};
    Drag drag = drag_begin(DRAG_WALL, (Cell){1000, 1, 0}, touch);
    const Vec3 eye = {2000, 2, 9};
    drag_follow(&drag, looking(eye, vec3(1e9, 1, -1e9)));
    drag_follow(&drag, looking(eye, vec3(0, 50, 0)));
    ck_assert(cell_equal(drag.to, (Cell){CELL_LIMIT, 1, -DRAG_REACH}));
}

TEST_MAIN(a_line_of_sight_touches_the_first_shown_part_that_marching_along_it_meets,
          a_drag_ends_in_the_cell_that_is_looked_at_from_anywhere,
          a_drag_to_the_horizon_is_bounded_and_one_past_it_stays_put)
