/* Everything that a server says, to a game that draws after each few messages. */
#include "protocol/wire/unpack.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/viewer.h"
#include "tests/net/wiretap.h"

enum {
    MOST_MESSAGES = 60,
    MESSAGES_A_FRAME = 4,
    TICKS_A_FRAME = 4,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes rest = {data, size};
    const Preamble preamble = preamble_take(&rest);
    Conversation conversation = {0};
    for (Bytes message;
         conversation.count < MOST_MESSAGES && (message = unpack_split(&rest)).size > 0;) {
        conversation_add(&conversation, conversation.count / MESSAGES_A_FRAME, true, message);
    }
    Recital recital = recital_create(&conversation);
    static FlightScreen flight;
    viewer_join(&flight, &recital.transport, preamble.protocol->version);
    Client *client = flight.connection.client;
    while (!recital_is_over(&recital) && client_status(client)->state != CLIENT_ENDED) {
        /* The screen's own input is that of a player who touches nothing. */
        client_set_input(client, &(PilotInput){.fire = true, .groups = UINT8_MAX});
        viewer_show_flight(&flight, recital.frame * TICKS_A_FRAME * TICK_SECONDS,
                           preamble.panel + recital.frame);
    }
    flight_screen_leave(&flight);
    conversation_free(&conversation);
    return 0;
}
