#include "shared/game/input.h"

static void quantise(int16_t result[3], Vec3 v, int full)
{
    for (int axis = 0; axis < 3; axis++) {
        const double value = vec3_component(v, axis);
        result[axis] =
            (int16_t)(isnan(value) ? 0 : scalar_round(scalar_clamp(value, -1, 1) * full));
    }
}

static Vec3 wish_from(const int16_t wish[3])
{
    return vec3(scalar_clamp(wish[0] / (double)WISH_FULL, -1, 1),
                scalar_clamp(wish[1] / (double)WISH_FULL, -1, 1),
                scalar_clamp(wish[2] / (double)WISH_FULL, -1, 1));
}

void input_set_wishes(PilotInput *input, Vec3 move, Vec3 turn)
{
    quantise(input->move, move, WISH_FULL);
    quantise(input->turn, turn, WISH_FULL);
}

void input_set_aim(PilotInput *input, Vec3 direction)
{
    quantise(input->aim, vec3_normalize_or(direction, VEC3_ZERO), AIM_FULL);
}

Vec3 input_move(const PilotInput *input)
{
    return wish_from(input->move);
}

Vec3 input_turn(const PilotInput *input)
{
    return wish_from(input->turn);
}

Vec3 input_aim(const PilotInput *input)
{
    return vec3_normalize_or(vec3(input->aim[0], input->aim[1], input->aim[2]), VEC3_ZERO);
}
