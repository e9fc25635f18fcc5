#include "shared/ship/allocator.h"

#include <string.h>

#include "shared/ship/simplex.h"

enum {
    ALL_AXES = 0x3f,
    TORQUE_AXES = 0x38,
};

/* Below this share of the strongest thruster, a push is no push. */
#define LEAST_PUSH 1e-4

/* How many times a squared error in torque outweighs one in force, in each sweep of the refinement.
 * The early sweeps find the force; the last leaves next to no stray torque to turn the ship. */
static const double TORQUE_WEIGHTS[] = {16, 64, 4096};

/* What to try for a push, best first. */
static const struct {
    unsigned held_axes; /* kept at zero, apart from the push's own */
    double fuel_price;  /* a thruster fires only if it gives more than this share of its force */
} ATTEMPTS[] = {
    {ALL_AXES, 1e-6},
    {TORQUE_AXES, 0.05}, /* drifting sideways is better than tumbling */
    {0, 0.05},
};

void allocator_reset(Allocator *allocator, const Thruster *thrusters, uint32_t count,
                     Vec3 centre_of_mass, double gyration_radius)
{
    allocator->gyration_radius = gyration_radius;
    allocator->solved = 0;
    LIST_RESERVE(allocator->bank_of, count);
    allocator->bank_of.count = count;
    const uint32_t bank_count = banks_assign(thrusters, count, allocator->bank_of.items);
    LIST_RESERVE(allocator->throttles, PUSH_COUNT * bank_count);
    LIST_RESERVE(allocator->effects, bank_count);
    allocator->effects.count = bank_count;
    memset(allocator->effects.items, 0, bank_count * sizeof(Effect));
    for (uint32_t i = 0; i < count; i++) {
        Effect *bank = &allocator->effects.items[allocator->bank_of.items[i]];
        const Vec3 force = thrusters[i].force;
        const Vec3 arm = vec3_sub(thrusters[i].position, centre_of_mass);
        bank->force = vec3_add(bank->force, force);
        bank->turn = vec3_add_scaled(bank->turn, vec3_cross(arm, force), 1 / gyration_radius);
    }
}

void allocator_free(Allocator *allocator)
{
    free(allocator->bank_of.items);
    free(allocator->effects.items);
    free(allocator->throttles.items);
}

static double *throttles_of(const Allocator *allocator, int push)
{
    return allocator->throttles.items + (size_t)push * allocator->effects.count;
}

static double effect_on(const Effect *effect, int axis)
{
    return axis < 3 ? vec3_component(effect->force, axis) : vec3_component(effect->turn, axis - 3);
}

static double sign_of(int push)
{
    return push % 2 == 0 ? 1 : -1;
}

/* Leaves the push's throttles and returns their effect on its axis, or 0 if that is negligible. */
static double attempt_push(Allocator *allocator, int push, unsigned held_axes, double fuel_price)
{
    const Effect *effects = allocator->effects.items;
    const int count = (int)allocator->effects.count;
    const int own_axis = push / 2;
    double strongest = 1;
    for (int i = 0; i < count; i++) {
        strongest = scalar_max(strongest, vec3_length(effects[i].force));
    }

    Programme programme;
    programme.column_count = count;
    programme.row_count = 0;
    const double unit = 1 / strongest;
    for (int axis = 0; axis < WRENCH_AXES; axis++) {
        if (axis != own_axis && (held_axes >> axis & 1U) != 0) {
            for (int i = 0; i < count; i++) {
                programme.rows[programme.row_count][i] = effect_on(&effects[i], axis) * unit;
            }
            programme.row_count++;
        }
    }
    for (int i = 0; i < count; i++) {
        programme.gain[i] = (sign_of(push) * effect_on(&effects[i], own_axis) -
                             fuel_price * vec3_length(effects[i].force)) *
                            unit;
    }

    double *throttles = throttles_of(allocator, push);
    simplex_maximise(&programme, throttles);
    double effect = 0;
    for (int i = 0; i < count; i++) {
        effect += sign_of(push) * effect_on(&effects[i], own_axis) * throttles[i];
    }
    return effect > LEAST_PUSH * strongest ? effect : 0;
}

static double lever_of(const Allocator *allocator, int push)
{
    return push >= PUSH_TURN ? allocator->gyration_radius : 1;
}

static Vec3 force_of(const Allocator *allocator, const double *throttles)
{
    Vec3 force = VEC3_ZERO;
    for (uint32_t i = 0; i < allocator->effects.count; i++) {
        force = vec3_add_scaled(force, allocator->effects.items[i].force, throttles[i]);
    }
    return force;
}

static Push solve_push(Allocator *allocator, int push)
{
    for (size_t i = 0; i < COUNT_OF(ATTEMPTS); i++) {
        const double effect =
            attempt_push(allocator, push, ATTEMPTS[i].held_axes, ATTEMPTS[i].fuel_price);
        if (effect > 0) {
            return (Push){.strength = effect * lever_of(allocator, push),
                          .force = force_of(allocator, throttles_of(allocator, push)),
                          .steady = ATTEMPTS[i].held_axes != 0,
                          .clean = ATTEMPTS[i].held_axes == ALL_AXES};
        }
    }
    memset(throttles_of(allocator, push), 0, allocator->effects.count * sizeof(double));
    return (Push){0};
}

void allocator_solve(Allocator *allocator, int push)
{
    allocator->pushes[push] = solve_push(allocator, push);
    allocator->solved |= (uint16_t)(1U << push);
}

/* Returns what the sum is meant to give. */
static Effect add_pushes(Allocator *allocator, Vec3 move, Vec3 turn, double *throttles)
{
    const uint32_t count = allocator->effects.count;
    const double wishes[WRENCH_AXES] = {move.x, move.y, move.z, turn.x, turn.y, turn.z};
    double meant[WRENCH_AXES] = {0};
    memset(throttles, 0, count * sizeof *throttles);
    for (int axis = 0; axis < WRENCH_AXES; axis++) {
        if (wishes[axis] == 0) {
            continue;
        }
        const int index = 2 * axis + (wishes[axis] < 0);
        const Push push = allocator_push(allocator, index);
        const double share = scalar_min(fabs(wishes[axis]), 1);
        const double *full = throttles_of(allocator, index);
        for (uint32_t i = 0; i < count; i++) {
            throttles[i] += share * full[i];
        }
        meant[axis] = sign_of(index) * share * push.strength / lever_of(allocator, index);
    }
    return (Effect){{meant[0], meant[1], meant[2]}, {meant[3], meant[4], meant[5]}};
}

static double highest_of(const double *throttles, uint32_t count)
{
    double highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        highest = scalar_max(highest, throttles[i]);
    }
    return highest;
}

Vec3 allocator_shares(Allocator *allocator, int first_push, Vec3 wanted)
{
    Vec3 shares = VEC3_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        const double amount = vec3_component(wanted, axis);
        const int push = first_push + (int)direction_along(axis, amount);
        const double most = amount != 0 ? allocator_push(allocator, push).strength : 0;
        shares = vec3_add(shares, vec3_along(axis, most > 0 ? amount / most : 0));
    }
    return shares;
}

void allocator_spread(const Allocator *allocator, const double *banks, double *throttles)
{
    for (uint32_t i = 0; i < allocator->bank_of.count; i++) {
        throttles[i] = banks[allocator->bank_of.items[i]];
    }
}

void allocator_mix(Allocator *allocator, Vec3 move, Vec3 turn, double *throttles)
{
    double banks[MAX_BANKS];
    add_pushes(allocator, move, turn, banks);
    const double highest = highest_of(banks, allocator->effects.count);
    for (uint32_t i = 0; highest > 1 && i < allocator->effects.count; i++) {
        banks[i] /= highest;
    }
    allocator_spread(allocator, banks, throttles);
}

static inline double weighted_dot(const Effect *a, const Effect *b, double torque_weight)
{
    return vec3_dot(a->force, b->force) + torque_weight * vec3_dot(a->turn, b->turn);
}

static inline Effect effect_less(Effect total, const Effect *effect, double throttle)
{
    return (Effect){vec3_add_scaled(total.force, effect->force, -throttle),
                    vec3_add_scaled(total.turn, effect->turn, -throttle)};
}

/* Clips the sum, then sets one throttle at a time to what best makes up the shortfall. A
 * twin-engined ship thus turns at full power by easing one engine, where scaling would halve both.
 */
static void refine(const Allocator *allocator, Effect shortfall, double *throttles)
{
    const Effect *effects = allocator->effects.items;
    const uint32_t count = allocator->effects.count;
    for (uint32_t i = 0; i < count; i++) {
        throttles[i] = scalar_min(throttles[i], 1);
        shortfall = effect_less(shortfall, &effects[i], throttles[i]);
    }
    for (size_t sweep = 0; sweep < COUNT_OF(TORQUE_WEIGHTS); sweep++) {
        const double weight = TORQUE_WEIGHTS[sweep];
        for (uint32_t i = 0; i < count; i++) {
            const double inverse_size = 1 / weighted_dot(&effects[i], &effects[i], weight);
            const double change = weighted_dot(&effects[i], &shortfall, weight) * inverse_size;
            const double throttle = scalar_clamp(throttles[i] + change, 0, 1);
            /* Most stay at a bound, and then the next need not wait for this one's answer. */
            if (throttle != throttles[i]) {
                shortfall = effect_less(shortfall, &effects[i], throttle - throttles[i]);
                throttles[i] = throttle;
            }
        }
    }
}

/* The turn, and as much of the move as there is room for. It is weak, but has no side effect. */
static void fit_move_beside_turn(Allocator *allocator, Vec3 move, Vec3 turn, double *throttles)
{
    const uint32_t count = allocator->effects.count;
    double moving[MAX_BANKS];
    add_pushes(allocator, move, VEC3_ZERO, moving);
    add_pushes(allocator, VEC3_ZERO, turn, throttles);
    const double highest = scalar_max(highest_of(throttles, count), 1);
    double share = 1;
    for (uint32_t i = 0; i < count; i++) {
        throttles[i] /= highest;
        if (throttles[i] + share * moving[i] > 1) {
            share = (1 - throttles[i]) / moving[i];
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        throttles[i] = scalar_min(throttles[i] + share * moving[i], 1);
    }
}

void allocator_mix_turn_first(Allocator *allocator, Vec3 move, Vec3 turn, double *throttles)
{
    double banks[MAX_BANKS];
    const Effect meant = add_pushes(allocator, move, turn, banks);
    if (highest_of(banks, allocator->effects.count) <= 1) {
        allocator_spread(allocator, banks, throttles);
        return;
    }
    /* Where pushes lean on the same thrusters, refining can stall with the force pointing away. */
    double plain[MAX_BANKS];
    fit_move_beside_turn(allocator, move, turn, plain);
    refine(allocator, meant, banks);
    const Vec3 gain = vec3_sub(force_of(allocator, banks), force_of(allocator, plain));
    allocator_spread(allocator, vec3_dot(gain, meant.force) >= 0 ? banks : plain, throttles);
}
