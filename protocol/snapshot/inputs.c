#include "protocol/snapshot/inputs.h"

#include "shared/game/match.h"

/* A wish has 250 steps each way; an aim is good to 0.1 m at 500 m. */
enum {
    WISH_STEP = WISH_FULL / 250,
    AIM_STEP = 7,
    ALL_GROUPS = (1 << THRUSTER_GROUP_COUNT) - 1,
};

static void round_axes(int16_t axes[3], int step, int full)
{
    for (int i = 0; i < 3; i++) {
        const double steps = scalar_round(scalar_clamp(axes[i], -full, full) / step);
        axes[i] = (int16_t)(steps * step);
    }
}

PilotInput input_for_wire(PilotInput input)
{
    round_axes(input.move, WISH_STEP, WISH_FULL);
    round_axes(input.turn, WISH_STEP, WISH_FULL);
    round_axes(input.aim, AIM_STEP, AIM_FULL);
    input.groups &= ALL_GROUPS;
    input.target = input.target <= MATCH_MAX_SEATS ? input.target : 0;
    input.hold = (uint8_t)input_hold(&input);
    input.hold_value = input.hold != HOLD_STILL ? input.hold_value : 0;
    return input;
}

/* A flag for whether any axis differs from the reference, and then each one's change in steps. */
static void code_axes(BitStream *stream, int16_t axes[3], const int16_t reference[3], int step,
                      int full, unsigned order)
{
    const bool changed = bits_flag(stream, axes[0] != reference[0] || axes[1] != reference[1] ||
                                               axes[2] != reference[2]);
    for (int i = 0; i < 3; i++) {
        const int32_t change =
            changed ? bits_signed(stream, (axes[i] - reference[i]) / step, order, 2 * full / step)
                    : 0;
        const int32_t value = reference[i] + change * step;
        stream->failed |= value < -full || value > full;
        axes[i] = (int16_t)(stream->failed ? 0 : value);
    }
}

static void code_input(BitStream *stream, PilotInput *input, const PilotInput *reference)
{
    code_axes(stream, input->move, reference->move, WISH_STEP, WISH_FULL, 3);
    code_axes(stream, input->turn, reference->turn, WISH_STEP, WISH_FULL, 3);
    code_axes(stream, input->aim, reference->aim, AIM_STEP, AIM_FULL, 6);
    input->groups = (uint16_t)bits_number(stream, input->groups, 0, ALL_GROUPS);
    input->target = (uint16_t)bits_number(stream, input->target, 0, MATCH_MAX_SEATS);
    input->assist = bits_flag(stream, input->assist);
    input->fire = bits_flag(stream, input->fire);
    input->self_destruct = bits_flag(stream, input->self_destruct);
}

void input_batch_code(BitStream *stream, InputBatch *batch, InputExtension *code_extension)
{
    static const PilotInput HANDS_OFF = {0};
    batch->received_before = bits_fixed(stream, batch->received_before, ACKNOWLEDGEMENT_BITS);
    batch->stamp_ms = (uint16_t)bits_fixed(stream, batch->stamp_ms, 16);
    batch->count = bits_number(stream, batch->count, 2, MAX_INPUTS_PER_PACKET);
    for (uint32_t i = 0; i < batch->count; i++) {
        code_input(stream, &batch->inputs[i], i > 0 ? &batch->inputs[i - 1] : &HANDS_OFF);
        code_extension(stream, &batch->inputs[i]);
    }
}
