/* A goal programme. Its six rows are the force along and across the wanted force, and the torque.
 * Besides a column for each bank, each row has goal columns that take up what the banks give there,
 * for a reward or a penalty. So it maximises
 *
 *     worth . torque + force along - penalty |force across| - FUEL_PRICE thrust.
 *
 * Firing nothing scores 0, so whatever it chooses is better than that. */
#include "shared/ship/best_fit.h"

#include "shared/ship/simplex.h"

#define EXCESS_PENALTY 0.5 /* for more than was wanted */
#define FUEL_PRICE 0.05
#define LEAST_THROTTLE 1e-9 /* anything less is the method's own slack */

static void add_column(Programme *programme, const double entries[WRENCH_AXES], double gain)
{
    for (int row = 0; row < WRENCH_AXES; row++) {
        programme->rows[row][programme->column_count] = entries[row];
    }
    programme->gain[programme->column_count++] = gain;
}

/* Takes up from none to all of `amount` in that row. */
static void add_goal(Programme *programme, int row, double amount, double worth)
{
    double entries[WRENCH_AXES] = {0};
    entries[row] = -amount;
    add_column(programme, entries, worth * fabs(amount));
}

static void add_banks(Programme *programme, const Allocator *allocator, Vec3 along, double unit)
{
    const Vec3 across = vec3_perpendicular(along);
    const Vec3 third = vec3_cross(along, across);
    for (uint32_t i = 0; i < allocator->effects.count; i++) {
        const Vec3 force = vec3_scale(allocator->effects.items[i].force, unit);
        const Vec3 turn = vec3_scale(allocator->effects.items[i].turn, unit);
        const double entries[WRENCH_AXES] = {vec3_dot(force, along),
                                             vec3_dot(force, across),
                                             vec3_dot(force, third),
                                             turn.x,
                                             turn.y,
                                             turn.z};
        add_column(programme, entries, -FUEL_PRICE * vec3_length(force));
    }
}

/* `all` is the thrust of every bank together, which no force can pass. */
static void add_goals(Programme *programme, const FitGoal *goal, double unit, double lever,
                      double all)
{
    add_goal(programme, 0, scalar_min(vec3_length(goal->wanted.force) * unit, all), 1);
    add_goal(programme, 0, all, -EXCESS_PENALTY);
    add_goal(programme, 0, -all, -1);
    for (int row = 1; row < 3; row++) {
        add_goal(programme, row, all, -goal->across_penalty);
        add_goal(programme, row, -all, -goal->across_penalty);
    }
    for (int axis = 0; axis < 3; axis++) {
        add_goal(programme, 3 + axis, vec3_component(goal->wanted.torque, axis) * unit / lever,
                 vec3_component(goal->torque_worth, axis));
    }
}

Vec3 best_fit(const Allocator *allocator, const FitGoal *goal, double *throttles)
{
    const Effect *effects = allocator->effects.items;
    const uint32_t count = allocator->effects.count;
    double all = 1; /* N */
    for (uint32_t i = 0; i < count; i++) {
        all += vec3_length(effects[i].force);
    }
    const double unit = count / all;

    Programme programme;
    programme.row_count = WRENCH_AXES;
    programme.column_count = 0;
    add_banks(&programme, allocator, vec3_normalize_or(goal->wanted.force, VEC3_FORWARD), unit);
    add_goals(&programme, goal, unit, allocator->gyration_radius, count);
    double banks[SIMPLEX_MAX_COLUMNS];
    simplex_maximise(&programme, banks);

    Vec3 force = VEC3_ZERO;
    for (uint32_t i = 0; i < count; i++) {
        banks[i] = banks[i] > LEAST_THROTTLE ? banks[i] : 0;
        force = vec3_add_scaled(force, effects[i].force, banks[i]);
    }
    allocator_spread(allocator, banks, throttles);
    return force;
}
