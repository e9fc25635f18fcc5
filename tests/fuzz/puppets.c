#include "tests/fuzz/puppets.h"

#include <assert.h>

#include "shared/ship/stock.h"

enum {
    WELCOME_TICK = 1
};

static bool creating_puppets;

/* The linker sends world_create here. A match's usual room for fragments and shots would take most
 * of each run to make and to free, at both ends. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
World *__real_world_create(const WorldDef *def);

World *__wrap_world_create(const WorldDef *def)
{
    WorldDef smaller = *def;
    smaller.fragment_capacity = 2;
    smaller.shot_capacity = 8 * def->seat_count;
    return __real_world_create(creating_puppets ? &smaller : def);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void hear(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    (void)delivery;
    if (peer == PUPPET_PILOT) {
        conversation_add(&((Puppets *)transport)->heard, 0, true, message);
    }
}

static bool speak(Transport *transport, PeerEvent *event)
{
    Puppets *puppets = (Puppets *)transport;
    for (PeerId peer = 0; peer < PUPPET_COUNT; peer++) {
        const Conversation *said = &puppets->peers[peer].said;
        uint32_t *delivered = &puppets->peers[peer].delivered;
        if (!puppets->peers[peer].connected) {
            puppets->peers[peer].connected = true;
            *event = (PeerEvent){PEER_CONNECTED, .peer = peer};
            return true;
        }
        if (*delivered < said->count) {
            *event = (PeerEvent){PEER_MESSAGE, peer,
                                 .message = utterance_bytes(&said->items[(*delivered)++])};
            return true;
        }
    }
    return false;
}

static size_t no_backlog(Transport *transport, PeerId peer)
{
    (void)transport, (void)peer;
    return 0;
}

static Bytes pilots_hello(MessageCodec *codec, const Protocol *protocol)
{
    static Conversation hellos[NEWEST_PROTOCOL + 1];
    Conversation *hello = &hellos[protocol->version];
    if (hello->count == 0) {
        Message message = {MESSAGE_HELLO, .hello = {protocol->version, .name = "Ada"}};
        stock_design(STOCK_INTERCEPTOR, &message.hello.role.design);
        conversation_add(hello, 0, false, message_encode(codec, protocol, &message));
    }
    return utterance_bytes(&hello->items[0]);
}

Puppets *puppets_create(const Protocol *protocol)
{
    Puppets *puppets = memory_allocate(1, sizeof *puppets);
    puppets->transport = recital_create(NULL).transport; /* for the calls that do nothing */
    puppets->transport.peer_capacity = PUPPET_COUNT;
    puppets->transport.poll = speak;
    puppets->transport.send = hear;
    puppets->transport.backlog = no_backlog;
    puppets->transport.retain = puppets->transport.hang_up;
    puppets->protocol = protocol;
    puppets->codec = codec_create();

    ServerDef def = server_default_def();
    def.rules.round = (RoundRules){.mode = MODE_TEAMS, .results_ticks = TICKS_PER_SECOND};
    def.asteroid_count = 1;
    def.max_players = PUPPET_COUNT;
    creating_puppets = true;
    puppets->server = server_create(&def, &puppets->transport);
    creating_puppets = false;

    puppets_say(puppets, PUPPET_PILOT, pilots_hello(puppets->codec, protocol));
    puppets_tick(puppets);
    assert(world_has_ship(server_world(puppets->server), 0));
    return puppets;
}

void puppets_destroy(Puppets *puppets)
{
    server_destroy(puppets->server);
    for (PeerId peer = 0; peer < PUPPET_COUNT; peer++) {
        conversation_free(&puppets->peers[peer].said);
    }
    conversation_free(&puppets->heard);
    codec_destroy(puppets->codec);
    free(puppets);
}

void puppets_say(Puppets *puppets, PeerId peer, Bytes message)
{
    conversation_add(&puppets->peers[peer].said, 0, false, message);
}

void puppets_fly(Puppets *puppets, PilotInput input)
{
    const uint64_t tick = server_world(puppets->server)->tick;
    InputBatch batch = {.count = 1, .inputs = {input_for_wire(input)}};
    uint8_t buffer[MAX_INPUT_BITS_SIZE];
    BitStream stream = bits_writer(buffer, sizeof buffer);
    puppets->protocol->code_inputs(&stream, &batch);
    Message message = {MESSAGE_INPUTS,
                       .packet = {tick, WELCOME_TICK, {buffer, bits_size(&stream)}}};
    puppets_say(puppets, PUPPET_PILOT, message_encode(puppets->codec, puppets->protocol, &message));
}

void puppets_tick(Puppets *puppets)
{
    puppets->next_tick_s = server_advance(puppets->server, puppets->next_tick_s);
}
