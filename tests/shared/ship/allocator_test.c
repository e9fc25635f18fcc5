#include <glpk.h>

#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

/* Newtons: torque counts as force at the radius of gyration. */
static double on_axis(const Airframe *airframe, Wrench wrench, int axis)
{
    return axis < 3
               ? vec3_component(wrench.force, axis)
               : vec3_component(wrench.torque, axis - 3) / mass_radius_of_gyration(&airframe->mass);
}

/* The strongest push with nothing on any other axis, by GLPK. */
static double best_clean_push(const Airframe *airframe, int push)
{
    glp_prob *problem = glp_create_prob();
    glp_set_obj_dir(problem, push % 2 == 0 ? GLP_MAX : GLP_MIN);
    glp_add_rows(problem, WRENCH_AXES);
    for (int axis = 0; axis < WRENCH_AXES; axis++) {
        glp_set_row_bnds(problem, axis + 1, axis == push / 2 ? GLP_FR : GLP_FX, 0, 0);
    }
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        const Thruster thruster = airframe->thrusters.items[i];
        const Wrench wrench = {
            thruster.force,
            vec3_cross(vec3_sub(thruster.position, airframe->mass.centre), thruster.force)};
        double entries[WRENCH_AXES + 1];
        for (int axis = 0; axis < WRENCH_AXES; axis++) {
            entries[axis + 1] = on_axis(airframe, wrench, axis) / 1e5;
        }
        const int column = glp_add_cols(problem, 1);
        glp_set_col_bnds(problem, column, GLP_DB, 0, 1);
        glp_set_mat_col(problem, column, WRENCH_AXES, (int[]){0, 1, 2, 3, 4, 5, 6}, entries);
        glp_set_obj_coef(problem, column, entries[push / 2 + 1]);
    }
    glp_term_out(GLP_OFF);
    ck_assert_int_eq(glp_simplex(problem, NULL), 0);
    const double best = fabs(glp_get_obj_val(problem)) * 1e5;
    glp_delete_prob(problem);
    glp_free_env();
    return best;
}

static Wrench wrench_of_push(Airframe *airframe, int push)
{
    const Vec3 wish = direction_vector(push % DIRECTION_COUNT);
    double throttles[DESIGN_MAX_PARTS];
    allocator_mix(airframe_allocator(airframe), push < PUSH_TURN ? wish : VEC3_ZERO,
                  push < PUSH_TURN ? VEC3_ZERO : wish, throttles);
    return airframe_wrench(airframe, throttles);
}

/* Returns how many of the twelve pushes could be made cleanly. */
static int check_against_glpk(Airframe *airframe, double least_share, double most_leak)
{
    int clean_count = 0;
    for (int push = 0; push < PUSH_COUNT; push++) {
        const double best = best_clean_push(airframe, push);
        const Wrench wrench = wrench_of_push(airframe, push);
        const double got = on_axis(airframe, wrench, push / 2) * (push % 2 == 0 ? 1 : -1);
        ck_assert_double_ge(got, 0);
        if (best > 100) {
            clean_count++;
            ck_assert_double_ge(got, least_share * best);
            for (int axis = 0; axis < WRENCH_AXES; axis++) {
                ck_assert(axis == push / 2 ||
                          fabs(on_axis(airframe, wrench, axis)) < most_leak * got);
            }
        }
    }
    return clean_count;
}

START_TEST(clean_pushes_are_the_best_possible_for_random_layouts)
{
    Random random = {1};
    int clean_count = 0;
    for (int trial = 0; trial < 300; trial++) {
        const int thrusters = trial % 30 == 0 ? 100 : 1 + (int)random_below(&random, 30);
        Design design;
        design_grow(&design, &random, thrusters + 2 + (int)random_below(&random, 40), thrusters);
        Airframe airframe = airframe_of(&design);
        clean_count += check_against_glpk(&airframe, 0.999, 1e-6);
        airframe_free(&airframe);
    }
    ck_assert_int_gt(clean_count, 1000);
}

START_TEST(banks_of_thrusters_push_cleanly_and_nearly_as_hard)
{
    Random random = {2};
    for (int thrusters = MAX_BANKS + 1; thrusters < DESIGN_MAX_PARTS; thrusters += 430) {
        Design design;
        design_grow(&design, &random, thrusters + 8, thrusters);
        Airframe airframe = airframe_of(&design);
        ck_assert_int_eq(check_against_glpk(&airframe, 0.95, 1e-6), PUSH_COUNT);
        ck_assert_uint_le(airframe.allocator.effects.count, MAX_BANKS);
        airframe_free(&airframe);
    }
}

START_TEST(a_move_that_gives_way_to_a_turn_never_pushes_backward)
{
    Random random = {3};
    int tried_count = 0;
    for (int trial = 0; trial < 400; trial++) {
        Design design;
        design_grow(&design, &random, 26, 15);
        Airframe airframe = airframe_of(&design);
        Allocator *allocator = airframe_allocator(&airframe);
        bool clean = true;
        for (int push = 0; push < PUSH_COUNT; push++) {
            clean &= allocator_push(allocator, push).clean;
        }
        for (int wish = 0; clean && wish < 60; wish++, tried_count++) {
            const Vec3 move = direction_vector((Direction)(wish % DIRECTION_COUNT));
            double throttles[DESIGN_MAX_PARTS];
            allocator_mix_turn_first(allocator, move, random_in_ball(&random, 1), throttles);
            ck_assert_double_gt(vec3_dot(airframe_wrench(&airframe, throttles).force, move), -1);
        }
        airframe_free(&airframe);
    }
    ck_assert_int_gt(tried_count, 1000);
}

START_TEST(stock_ships_stay_clean_as_their_tanks_drain)
{
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design design;
        stock_design(stock, &design);
        Airframe airframe = airframe_of(&design);
        for (int twentieths = 20; twentieths >= 0; twentieths--) {
            airframe_set_fuel(&airframe, twentieths / 20.0);
            ck_assert_int_eq(check_against_glpk(&airframe, 0.99, 0.002), PUSH_COUNT);
        }
        airframe_free(&airframe);
    }
}

START_TEST(throttles_stay_within_limits_for_any_wishes)
{
    Random random = {2};
    int out_of_range = 0;
    for (int trial = 0; trial < 200; trial++) {
        Design design;
        design_grow(&design, &random, 30, (int)random_below(&random, 25));
        Airframe airframe = airframe_of(&design);
        for (int wish = 0; wish < 20; wish++) {
            const Vec3 move = random_in_ball(&random, 3);
            const Vec3 turn = random_in_ball(&random, 3);
            double throttles[DESIGN_MAX_PARTS];
            (wish % 2 == 0 ? allocator_mix : allocator_mix_turn_first)(
                airframe_allocator(&airframe), move, turn, throttles);
            for (uint32_t i = 0; i < airframe.thrusters.count; i++) {
                out_of_range += !(throttles[i] >= 0 && throttles[i] <= 1);
            }
        }
        airframe_free(&airframe);
    }
    ck_assert_int_eq(out_of_range, 0);
}

START_TEST(wishes_add_and_scale_down_together)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    Airframe airframe = airframe_of(&design);
    const double forward = wrench_of_push(&airframe, PUSH_MOVE + MINUS_Z).force.z;
    const double yaw = wrench_of_push(&airframe, PUSH_TURN + PLUS_Y).torque.y;
    double throttles[DESIGN_MAX_PARTS];

    allocator_mix(airframe_allocator(&airframe), vec3(0, 0, -0.3), vec3(0, 0.2, 0), throttles);
    assert_vec3_near(airframe_wrench(&airframe, throttles).force, vec3(0, 0, 0.3 * forward), 1e-3);
    assert_vec3_near(airframe_wrench(&airframe, throttles).torque, vec3(0, 0.2 * yaw, 0), 1e-3);

    allocator_mix(airframe_allocator(&airframe), vec3(0, 0, -1), vec3(0, 0.5, 0), throttles);
    const Wrench scaled = airframe_wrench(&airframe, throttles);
    ck_assert_double_lt(scaled.force.z / forward, 1);
    ck_assert_double_eq_tol(scaled.torque.y / yaw, 0.5 * scaled.force.z / forward, 1e-9);

    allocator_mix_turn_first(airframe_allocator(&airframe), vec3(0, 0, -1), vec3(0, 0.5, 0),
                             throttles);
    const Wrench turn_first = airframe_wrench(&airframe, throttles);
    ck_assert_double_eq_tol(turn_first.torque.y / yaw, 0.5, 0.02);
    ck_assert_double_gt(turn_first.force.z / forward, scaled.force.z / forward);
    airframe_free(&airframe);
}

TEST_MAIN(a_move_that_gives_way_to_a_turn_never_pushes_backward,
          banks_of_thrusters_push_cleanly_and_nearly_as_hard,
          clean_pushes_are_the_best_possible_for_random_layouts,
          stock_ships_stay_clean_as_their_tanks_drain, throttles_stay_within_limits_for_any_wishes,
          wishes_add_and_scale_down_together)
