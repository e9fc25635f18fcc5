/* Everything that a server says, to a client that draws after each few messages. */
#include "protocol/wire/unpack.h"
#include "tests/fuzz/target.h"
#include "tests/net/wiretap.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Conversation conversation = {0};
    Bytes rest = {data, size};
    for (Bytes message; conversation.count < 60 && (message = unpack_split(&rest)).size > 0;) {
        conversation_add(&conversation, conversation.count / 2, true, message);
    }
    Recital recital = recital_create(&conversation);
    Client *client = client_create(&(ClientDef){0}, &recital.transport);
    client_set_input(
        client, &(PilotInput){.move[2] = -WISH_FULL, .target = 2, .assist = true, .fire = true});
    while (!recital_is_over(&recital) && client_status(client)->state != CLIENT_ENDED) {
        client_update(client, recital.frame * 4 * TICK_SECONDS);
        look_at(client);
    }
    client_destroy(client);
    conversation_free(&conversation);
    return 0;
}
