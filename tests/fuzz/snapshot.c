/* The bits of a snapshot, to a game that has had a welcome and one snapshot, and then draws. */
#include <assert.h>

#include "protocol/snapshot/craft.h"
#include "tests/fuzz/puppets.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/viewer.h"

/* For each protocol, a match up to its first snapshot. */
static Puppets *openings[NEWEST_PROTOCOL + 1];

/* Whether the game plays on. */
static bool show(Preamble preamble, Bytes bits)
{
    const Puppets *opening = openings[preamble.protocol->version];
    Recital recital = recital_create(&opening->heard);
    recital.next = 1; /* past the challenge, whose answer is slow to sign */
    static FlightScreen flight;
    viewer_join(&flight, &recital.transport, preamble.protocol->version);
    const ClientStatus *status = client_status(flight.connection.client);
    client_update(flight.connection.client, TICK_SECONDS);
    assert(status->state == CLIENT_PLAYING);

    const Packet packet = {server_world(opening->server)->tick + SNAPSHOT_INTERVAL, .bits = bits};
    Conversation sequel = {0};
    conversation_add(&sequel, 0, true,
                     message_encode(opening->codec, preamble.protocol,
                                    &(Message){MESSAGE_SNAPSHOT, .packet = packet}));
    recital.conversation = &sequel;
    recital.next = 0;
    viewer_show_flight(&flight, (1 + SNAPSHOT_INTERVAL) * TICK_SECONDS, preamble.panel);
    const bool playing = status->state == CLIENT_PLAYING;
    flight_screen_leave(&flight);
    conversation_free(&sequel);
    return playing;
}

/* A real snapshot must get through to the drawing, or no mutation of one would. */
static void open_match(const Protocol *protocol)
{
    Puppets *opening = openings[protocol->version] = puppets_create(protocol);
    puppets_fly(opening, (PilotInput){0});
    puppets_tick(opening);

    const Bytes last = utterance_bytes(&opening->heard.items[opening->heard.count - 1]);
    MessageCodec *codec = codec_create();
    Message message;
    if (!message_decode(codec, protocol, last, &message, &(Error){""}) ||
        message.type != MESSAGE_SNAPSHOT || !show((Preamble){protocol, 0}, message.packet.bits)) {
        abort();
    }
    codec_destroy(codec);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes bits = {data, size};
    const Preamble preamble = preamble_take(&bits);
    if (openings[preamble.protocol->version] == NULL) {
        open_match(preamble.protocol);
    }
    if (bits.size <= MAX_UNRELIABLE_SIZE - 32) {
        show(preamble, bits);
    }
    return 0;
}
