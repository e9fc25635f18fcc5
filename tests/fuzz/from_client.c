/* Messages to a server: from a peer that has only connected, and from one that has joined. */
#include "protocol/wire/unpack.h"
#include "tests/fuzz/puppets.h"
#include "tests/fuzz/target.h"

enum {
    MOST_MESSAGES = 12,
    MESSAGES_A_TICK = 4,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes rest = {data, size < MAX_RELIABLE_SIZE ? size : MAX_RELIABLE_SIZE};
    Puppets *puppets = puppets_create(preamble_take(&rest).protocol);
    puppets_fly(puppets, (PilotInput){0});
    for (int count = 1; count <= MOST_MESSAGES && rest.size > 0; count++) {
        const Bytes message = unpack_split(&rest);
        for (PeerId peer = 0; peer < PUPPET_COUNT; peer++) {
            puppets_say(puppets, peer, message.size > 0 ? message : rest);
        }
        if (message.size == 0) {
            break;
        }
        if (count % MESSAGES_A_TICK == 0) {
            puppets_tick(puppets);
        }
    }
    puppets_tick(puppets);
    puppets_tick(puppets);
    puppets_destroy(puppets);
    return 0;
}
