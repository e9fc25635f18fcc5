/* The bits of a snapshot, to a client that is in a match. */
#include "protocol/versions/codec.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > MAX_UNRELIABLE_SIZE - 32) {
        return 0;
    }
    Rig *rig = smallest_match();
    Client *client = rig->guests.items[0]->client;
    const uint64_t tick = (rig_world(rig)->tick + 4) / 2 * 2;
    MessageCodec *codec = codec_create();
    const Bytes message = message_encode(
        codec, protocol_newest(),
        &(Message){MESSAGE_SNAPSHOT, .packet = {.tick = tick, .bits = {data, size}}});
    rig->wiring.server->send(rig->wiring.server, 0, DELIVERY_UNRELIABLE, message);
    for (int frame = 0; frame < 6; frame++) {
        rig_run(rig, TICK_SECONDS);
        look_at(client);
    }
    codec_destroy(codec);
    rig_destroy(rig);
    return 0;
}
