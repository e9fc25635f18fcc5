/* Whatever a ship has lost, the assist does it no harm. */
#include "shared/game/craft.h"
#include "shared/game/steering.h"
#include "shared/ship/awkward.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define START_SPEED 50.0 /* m/s */

typedef struct {
    double top_speed;
    double speed, spin; /* at the end */
    double tumble;      /* rad/s: its angular momentum at the end over its mean inertia */
    double late_burn;   /* m/s worth of thrust, in the last ten seconds */
} Outcome;

static Outcome fly(World *world, const PilotInput *input, int seconds)
{
    const Bodies *bodies = &world->physics.bodies;
    const BodyId ship = world_ship_body(world, 0);
    const Airframe *airframe = &world->crafts[0].airframe;
    Outcome outcome = {0};
    for (int left = seconds * TICKS_PER_SECOND; left > 0; left--) {
        const double fuel = airframe_fuel(airframe);
        world_step(world, &(TickInputs){.pilots = input});
        outcome.speed = vec3_length(bodies->velocity[ship]);
        outcome.top_speed = fmax(outcome.top_speed, outcome.speed);
        if (left <= 10 * TICKS_PER_SECOND) {
            outcome.late_burn += (fuel - airframe_fuel(airframe)) *
                                 STANDARD_CATALOGUE.exhaust_speed / bodies->mass[ship];
        }
    }
    outcome.spin = vec3_length(bodies->spin[ship]);
    outcome.tumble = 3 * vec3_length(body_hull(bodies, ship)->angular_momentum) /
                     mat3_trace(airframe->mass.inertia);
    return outcome;
}

/* In empty space, facing any way. */
static World *launch(const Design *design, Random *random)
{
    WorldDef def = {.rules = rules_standard(), .seat_count = 1};
    def.rules.match = false;
    World *world = world_create(&def);
    Blueprint *blueprint = blueprint_create(design, &STANDARD_CATALOGUE);
    craft_launch_ship(
        world, 0, blueprint,
        (Motion){.velocity.x = START_SPEED, .orientation = random_orientation(random)});
    blueprint_release(blueprint);
    return world;
}

static void lose(World *world, uint32_t part)
{
    Airframe *airframe = &world->crafts[0].airframe;
    if (part != airframe->blueprint->core) {
        airframe->health.items[part] = 0;
        craft_break_up(world, world_ship_body(world, 0));
    }
}

static void set_spin(World *world, Vec3 spin)
{
    const Motion motion = {.velocity.x = START_SPEED,
                           .orientation = world->physics.bodies.orientation[0],
                           .spin = spin};
    physics_place_hull(&world->physics, 0, motion, &world->crafts[0].airframe);
}

START_TEST(a_ship_that_has_lost_a_wingtip_stops)
{
    Random random = {4};
    Design design;
    stock_design(STOCK_INTERCEPTOR, &design);
    for (int trial = 0; trial < 12; trial++) {
        World *world = launch(&design, &random);
        for (uint32_t part = 0; part < design.part_count; part++) {
            if (design.parts[part].at.x * (trial % 2 == 0 ? 1 : -1) >= 2) {
                lose(world, part);
            }
        }
        const Outcome outcome = fly(world, &(PilotInput){.assist = true}, 40);
        ck_assert_double_lt(outcome.top_speed, START_SPEED + 5);
        ck_assert_double_lt(outcome.speed, 0.5);
        ck_assert_double_lt(outcome.late_burn, 0.5);
        world_destroy(world);
    }
}

START_TEST(a_stock_ship_stops_whichever_part_it_loses)
{
    Random random = {1};
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design design;
        stock_design(stock, &design);
        for (uint32_t part = 0; part < design.part_count; part++) {
            World *world = launch(&design, &random);
            lose(world, part);
            set_spin(world, random_in_ball(&random, 2));
            if (airframe_fuel(&world->crafts[0].airframe) > 0) {
                const Outcome outcome = fly(world, &(PilotInput){.assist = true}, 25);
                ck_assert_msg(outcome.speed < 1 && outcome.spin < 0.1,
                              "%s without part %u: %g m/s, %g rad/s", design.name, part,
                              outcome.speed, outcome.spin);
            }
            world_destroy(world);
        }
    }
}

static World *launch_a_wreck(Random *random, int trial)
{
    Design design;
    if (trial % 3 == 0) {
        stock_design(trial / 3 % STOCK_COUNT, &design);
    } else if (trial % 3 == 1) {
        const int thrusters = 1 + (int)random_below(random, 30);
        design_grow(&design, random, thrusters + 2 + (int)random_below(random, 40), thrusters);
    } else {
        design_awkward(&design, random, (AwkwardKind)(trial / 3 % AWKWARD_KIND_COUNT), 48, 1500);
    }
    World *world = launch(&design, random);
    for (uint32_t left = random_below(random, 14); left > 0; left--) {
        lose(world, random_below(random, design.part_count));
    }
    return world;
}

START_TEST(with_any_parts_gone_it_adds_neither_speed_nor_spin_and_stops_burning)
{
    Random random = {2};
    int still_burning = 0;
    for (int trial = 0; trial < 300; trial++) {
        World *world = launch_a_wreck(&random, trial);
        set_spin(world, trial % 2 == 0 ? VEC3_ZERO : random_in_ball(&random, 3));
        const Outcome start = fly(world, &(PilotInput){0}, 1);
        const Outcome end = fly(world, &(PilotInput){.assist = true}, 60);

        /* Stopping a tumble may cost a few times the speed of the rim. */
        const double price = 3 * start.spin * world->crafts[0].airframe.radius;
        ck_assert_msg(end.speed < START_SPEED + 1 + price &&
                          end.top_speed < 1.4 * START_SPEED + price,
                      "trial %d: %g m/s, and %g at most", trial, end.speed, end.top_speed);
        ck_assert_msg(end.tumble < start.tumble + 0.25, "trial %d: from %g to %g rad/s", trial,
                      start.tumble, end.tumble);
        still_burning += end.late_burn >= 10 + price;
        world_destroy(world);
    }
    ck_assert_int_le(still_burning, 3); /* a few brake very slowly, or hunt about their rest */
}

START_TEST(held_keys_do_not_run_a_wreck_far_past_the_speed_limit)
{
    Random random = {3};
    for (int trial = 0; trial < 90; trial++) {
        World *world = launch_a_wreck(&random, trial);
        PilotInput input = {.assist = true};
        input_set_wishes(&input, random_direction(&random), VEC3_ZERO);
        input_set_aim(&input, trial % 2 == 0 ? random_direction(&random) : VEC3_ZERO);
        const Outcome end = fly(world, &input, 40);
        ck_assert_msg(end.top_speed < 250 && end.spin < 3, "trial %d: %g m/s, %g rad/s", trial,
                      end.top_speed, end.spin);
        world_destroy(world);
    }
}

START_TEST(a_wavering_aim_does_not_run_a_wreck_far_past_the_speed_limit)
{
    Random random = {6};
    for (int trial = 0; trial < 40; trial++) {
        World *world = launch_a_wreck(&random, 3 * trial);
        PilotInput input = {.assist = true};
        input_set_wishes(&input, VEC3_FORWARD, VEC3_ZERO);
        double top_speed = 0;
        for (int second = 0; second < 120; second++) {
            input_set_aim(&input, vec3_add(VEC3_FORWARD, random_in_ball(&random, 0.3)));
            top_speed = fmax(top_speed, fly(world, &input, 1).top_speed);
        }
        ck_assert_msg(top_speed < 250, "trial %d: %g m/s", trial, top_speed);
        world_destroy(world);
    }
}

START_TEST(a_ship_that_can_steer_hovers_even_if_it_must_tilt)
{
    static const char *const names[] = {"fighter", "interceptor", "gunship", "skimmer"};
    Random random = {5};
    int tilted_count = 0;
    for (size_t trial = 0; trial < 100; trial++) {
        SceneText text;
        scene_begin(&text, "'G': 1");
        scene_add(&text, "'kind': 'planet', 'mass': 8e12, 'radius': 9e3, 'position': [0, -1e6, 0]");
        scene_add(&text, "'kind': 'ship', 'design': '%s', 'input': {'assist': true}",
                  names[trial % COUNT_OF(names)]);
        Scenario scene = scene_end(&text);
        Airframe *airframe = scene_airframe(&scene, 1);
        for (int lost = 0; lost < 3; lost++) {
            lose(scene.world, random_below(&random, airframe->health.count));
        }
        if (steering_works(airframe) && airframe_fuel(airframe) > 0) {
            tilted_count += airframe_agility(airframe, PUSH_MOVE + PLUS_Y) < 8;
            const double speed = fly(scene.world, scene.inputs, 30).speed;
            ck_assert_msg(speed < 1.5, "trial %zu: %g m/s", trial, speed);
        }
        scenario_free(&scene);
    }
    ck_assert_int_gt(tilted_count, 5);
}

START_TEST(rest_is_over_one_spot_of_ground_that_spins_and_moves)
{
    SceneText text;
    scene_begin(&text, "'G': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 7.2e5, 'radius': 300, 'spin': [0.03, 0, 0]");
    scene_add(&text, "'kind': 'ship', 'design': 'skimmer', 'position': [0, 320, 0], "
                     "'velocity': [0, 0, 9.6], 'input': {'assist': true}");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 30 * TICKS_PER_SECOND);
    assert_vec3_near(scene_motion(&scene, 1).position, vec3(0, 320 * cos(0.9), 320 * sin(0.9)),
                     0.2);
    scenario_free(&scene);

    scene_begin(&text, "'G': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 7.2e5, 'radius': 300, 'velocity': [0, 0, 5]");
    scene_add(
        &text,
        "'kind': 'ship', 'design': 'fighter', 'position': [0, 330, 0], 'input': {'assist': true}");
    scene = scene_end(&text);
    scene_run(&scene, 10 * TICKS_PER_SECOND);
    assert_vec3_near(scene_motion(&scene, 1).velocity, vec3(0, 0, 5), 0.01);
    scenario_free(&scene);
}

START_TEST(a_ship_parks_on_spinning_ground)
{
    SceneText text;
    scene_begin(&text, "'G': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 7.2e5, 'radius': 300, 'spin': [0.03, 0, 0]");
    scene_add(&text, "'kind': 'ship', 'design': 'fighter', 'position': [0, 303.2, 0], "
                     "'velocity': [0, 0, 9.1]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 5 * TICKS_PER_SECOND);
    ck_assert_double_eq(fly(scene.world, &(PilotInput){.assist = true}, 10).late_burn, 0);
    scenario_free(&scene);
}

TEST_MAIN(a_ship_parks_on_spinning_ground, a_ship_that_has_lost_a_wingtip_stops,
          a_stock_ship_stops_whichever_part_it_loses,
          with_any_parts_gone_it_adds_neither_speed_nor_spin_and_stops_burning,
          held_keys_do_not_run_a_wreck_far_past_the_speed_limit,
          a_wavering_aim_does_not_run_a_wreck_far_past_the_speed_limit,
          a_ship_that_can_steer_hovers_even_if_it_must_tilt,
          rest_is_over_one_spot_of_ground_that_spins_and_moves)
