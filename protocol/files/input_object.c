#include "protocol/files/input_object.h"

#include "protocol/files/json_fields.h"
#include "shared/base/memory.h"

#define SCENARIO_KEYS "move, turn, assist, fire, fire_second, boost, hold, height"

static const NumberRange WISH = {-1, 1};
static const NumberRange AIM = {-1e13, 1e13};

/* A scenario has no objectives to keep pace with. */
static bool read_hold(json_t *object, PilotInput *input, Error *error)
{
    static const char *const NAMES[] = {
        [HOLD_STILL] = "still", [HOLD_ORBIT] = "orbit", [HOLD_LANDING] = "landing"};
    int hold = HOLD_STILL;
    int height = 0;
    if (!field_choice(object, "hold", NAMES, COUNT_OF(NAMES), &hold, error) ||
        !field_whole_number(object, "height", (NumberRange){1, UINT16_MAX}, &height, error)) {
        return false;
    }
    if (hold != HOLD_STILL && !input->assist) {
        return error_set(error, "\"hold\" needs \"assist\" to be true");
    }
    input->hold = (uint8_t)hold;
    input->hold_value = (uint16_t)height;
    return height == 0 || hold == HOLD_ORBIT ||
           error_set(error, "\"height\" needs \"hold\" to be \"orbit\"");
}

static bool read_controls(json_t *object, PilotInput *input, Error *error)
{
    Vec3 move = VEC3_ZERO;
    Vec3 turn = VEC3_ZERO;
    *input = (PilotInput){0};
    const bool read = field_vec3(object, "move", WISH, &move, error) &&
                      field_vec3(object, "turn", WISH, &turn, error) &&
                      field_bool(object, "assist", &input->assist, error) &&
                      field_bool(object, "fire", &input->fire, error) &&
                      field_bool(object, "fire_second", &input->fire_second, error) &&
                      field_bool(object, "boost", &input->boost, error) &&
                      read_hold(object, input, error);
    input_set_wishes(input, move, turn);
    return read;
}

static bool read_groups(json_t *list, PilotInput *input, Error *error)
{
    bool valid = list == NULL || json_is_array(list);
    for (size_t i = 0; valid && i < json_array_size(list); i++) {
        const double group = json_number_value(json_array_get(list, i));
        valid = group >= 1 && group <= THRUSTER_GROUP_COUNT && group == (int)group;
        input->groups |= (uint16_t)(valid ? 1U << ((int)group - 1) : 0);
    }
    return valid || error_set(error, "\"groups\": expected whole numbers from 1 to %d in [ ]",
                              THRUSTER_GROUP_COUNT);
}

bool input_object_read(json_t *object, PilotInput *input, Error *error)
{
    return fields_check(object, "", SCENARIO_KEYS, error) && read_controls(object, input, error);
}

bool input_object_read_answer(json_t *object, PilotInput *input, Error *error)
{
    Vec3 aim = VEC3_ZERO;
    int target = -1;
    const bool read =
        fields_check(object, "", SCENARIO_KEYS ", aim, groups, target, self_destruct", error) &&
        read_controls(object, input, error) && field_vec3(object, "aim", AIM, &aim, error) &&
        read_groups(field_find(object, "groups"), input, error) &&
        field_whole_number(object, "target", (NumberRange){-1, UINT16_MAX - 1}, &target, error) &&
        field_bool(object, "self_destruct", &input->self_destruct, error);
    input_set_aim(input, aim);
    input->target = (uint16_t)(target + 1);
    return read;
}
