#include "server/core/input_buffer.h"

#include <stddef.h>

void input_buffer_put(InputBuffer *buffer, uint64_t now, uint64_t tick, const PilotInput *input)
{
    if (tick < now && tick > buffer->last_tick) {
        buffer->last = *input;
        buffer->last_tick = tick;
    } else if (tick >= now && tick - now < INPUT_HORIZON) {
        const size_t at = tick % INPUT_HORIZON;
        buffer->slots[at].arrival_tick =
            buffer->slots[at].filled ? buffer->slots[at].arrival_tick : now;
        buffer->slots[at].filled = true;
        buffer->slots[at].input = *input;
    }
}

PilotInput input_buffer_take(InputBuffer *buffer, uint64_t now, int *waited)
{
    const size_t at = now % INPUT_HORIZON;
    *waited = -1;
    if (buffer->slots[at].filled) {
        *waited = (int)(now - buffer->slots[at].arrival_tick);
        buffer->slots[at].filled = false;
        buffer->last = buffer->slots[at].input;
        buffer->last_tick = now;
    }
    const bool stale = now - buffer->last_tick > INPUT_HOLD_TICKS;
    /* Hands off, but the assist goes on as it was: a hiccup must not brake a ship out of orbit. */
    const PilotInput *last = &buffer->last;
    return stale ? (PilotInput){.assist = last->assist,
                                .standby = last->standby,
                                .hold = last->hold,
                                .hold_value = last->hold_value}
                 : *last;
}
