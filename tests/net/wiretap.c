#include "tests/net/wiretap.h"

#include <sodium.h>
#include <string.h>

#include "server/core/control.h"
#include "shared/ship/stock.h"
#include "tests/net/rig.h"

void conversation_add(Conversation *conversation, uint32_t frame, bool from_server, Bytes bytes)
{
    Utterance utterance = {.frame = frame, .from_server = from_server};
    if (bytes.size > 0) {
        utterance.bytes.items = memcpy(memory_allocate(bytes.size, 1), bytes.data, bytes.size);
        utterance.bytes.count = utterance.bytes.capacity = (uint32_t)bytes.size;
    }
    LIST_APPEND(*conversation, utterance);
}

void conversation_free(Conversation *conversation)
{
    for (uint32_t i = 0; i < conversation->count; i++) {
        free(conversation->items[i].bytes.items);
    }
    free(conversation->items);
}

void conversation_write(const Conversation *conversation, FILE *out)
{
    for (uint32_t i = 0; i < conversation->count; i++) {
        const Utterance *utterance = &conversation->items[i];
        fprintf(out, "%u %c ", utterance->frame, utterance->from_server ? 'S' : 'C');
        for (uint32_t at = 0; at < utterance->bytes.count; at++) {
            fprintf(out, "%02x", utterance->bytes.items[at]);
        }
        fputc('\n', out);
    }
}

Conversation conversation_read(FILE *in)
{
    Conversation conversation = {0};
    char line[2 * MAX_RELIABLE_SIZE + 32];
    while (fgets(line, sizeof line, in) != NULL) {
        char *rest = NULL;
        const uint32_t frame = (uint32_t)strtoul(line, &rest, 10);
        uint8_t bytes[MAX_RELIABLE_SIZE];
        size_t size = 0;
        sodium_hex2bin(bytes, sizeof bytes, rest + 3, strlen(rest + 3), "\n", &size, NULL);
        conversation_add(&conversation, frame, rest[1] == 'S', (Bytes){bytes, size});
    }
    return conversation;
}

/* The tapped transport's own functions. There is one tap at a time. */
static struct {
    Transport real;
    Conversation heard;
    uint32_t frame;
} tap;

static bool tapped_poll(Transport *transport, PeerEvent *event)
{
    const bool any = tap.real.poll(transport, event);
    if (any && event->type == PEER_MESSAGE) {
        conversation_add(&tap.heard, tap.frame, true, event->message);
    }
    tap.frame += !any;
    return any;
}

static void tapped_send(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    conversation_add(&tap.heard, tap.frame, false, message);
    tap.real.send(transport, peer, delivery, message);
}

Conversation conversation_hold(uint32_t protocol)
{
    RigDef def = rig_steady_def(MEDIUM_SIMULATED);
    def.server.name = "Recital";
    def.server.bots = 3;
    def.server.asteroid_count = 20;
    def.server.start_tick = 120;
    def.server.rules.round.mode = MODE_RELAY;
    Rig *rig = rig_create(&def);
    Guest *guest =
        rig_add_client(rig, (ClientDef){.name = "Ada", .newest_protocol = protocol}, GOOD_LINK);
    tap.real = *guest->line.transport;
    tap.heard = (Conversation){0};
    tap.frame = 0;
    guest->line.transport->poll = tapped_poll;
    guest->line.transport->send = tapped_send;

    client_set_input(guest->client, &(PilotInput){.move[2] = -WISH_FULL, .fire = true});
    rig_run(rig, 0.7);
    Design design;
    stock_design(STOCK_SKIMMER, &design);
    client_send_design(guest->client, &design);
    client_send_chat(guest->client, "Grüße");
    client_rename(guest->client, "Grace");
    client_follow(guest->client, 1);
    client_people(guest->client);
    client_choose_team(guest->client, TEAM_NONE);
    ((World *)rig_world(rig))->seats[1].score = 7; /* as for a relay, which takes longer */
    server_notify_all(rig->server, "Welcome");
    client_set_input(guest->client, &(PilotInput){.self_destruct = true});
    rig_run(rig, 1.8);
    server_end_round(rig->server);
    rig_run(rig, 0.2);
    server_stop(rig->server);
    rig_run(rig, 0.1);
    rig_destroy(rig);
    return tap.heard;
}

static bool recite(Transport *transport, PeerEvent *event)
{
    Recital *recital = (Recital *)transport;
    const Utterance *items = recital->conversation->items;
    while (!recital_is_over(recital) && items[recital->next].frame <= recital->frame) {
        const Utterance *utterance = &items[recital->next++];
        if (utterance->from_server) {
            *event = (PeerEvent){PEER_MESSAGE, .message = utterance_bytes(utterance)};
            return true;
        }
    }
    recital->frame++;
    return false;
}

static void ignore(Transport *transport)
{
    (void)transport;
}

static void ignore_message(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    (void)transport, (void)peer, (void)delivery, (void)message;
}

static void ignore_peer(Transport *transport, PeerId peer)
{
    (void)transport, (void)peer;
}

static Traffic no_traffic(Transport *transport)
{
    (void)transport;
    return (Traffic){0};
}

Recital recital_create(const Conversation *conversation)
{
    return (Recital){
        {1, ignore, recite, ignore_message, ignore, NULL, NULL, ignore_peer, no_traffic, ignore},
        .conversation = conversation};
}
