/* The bits of an input packet: what the client has received, and its last few inputs. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/game/input.h"

enum {
    MAX_INPUTS_PER_PACKET = 20,
    MAX_INPUT_BITS_SIZE = 800, /* bytes */
    ACKNOWLEDGEMENT_BITS = 32,
};

typedef struct {
    /* Bit i: the snapshot i + 1 before the message's `acknowledged` was received too. */
    uint32_t received_before;

    uint16_t stamp_ms; /* the client's clock, for the server to echo */
    uint32_t count;
    PilotInput inputs[MAX_INPUTS_PER_PACKET]; /* inputs[i] is for i ticks before the message's */
} InputBatch;

/* The nearest input that the wire can carry. A client predicts with this. */
PilotInput input_for_wire(PilotInput input);

/* What follows each input, which differs between versions. */
typedef void InputExtension(BitStream *stream, PilotInput *input);

void input_batch_code(BitStream *stream, InputBatch *batch, InputExtension *code_extension);
