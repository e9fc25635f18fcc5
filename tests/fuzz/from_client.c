/* Messages to a server: from a peer that has only connected, and from one that has joined. */
#include "protocol/wire/unpack.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Rig *rig = smallest_match();
    Guest *newcomer = rig_add_guest(rig, PERFECT_LINK);
    guest_connect(newcomer);
    Transport *peers[] = {rig->guests.items[0]->line.transport, newcomer->line.transport};
    Bytes rest = {data, size < MAX_RELIABLE_SIZE ? size : MAX_RELIABLE_SIZE};
    for (int count = 0; count < 12 && rest.size > 0; count++) {
        const Bytes message = unpack_split(&rest);
        for (size_t i = 0; i < COUNT_OF(peers); i++) {
            peers[i]->send(peers[i], SERVER_PEER, DELIVERY_RELIABLE,
                           message.size > 0 ? message : rest);
            peers[i]->flush(peers[i]);
        }
        rig_run(rig, TICK_SECONDS);
    }
    rig_run(rig, 2 * TICK_SECONDS);
    rig_destroy(rig);
    return 0;
}
