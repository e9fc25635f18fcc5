/* The cameras, on designs that nobody planned for. Every corner of every part is projected. */
#include "client/flight/framing.h"
#include "client/render/canopy.h"
#include "client/render/craft.h"
#include "client/view/chase_camera.h"
#include "shared/physics/sweep.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#define SIZE ((Vec2){1280, 720})

/* Cells across, up and along: a lone core, rods, towers, walls, a raft and a block. */
static const int BOXES[][3] = {{1, 1, 1},    {1, 1, 12},  {1, 1, 1024}, {1, 12, 1},  {1, 1024, 1},
                               {1024, 1, 1}, {32, 32, 1}, {1, 32, 32},  {32, 1, 32}, {10, 10, 10}};

enum {
    DESIGNS = COUNT_OF(BOXES) + 8
};

/* A box, with its core anywhere in it, or else a heap. */
static Airframe odd_airframe(size_t index, Random *random)
{
    Design design = {0};
    if (index >= COUNT_OF(BOXES)) {
        design_grow(&design, random, 20 + (int)random_below(random, 400), 4);
        return airframe_of(&design);
    }
    const int *box = BOXES[index];
    const int count = box[0] * box[1] * box[2];
    const int core = (int)random_below(random, (uint32_t)count);
    for (int i = 0; i < count; i++) {
        design_add(&design, i == core ? PART_CORE : PART_HULL, i % box[0] - box[0] / 2,
                   i / box[0] % box[1] - box[1] / 2, i / box[0] / box[1] - box[2] / 2, MINUS_Z);
    }
    return airframe_of(&design);
}

/* From the centre of mass. */
static Vec3 corner_of(const Airframe *airframe, uint32_t index)
{
    const Vec3 out = {index & 1 ? 1 : -1, index & 2 ? 1 : -1, index & 4 ? 1 : -1};
    return vec3_sub(vec3_add_scaled(airframe->blocks.items[index / 8].centre, out, CELL_SIZE / 2),
                    airframe->mass.centre);
}

/* Of a ship whose centre of mass is at the origin, and is turned by `attitude`. */
static Rect outline(const Airframe *airframe, Quat attitude, const Camera *camera)
{
    Rect bounds = {0};
    bool ahead = true;
    for (uint32_t i = 0; i < 8 * airframe->blocks.count; i++) {
        Vec2 at = {0, 0};
        ahead &= camera_project(camera, quat_rotate(attitude, corner_of(airframe, i)), &at);
        bounds = i == 0 ? rect_around(at, 0, 0) : rect_union(bounds, rect_around(at, 0, 0));
    }
    ck_assert(ahead);
    return bounds;
}

static Camera chase_view(const Airframe *airframe, Quat attitude, double field_of_view)
{
    Camera camera = camera_create(VEC3_ZERO, QUAT_IDENTITY, field_of_view, SIZE);
    camera.position = framing_boom(airframe, attitude, &camera);
    return camera;
}

static bool is_in_picture(Rect rect)
{
    return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= SIZE.x &&
           rect.y + rect.height <= SIZE.y;
}

START_TEST(the_chase_camera_shows_the_whole_ship_under_its_line_of_fire)
{
    Random random = {1};
    for (size_t design = 0; design < DESIGNS; design++) {
        Airframe airframe = odd_airframe(design, &random);
        for (int trial = 0; trial < 6; trial++) {
            const Quat attitude = trial < 3 ? QUAT_IDENTITY : random_orientation(&random);
            const Camera camera = chase_view(&airframe, attitude, (40 + 30 * (trial % 3)) * DEGREE);
            const Rect ship = outline(&airframe, attitude, &camera);
            Vec2 sight;
            ck_assert(camera_project(&camera, vec3(0, 0, -framing_clear_range(&airframe)), &sight));
            ck_assert_msg(is_in_picture(ship) && ship.y > sight.y + 30, "design %zu, trial %d",
                          design, trial);
            ck_assert_double_gt(scalar_max(ship.width, ship.height), 25); /* and it is no speck */
        }
        airframe_free(&airframe);
    }
}

START_TEST(no_part_is_near_the_line_of_fire_from_the_cockpit)
{
    Random random = {2};
    for (size_t design = 0; design < DESIGNS; design++) {
        Airframe airframe = odd_airframe(design, &random);
        const Vec3 eye = vec3_sub(framing_cockpit(&airframe), airframe.mass.centre);
        const Camera camera = camera_create(eye, QUAT_IDENTITY, STANDARD_FIELD_OF_VIEW, SIZE);
        Vec2 sight;
        ck_assert(camera_project(&camera, vec3(0, 0, -framing_clear_range(&airframe)), &sight));
        double nearest = INFINITY;
        double clearance = INFINITY;
        for (uint32_t i = 0; i < 8 * airframe.blocks.count; i++) {
            Vec2 at;
            if (camera_project(&camera, corner_of(&airframe, i), &at)) {
                clearance = scalar_min(clearance, vec2_length(vec2_sub(at, sight)));
            }
            nearest = scalar_min(nearest, vec3_distance(eye, corner_of(&airframe, i)));
        }
        ck_assert_msg(clearance > 40 && nearest > 1.5, "design %zu: %g, %g", design, clearance,
                      nearest);
        airframe_free(&airframe);
    }
}

START_TEST(a_landed_ship_is_seen_from_above_the_ground_wherever_the_pilot_looks)
{
    Random random = {3};
    int swung = 0;
    for (size_t design = 0; design < DESIGNS; design++) {
        Airframe airframe = odd_airframe(design, &random);
        const Camera level = chase_view(&airframe, QUAT_IDENTITY, STANDARD_FIELD_OF_VIEW);
        for (int trial = 0; trial < 40; trial++) {
            const Vec3 up = random_direction(&random);
            Planet planet = {.radius = random_between(&random, 100, 800)};
            planet.position = vec3_scale(up, -planet.radius - random_between(&random, 1, 20));
            const Scene scene = {.planets = &planet, .planet_count = 1};
            const Camera camera = framing_above_planets(&scene, level, VEC3_ZERO);
            ck_assert_double_gt(vec3_distance(camera.position, planet.position), planet.radius + 3);
            ck_assert(!sweep_spheres(vec3_negate(planet.position), camera.position, planet.radius,
                                     1, &(Overlap){0}));
            ck_assert_double_eq_tol(vec3_length(camera.position), vec3_length(level.position),
                                    1e-6);
            ck_assert(camera_sees(&camera, vec3(0, 0, -1e6), 0));
            /* The ship stays in view until the pilot looks well up into the sky. */
            ck_assert(-up.z > sin(30 * DEGREE) || up.y < 0.7 || camera_sees(&camera, VEC3_ZERO, 0));
            swung += vec3_distance(camera.position, level.position) > 0;
        }
        airframe_free(&airframe);
    }
    ck_assert_int_gt(swung, 100);
}

/* Along a ray from the eye, falling off as in glow.frag. */
static double light_along(const GlowInstance *glow, Vec3 ray)
{
    double most = 0;
    for (int step = 0; step <= 20; step++) {
        const Vec3 at = vec3_lerp(load_vec3(glow->head), load_vec3(glow->tail), step / 20.0);
        const double radius = scalar_lerp(glow->head_radius, glow->tail_radius, step / 20.0);
        const double inside = 1 - vec3_length(vec3_reject(at, ray)) / radius;
        const double fade = scalar_lerp(1, glow->tail_share, step / 20.0);
        most = scalar_max(most, glow->light[2] * inside * inside * inside * fade * fade);
    }
    return most;
}

/* The share of the picture in which flames add more than a fifth of white. */
static double glare(const Stage *stage)
{
    int lit = 0;
    for (int y = 0; y < 18; y++) {
        for (int x = 0; x < 32; x++) {
            const Vec3 ray = camera_ray(&stage->camera, vec2(40 * x + 20, 40 * y + 20));
            double light = 0;
            for (uint32_t i = 0; i < stage->glows.count; i++) {
                light += light_along(&stage->glows.items[i], ray);
            }
            lit += light > 0.2;
        }
    }
    return lit / (18.0 * 32);
}

START_TEST(braking_thrusters_and_a_hit_beside_the_cockpit_do_not_blind_it)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    double throttles[20];
    for (int i = 0; i < 20; i++) {
        design_add(&design, PART_LARGE_THRUSTER, i < 10 ? i + 1 : 9 - i, 0, 0, PLUS_Z);
        throttles[i] = 2;
    }
    Airframe airframe = airframe_of(&design);
    ck_assert_uint_eq(airframe.thrusters.count, 20);
    Stage stage = {0};
    stage_begin(
        &stage,
        camera_create(framing_cockpit(&airframe), QUAT_IDENTITY, STANDARD_FIELD_OF_VIEW, SIZE),
        QUALITY_LOW);
    stage_add_craft(
        &stage, &(CraftLook){&airframe, VEC3_ZERO, QUAT_IDENTITY, throttles, team_colour(0)}, 0);
    stage_add_spot(&stage, vec3(0, 0, -6), 5, vec3(20, 20, 20));
    ck_assert_double_gt(glare(&stage), 0.2);
    stage_add_canopy(&stage, QUAT_IDENTITY, camera_slopes(&stage.camera), team_colour(0));
    ck_assert_double_lt(glare(&stage), 0.03);
    stage_free(&stage);
    airframe_free(&airframe);
}

TEST_MAIN(the_chase_camera_shows_the_whole_ship_under_its_line_of_fire,
          no_part_is_near_the_line_of_fire_from_the_cockpit,
          a_landed_ship_is_seen_from_above_the_ground_wherever_the_pilot_looks,
          braking_thrusters_and_a_hit_beside_the_cockpit_do_not_blind_it)
