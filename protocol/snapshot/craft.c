#include "protocol/snapshot/craft.h"

#include <string.h>

#include "protocol/snapshot/quantise.h"

/* Steps per unit. */
enum {
    POSITION_SCALE = 64,
    VELOCITY_SCALE = 16,
    ORIENTATION_SCALE = 1024,
    SPIN_SCALE = 64,
    THRUST_SCALE = 2,
    TWIST_SCALE = 8,

    SNAPSHOTS_PER_SECOND = TICKS_PER_SECOND / SNAPSHOT_INTERVAL,
};

/* Of the exponential Golomb codes: about the bits of a usual value. */
typedef struct {
    unsigned position, velocity, orientation, spin, thrust, twist;
} Orders;

static const Orders WHOLE = {17, 11, 10, 5, 3, 3};
static const Orders CHANGE = {4, 5, 4, 3, 2, 2};

bool craft_is_firing(const Airframe *airframe, const PilotInput *input)
{
    for (uint32_t i = 0; (input->fire || input->fire_second) && i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (gun->kind == WEAPON_GUN && !gun->blocked && input_fires(input, gun->fire_group)) {
            return true;
        }
    }
    return false;
}

CraftState craft_state_from_pose(const CraftPose *pose)
{
    CraftState state = {.fuel = quantise(pose->fuel_share, FULL_LEVEL), .firing = pose->firing};
    quantise_vector(pose->grid.position, POSITION_SCALE, state.position);
    quantise_vector(pose->grid.velocity, VELOCITY_SCALE, state.velocity);
    quantise_rotation(pose->grid.orientation, ORIENTATION_SCALE, state.orientation);
    quantise_vector(pose->grid.spin, SPIN_SCALE, state.spin);
    quantise_vector(pose->thrust, THRUST_SCALE, state.thrust);
    quantise_vector(pose->twist, TWIST_SCALE, state.twist);
    return state;
}

Vec3 craft_state_position(const CraftState *state)
{
    return vector_from_steps(state->position, POSITION_SCALE);
}

CraftPose craft_pose_from_state(const CraftState *state)
{
    return (CraftPose){
        .grid = {craft_state_position(state), vector_from_steps(state->velocity, VELOCITY_SCALE),
                 rotation_from_steps(state->orientation),
                 vector_from_steps(state->spin, SPIN_SCALE)},
        .thrust = vector_from_steps(state->thrust, THRUST_SCALE),
        .twist = vector_from_steps(state->twist, TWIST_SCALE),
        .fuel_share = scalar_clamp((double)state->fuel / FULL_LEVEL, 0, 1),
        .firing = state->firing,
    };
}

uint8_t health_level(uint16_t health, uint16_t full_health)
{
    return (uint8_t)((health * FULL_LEVEL + full_health - 1) / full_health);
}

uint16_t health_from_level(uint8_t level, uint16_t full_health)
{
    return (uint16_t)((level * full_health + FULL_LEVEL - 1) / FULL_LEVEL);
}

/* As runs of one level. */
static void code_levels(BitStream *stream, CraftStructure *structure)
{
    const uint32_t count = structure->part_count;
    for (uint32_t first = 0; first < count;) {
        uint32_t more = 0;
        while (!bits_reading(stream) && first + more + 1 < count &&
               structure->levels[first + more + 1] == structure->levels[first]) {
            more++;
        }
        const uint32_t level = bits_index(stream, structure->levels[first], FULL_LEVEL + 1);
        more = bits_number(stream, more, 0, count - first - 1);
        memset(&structure->levels[first], (int)level, more + 1);
        first += more + 1;
    }
}

void craft_structure_code(BitStream *stream, CraftStructure *structure, uint32_t seat_count)
{
    structure->alive = bits_flag(stream, structure->alive);
    if (structure->alive) {
        structure->generation = bits_number(stream, structure->generation, 2, UINT32_MAX);
        structure->owner = bits_index(stream, structure->owner, seat_count);
        structure->shielded = bits_flag(stream, structure->shielded);
        structure->blueprint = bits_number(stream, structure->blueprint, 2, UINT32_MAX);
        structure->part_count =
            (uint16_t)bits_number(stream, structure->part_count, 6, DESIGN_MAX_PARTS);
        code_levels(stream, structure);
    }
}

static int32_t limited(int64_t steps)
{
    return (int32_t)(steps > STEP_LIMIT ? STEP_LIMIT : steps < -STEP_LIMIT ? -STEP_LIMIT : steps);
}

/* One Euler step in whole numbers, which any language can repeat exactly. */
static CraftState carried_forward(const CraftState *state, int64_t snapshots)
{
    CraftState next = *state;
    const int32_t *q = state->orientation;
    const int64_t spin[3] = {state->spin[0], state->spin[1], state->spin[2]};
    int64_t product[4] = {0}; /* spin times orientation, as quaternions */
    for (int axis = 0; axis < 3; axis++) {
        const int64_t travel = state->velocity[axis] * snapshots * POSITION_SCALE /
                               (VELOCITY_SCALE * SNAPSHOTS_PER_SECOND);
        next.position[axis] = limited(state->position[axis] + travel);

        const int b = (axis + 1) % 3;
        const int c = (axis + 2) % 3;
        product[axis] = spin[axis] * q[3] + spin[b] * q[c] - spin[c] * q[b];
        product[3] -= spin[axis] * q[axis];
    }
    for (int i = 0; i < 4; i++) {
        const int64_t turn = product[i] / (2 * SPIN_SCALE) * snapshots / SNAPSHOTS_PER_SECOND;
        next.orientation[i] = limited(q[i] + turn);
    }
    return next;
}

static inline void code_against(BitStream *stream, int32_t *values, const int32_t *expected,
                                int count, unsigned order)
{
    int32_t changes[4];
    for (int i = 0; i < count; i++) {
        changes[i] = values[i] - expected[i];
    }
    bits_signed_array(stream, changes, count, order, 2 * STEP_LIMIT);
    for (int i = 0; i < count; i++) {
        values[i] = limited((int64_t)expected[i] + changes[i]);
    }
}

void craft_state_code(BitStream *stream, CraftState *state, const CraftState *baseline,
                      uint32_t age)
{
    const CraftState expected = age > 0 ? carried_forward(baseline, age) : (CraftState){0};
    const Orders *orders = age > 0 ? &CHANGE : &WHOLE;
    code_against(stream, state->position, expected.position, 3, orders->position);
    code_against(stream, state->velocity, expected.velocity, 3, orders->velocity);
    code_against(stream, state->orientation, expected.orientation, 4, orders->orientation);
    code_against(stream, state->spin, expected.spin, 3, orders->spin);
    code_against(stream, state->thrust, expected.thrust, 3, orders->thrust);
    code_against(stream, state->twist, expected.twist, 3, orders->twist);
    code_against(stream, &state->fuel, &expected.fuel, 1, 0);
    state->firing = bits_flag(stream, state->firing);
}
