/* Crowded fights, drawn at random. What each shape covers is worked out as canvas.frag does. */
#include "client/hud/see_through.h"
#include "client/hud/ship_marks.h"
#include "client/ui/announcements.h"
#include "client/ui/feed.h"
#include "client/ui/labels.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#define PIXELS ((Vec2){1280, 720})
#define LARGEST_DOT 3.1 /* pixels of radius, with its edge */

enum {
    SHIPS = 14,
    MISSILES = 5,
    SCENES = 150,
    BOX = 0, /* as in canvas.frag */
    TRIANGLE = 1,
};

typedef struct {
    Rules rules;
    ModeBriefing mode;
    Airframe airframes[3];
    SceneCraft crafts[SHIPS];
    SceneMissile missiles[MISSILES];
    Scene scene;
    Helm helm;
    Camera camera;
    Input input;
    Ui ui;
    Portraits portraits;
} Melee;

static Melee *open_melee(void)
{
    Melee *melee = memory_allocate(1, sizeof *melee);
    melee->rules = rules_standard();
    Design design;
    stock_design(STOCK_CONDOR, &design);
    melee->airframes[0] = airframe_of(&design);
    for (int i = 1; i < 3; i++) {
        design = (Design){0};
        design_grow(&design, &(Random){(uint64_t)i}, 25 * i, 2);
        melee->airframes[i] = airframe_of(&design);
    }
    input_init(&melee->input);
    canvas_init(&melee->ui.canvas);
    melee->ui.input = &melee->input;
    return melee;
}

static void close_melee(Melee *melee)
{
    for (size_t i = 0; i < COUNT_OF(melee->airframes); i++) {
        airframe_free(&melee->airframes[i]);
    }
    canvas_free(&melee->ui.canvas);
    input_free(&melee->input);
    free(melee);
}

/* Mostly close to the line of fire, where the marks crowd. */
static Vec3 any_place(Random *random)
{
    const double range = random_between(random, 250, 1500);
    const double spread = (double[]){0.02, 0.1, 0.4, 3}[random_below(random, 4)];
    return vec3_add(vec3(0, 0, -range), random_in_ball(random, spread * range));
}

static void scatter(Melee *melee, Random *random)
{
    for (SeatId seat = 0; seat < SHIPS; seat++) {
        SceneCraft *craft = &melee->crafts[seat];
        *craft = (SceneCraft){.owner = seat,
                              .team = seat % 3 == 0 ? 1 : 2,
                              .is_ship = true,
                              .airframe = &melee->airframes[seat % 3],
                              .centre = {.orientation = QUAT_IDENTITY}};
        craft->centre.velocity = vec3_scale(any_place(random), 0.02);
        if (seat > 0) {
            craft->centre.position = any_place(random);
            craft->centre.orientation = random_orientation(random);
        }
    }
    for (int i = 0; i < MISSILES; i++) {
        melee->missiles[i] = (SceneMissile){.position = any_place(random)};
    }
    melee->scene = (Scene){.rules = &melee->rules,
                           .mode = &melee->mode,
                           .crafts = melee->crafts,
                           .craft_count = SHIPS,
                           .missiles = melee->missiles,
                           .missile_count = MISSILES,
                           .own_ship = melee->crafts,
                           .combat = COMBAT_STATUS_CALM};
    melee->scene.combat.lock_target = 1 + random_below(random, 2);
    melee->scene.combat.lock_share = scalar_min(random_between(random, 0, 2), 1);
    melee->helm = helm_create();
    melee->helm.target = 1;
    melee->helm.sight = quat_from_euler(random_between(random, -0.05, 0.05), 0, 0);
    melee->camera = camera_create(vec3(0, 12, 40), melee->helm.sight,
                                  random_between(random, 25, 100) * DEGREE, PIXELS);
}

static HudView begin_frame(Melee *melee)
{
    static const Course NO_COURSE;
    static const HudMemory JUST_HIT = {.scored = {HIT_BITE, 100}};
    ui_begin(&melee->ui, PIXELS, 100);
    return (HudView){.scene = &melee->scene,
                     .camera = &melee->camera,
                     .helm = &melee->helm,
                     .memory = &JUST_HIT,
                     .course = &NO_COURSE};
}

static bool covers(const CanvasShape *shape, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, vec2(shape->centre[0], shape->centre[1]));
    const Vec2 local = {offset.x * shape->axis[0] + offset.y * shape->axis[1],
                        offset.y * shape->axis[0] - offset.x * shape->axis[1]};
    const Vec2 half = {shape->half_size[0], shape->half_size[1]};
    if (shape->kind == TRIANGLE) {
        return local.x > -half.x && fabs(local.y) < (half.x - local.x) * half.y / (2 * half.x);
    }
    const Vec2 beyond = {fabs(local.x) - half.x + shape->corner_radius,
                         fabs(local.y) - half.y + shape->corner_radius};
    const double distance = vec2_length(vec2(scalar_max(beyond.x, 0), scalar_max(beyond.y, 0))) +
                            scalar_min(scalar_max(beyond.x, beyond.y), 0) - shape->corner_radius;
    return distance < 0 && (shape->stroke == 0 || distance > -shape->stroke);
}

static bool is_dot(const CanvasShape *shape)
{
    return shape->kind == BOX &&
           scalar_max(shape->half_size[0], shape->half_size[1]) <= LARGEST_DOT;
}

static bool is_plate(const CanvasShape *shape)
{
    return shape->kind == BOX && shape->stroke == 0 && shape->half_size[1] > 8 &&
           shape->corner_radius == 4;
}

/* Letters are left out, since each lies on a plate. */
static int shapes_over(const Canvas *canvas, Vec2 point)
{
    int count = 0;
    for (uint32_t i = 0; i < canvas->shapes.count; i++) {
        const CanvasShape *shape = &canvas->shapes.items[i];
        count += shape->kind <= TRIANGLE && !is_dot(shape) && covers(shape, point);
    }
    return count;
}

/* Returns false for a ship that is out of view, or so near that the sights are drawn on it. */
static bool count_over_ship(const Melee *melee, const SceneCraft *ship, int *count)
{
    const Airframe *airframe = ship->airframe;
    const Vec3 centre = ship->centre.position;
    if (!camera_sees(&melee->camera, centre, -3 * airframe->radius) ||
        camera_apparent_size(&melee->camera, centre, 3 * airframe->radius) > LARGEST_SHELTERED) {
        return false;
    }
    for (uint32_t i = 0; i < 8 * airframe->blocks.count; i++) {
        const Vec3 out = {i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1};
        const Vec3 corner =
            vec3_add_scaled(airframe->blocks.items[i / 8].centre, out, CELL_SIZE / 2);
        Vec2 at = {0, 0};
        camera_project(
            &melee->camera,
            motion_at_offset(ship->centre, vec3_sub(corner, airframe->mass.centre)).position, &at);
        *count += shapes_over(&melee->ui.canvas, at);
    }
    return true;
}

START_TEST(nothing_but_a_dot_covers_the_target)
{
    Melee *melee = open_melee();
    Random random = {1};
    int tried = 0;
    for (int scene = 0; scene < SCENES; scene++) {
        scatter(melee, &random);
        const HudView view = begin_frame(melee);
        hud_draw_markers(&melee->ui, &view);
        if (see_through_share(&view, &melee->crafts[1]) > 0) {
            continue;
        }
        int covered = 0;
        tried += count_over_ship(melee, &melee->crafts[1], &covered);
        ck_assert_msg(covered == 0, "scene %d", scene);
    }
    ck_assert_int_gt(tried, SCENES / 2);
    close_melee(melee);
}

static int most_over_plate(const Canvas *canvas, const CanvasShape *plate)
{
    int most = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -6; x <= 6; x++) {
            const Vec2 point = {plate->centre[0] + x * (plate->half_size[0] - 2.0) / 6,
                                plate->centre[1] + y * (plate->half_size[1] - 2.0)};
            const int count = shapes_over(canvas, point);
            most = count > most ? count : most;
        }
    }
    return most;
}

START_TEST(no_label_lies_on_another_or_on_a_mark)
{
    Melee *melee = open_melee();
    const Canvas *canvas = &melee->ui.canvas;
    Random random = {2};
    int labels = 0;
    for (int scene = 0; scene < SCENES; scene++) {
        scatter(melee, &random);
        const HudView view = begin_frame(melee);
        hud_draw_markers(&melee->ui, &view);
        for (const CanvasShape *shape = canvas->shapes.items;
             shape < canvas->shapes.items + canvas->shapes.count; shape++) {
            labels += is_plate(shape);
            ck_assert_msg(!is_plate(shape) || most_over_plate(canvas, shape) == 1, "scene %d",
                          scene);
        }
    }
    ck_assert_int_gt(labels, 4 * SCENES);
    close_melee(melee);
}

START_TEST(no_ships_mark_lies_on_another)
{
    Melee *melee = open_melee();
    Random random = {3};
    int yielded = 0;
    for (int scene = 0; scene < SCENES; scene++) {
        scatter(melee, &random);
        const HudView view = begin_frame(melee);
        ShipMarks marks;
        ship_marks_draw(&marks, &melee->ui, &view, 0);
        Footprints rooms = {.count = 0};
        for (const ShipMark *mark = marks.items; mark < marks.items + marks.count; mark++) {
            yielded += mark->in_view && !mark->marked;
            if (mark->marked) {
                ck_assert(footprints_spare(&rooms, mark->room));
                footprints_add(&rooms, mark->room);
            }
        }
    }
    ck_assert_int_gt(yielded, 0);
    close_melee(melee);
}

/* The count of shapes and of triangles, as one figure, in the mark of a lone ship. */
static uint32_t shape_of_mark(Melee *melee, Team team, SeatId target)
{
    scatter(melee, &(Random){4});
    melee->scene.craft_count = 2;
    melee->crafts[1].centre.position = vec3(0, 0, -500);
    melee->crafts[1].team = team;
    melee->helm.target = target;
    const HudView view = begin_frame(melee);
    ShipMarks marks;
    ship_marks_draw(&marks, &melee->ui, &view, 0);
    uint32_t figure = 0;
    for (uint32_t i = 0; i < melee->ui.canvas.shapes.count; i++) {
        figure += melee->ui.canvas.shapes.items[i].kind == TRIANGLE ? 1000 : 1;
    }
    ck_assert_double_lt(melee->ui.canvas.shapes.items[0].tint[1], 0.1); /* its dark edge */
    return figure;
}

START_TEST(friend_foe_and_target_differ_in_shape)
{
    Melee *melee = open_melee();
    const uint32_t friendly = shape_of_mark(melee, 1, NO_SEAT);
    const uint32_t foe = shape_of_mark(melee, 2, NO_SEAT);
    const uint32_t target = shape_of_mark(melee, 2, 1);
    ck_assert(friendly != foe && foe != target && target != friendly);
    close_melee(melee);
}

START_TEST(only_a_rock_that_is_larger_than_a_ship_and_before_it_gives_cover)
{
    Melee *melee = open_melee();
    scatter(melee, &(Random){4});
    const Vec3 eye = melee->camera.position;
    const double shares_of_range[] = {0.5, 0.5, 1.5};
    const double shares_of_radius[] = {1.1, 0.9, 1.1};
    SceneAsteroid rocks[3];
    for (int i = 0; i < 3; i++) {
        SceneCraft *ship = &melee->crafts[1 + i];
        ship->centre.position = vec3(150 * (i - 1), 0, -1000 - 10 * i);
        rocks[i] = (SceneAsteroid){.motion.position =
                                       vec3_lerp(eye, ship->centre.position, shares_of_range[i]),
                                   .radius = shares_of_radius[i] * ship->airframe->radius};
    }
    melee->scene.craft_count = 4;
    melee->scene.asteroids = rocks;
    melee->scene.asteroid_count = 3;
    const HudView view = begin_frame(melee);
    ShipMarks marks;
    ship_marks_draw(&marks, &melee->ui, &view, 0);
    ck_assert_uint_eq(marks.count, 3);
    for (const ShipMark *mark = marks.items; mark < marks.items + 3; mark++) {
        ck_assert(mark->marked && mark->in_cover == (mark->ship->owner == 1));
    }
    close_melee(melee);
}

START_TEST(the_inset_shows_the_whole_target_from_the_pilots_side_with_its_damage)
{
    Melee *melee = open_melee();
    const CloseUp *close_up = &melee->portraits.close_up;
    Random random = {5};
    melee->airframes[1].health.items[3] /= 2;
    for (int scene = 0; scene < 20; scene++) {
        scatter(melee, &random);
        const HudView view = begin_frame(melee);
        hud_draw_target(&melee->ui, &view, &melee->portraits);
        const Motion *target = &melee->crafts[1].centre;
        assert_vec3_near(
            quat_rotate(quat_mul(target->orientation, close_up->camera.orientation), VEC3_FORWARD),
            vec3_normalize_or(target->position, VEC3_ZERO), 1e-9);
        ck_assert_uint_eq(close_up->count, 25);
        for (uint32_t i = 0; i < close_up->count; i++) {
            const Prop *part = &close_up->props[i];
            ck_assert(camera_sees(&close_up->camera, part->position, -CELL_SIZE / 2));
            ck_assert((part->paint.x > 2 * part->paint.z) == (i == 3));
        }
    }
    close_melee(melee);
}

static Melee *open_duel(Vec3 enemy)
{
    Melee *melee = open_melee();
    scatter(melee, &(Random){4});
    melee->scene.craft_count = 2;
    melee->scene.missile_count = 0;
    melee->scene.combat = COMBAT_STATUS_CALM;
    melee->crafts[0].centre.velocity = melee->crafts[1].centre.velocity = VEC3_ZERO;
    melee->crafts[1].centre.position = enemy;
    melee->camera = camera_create(vec3(0, 24, 70), QUAT_IDENTITY, 60 * DEGREE, PIXELS);
    return melee;
}

START_TEST(a_target_is_drawn_through_the_pilots_hull_only_when_it_is_behind_it)
{
    for (int behind = 0; behind < 2; behind++) {
        Melee *melee = open_duel(vec3(0, behind ? -24 * 6 : 0, -70 * 6));
        const HudView view = begin_frame(melee);
        hud_draw_markers(&melee->ui, &view);
        int covered = 0;
        ck_assert(count_over_ship(melee, &melee->crafts[1], &covered));
        ck_assert_int_eq(covered > 0, behind);
        close_melee(melee);
    }
}

/* The cross is turned away, and the diamond is all that is red. */
START_TEST(the_diamond_round_a_ship_has_no_gap)
{
    Melee *melee = open_duel(vec3(0, 24, -400));
    melee->crafts[0].centre.orientation = quat_from_euler(0.3, 0, 0);
    const HudView view = begin_frame(melee);
    hud_draw_markers(&melee->ui, &view);
    const Canvas *canvas = &melee->ui.canvas;
    for (int degrees = 0; degrees < 360; degrees += 10) {
        const Vec2 way = {cos(degrees * DEGREE), sin(degrees * DEGREE)};
        bool met = false;
        for (uint32_t i = 0; i < canvas->shapes.count; i++) {
            const CanvasShape *shape = &canvas->shapes.items[i];
            for (int out = 10; out < 80 && shape->tint[1] == (float)COLOUR_DANGER.green; out++) {
                met |= covers(shape, vec2_add_scaled(vec2_scale(PIXELS, 0.5), way, out));
            }
        }
        ck_assert_msg(met, "at %d degrees", degrees);
    }
    close_melee(melee);
}

START_TEST(words_keep_off_a_card_and_each_other_and_marks_keep_off_them)
{
    static const char NAME[] = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";
    Melee *melee = open_melee();
    Ui *ui = &melee->ui;
    const Canvas *canvas = &ui->canvas;
    Random random = {6};
    for (int scene = 0; scene < 20; scene++) {
        scatter(melee, &random);
        for (int frame = 0; frame < 2; frame++) {
            const HudView view = begin_frame(melee);
            hud_draw_markers(ui, &view);
            ui_panel(ui, (Rect){330, 8, 620, 150});
            for (int line = 0; line < 3; line++) {
                ui_announce(ui, vec2(640, 140), (TextStyle){26, COLOUR_TEXT, .align = ALIGN_CENTRE},
                            "Shot down by %s", NAME);
            }
            Feed feed = {0};
            feed_post(&feed, ui, COLOUR_TEXT, "%s crashed", NAME);
            feed_draw(&feed, ui, ui_spare_column(ui, (Rect){844, 16, 420, 150}), ALIGN_RIGHT);
        }
        ck_assert_uint_eq(ui->panels.count, 5);
        for (const CanvasShape *shape = canvas->shapes.items;
             shape < canvas->shapes.items + canvas->shapes.count; shape++) {
            ck_assert_msg(!is_plate(shape) || most_over_plate(canvas, shape) == 1, "scene %d",
                          scene);
        }
    }
    close_melee(melee);
}

TEST_MAIN(a_target_is_drawn_through_the_pilots_hull_only_when_it_is_behind_it,
          the_diamond_round_a_ship_has_no_gap,
          words_keep_off_a_card_and_each_other_and_marks_keep_off_them,
          nothing_but_a_dot_covers_the_target, no_label_lies_on_another_or_on_a_mark,
          only_a_rock_that_is_larger_than_a_ship_and_before_it_gives_cover,
          no_ships_mark_lies_on_another, friend_foe_and_target_differ_in_shape,
          the_inset_shows_the_whole_target_from_the_pilots_side_with_its_damage)
