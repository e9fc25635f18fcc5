#include <string.h>

#include "protocol/versions/codec.h"
#include "server/soak/state.h"
#include "shared/game/modes/mode.h"
#include "shared/ship/awkward.h"
#include "shared/ship/stock.h"

enum {
    TICKS_PER_FAULT = 30 * TICKS_PER_SECOND /* for each guest, on average */
};

/* From 1 tick up to that long from now. */
static uint64_t within(Soak *soak, uint32_t seconds)
{
    return soak->result.ticks + 1 + random_below(&soak->random, seconds * TICKS_PER_SECOND);
}

void guest_disconnect(Guest *guest)
{
    if (guest->client != NULL) {
        client_destroy(guest->client);
        transport_destroy(guest->transport);
    }
    guest->client = NULL;
    guest->transport = NULL;
}

static void leave(Soak *soak, Guest *guest)
{
    client_leave(guest->client);
    stock_design((int)random_below(&soak->random, STOCK_COUNT), &guest->design);
}

/* Some are back at once, and some after the seat has been given up. */
static void crash(Soak *soak, Guest *guest)
{
    guest_disconnect(guest);
    guest->return_tick = within(soak, random_below(&soak->random, 16) == 0 ? 2 * SEAT_GRACE_S : 4);
}

static void outage(Soak *soak, Guest *guest)
{
    memory_socket_set_conditions(guest->line, (LinkConditions){.loss = 1});
    guest->repair_tick = within(soak, 14);
}

static void new_address(Soak *soak, Guest *guest)
{
    (void)soak;
    network_change_address(guest->line);
}

static void bad_link(Soak *soak, Guest *guest)
{
    LinkConditions link = {.delay_s = random_between(&soak->random, 0, 0.3)};
    link.jitter_s = random_between(&soak->random, 0, link.delay_s);
    link.loss = random_between(&soak->random, 0, 0.4);
    link.burst_length = 4.0 * random_below(&soak->random, 3);
    link.duplication = random_between(&soak->random, 0, 0.3);
    link.bits_per_second = 32e3 * random_below(&soak->random, 4);
    memory_socket_set_conditions(guest->line, link);
    guest->repair_tick = within(soak, 20);
}

static void client_stall(Soak *soak, Guest *guest)
{
    guest->wake_tick = within(soak, 12);
}

static void server_stall(Soak *soak, Guest *guest)
{
    (void)guest;
    soak->now_s += random_between(&soak->random, 0.3, 3);
}

static void random_ship(Soak *soak, Guest *guest)
{
    const Rules *rules = &server_world(soak->server)->def.rules;
    const uint32_t kind = random_below(&soak->random, 2 * AWKWARD_KIND_COUNT);
    if (kind < AWKWARD_KIND_COUNT) {
        design_awkward(&guest->design, &soak->random, (AwkwardKind)kind, rules->max_parts,
                       rules->max_cost);
    } else {
        design_at_random(&guest->design, &soak->random);
    }
    client_send_design(guest->client, &guest->design);
}

static void degenerate_ship(Soak *soak, Guest *guest)
{
    Design design;
    design_degenerate(&design, &soak->random);
    client_send_design(guest->client, &design);
}

/* A hold needs longer to show what it does. Its value may be any height, or no objective's. */
static void wild_inputs(Soak *soak, Guest *guest)
{
    const bool holds = random_below(&soak->random, 2) == 0;
    guest->held = (PilotInput){.assist = holds};
    guest->held.hold = (uint8_t)(HOLD_ORBIT + random_below(&soak->random, HOLD_COUNT - HOLD_ORBIT));
    guest->held.hold_value =
        (uint16_t)random_below(&soak->random, guest->held.hold == HOLD_ORBIT ? 3000 : 5);
    guest->sober_tick = within(soak, holds ? 40 : 5);
}

/* A real message with a few bytes changed or its end cut off, which gets further than noise. */
static void malformed_message(Soak *soak, Guest *guest)
{
    Random *random = &soak->random;
    uint8_t noise[64];
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = (uint8_t)random_next(random);
    }
    const uint64_t tick = server_world(soak->server)->tick + random_below(random, 100);
    Message messages[] = {{MESSAGE_INPUTS, .packet = {tick, tick, {noise, sizeof noise}}},
                          {MESSAGE_DESIGN, .design = guest->design},
                          {MESSAGE_ROLE, .role.design = guest->design},
                          {MESSAGE_SAY, .text = "hello"},
                          {MESSAGE_FOLLOW, .followed = 4000}};
    MessageCodec *codec = codec_create();
    const Bytes sound = message_encode(codec, protocol_newest(),
                                       &messages[random_below(random, COUNT_OF(messages))]);
    uint8_t *bytes = memcpy(memory_allocate(sound.size, 1), sound.data, sound.size);
    for (uint32_t changes = 1 + random_below(random, 3); changes > 0; changes--) {
        bytes[random_below(random, (uint32_t)sound.size)] ^= noise[changes];
    }
    const size_t size =
        sound.size - (noise[0] < 32 ? random_below(random, (uint32_t)sound.size) : 0);
    guest->transport->send(guest->transport, SERVER_PEER, DELIVERY_RELIABLE, (Bytes){bytes, size});
    free(bytes);
    codec_destroy(codec);
}

static void chatter(Soak *soak, Guest *guest)
{
    for (uint32_t lines = random_below(&soak->random, 12); lines > 0; lines--) {
        client_send_chat(guest->client, "\"%s%n\" \\ \xff\x1b[2J \xe2\x80\xae Grüße \xe2\x80\xac");
    }
    client_people(guest->client);
    client_rename(guest->client, random_below(&soak->random, 2) == 0 ? "Twin" : "名前\n");
}

/* No vote on the mode, which the schedule chooses. */
static void commands(Soak *soak, Guest *guest)
{
    static const char *const LINES[] = {
        "/vote next",   "/vote kick Guest 1", "/yes",      "/no",
        "/team %s%n",   "/ignore Twin",       "/ignore 2", "/unignore all",
        "/ban Guest 2", "/players",           "/help",     "/rotation",
        "/ready",       "/forget me confirm", "/\"\xff"};
    for (uint32_t lines = random_below(&soak->random, 14); lines > 0; lines--) {
        client_send_chat(guest->client, LINES[random_below(&soak->random, COUNT_OF(LINES))]);
    }
}

static void change_of_role(Soak *soak, Guest *guest)
{
    if (client_status(guest->client)->seat != NO_SEAT && random_below(&soak->random, 2) == 0) {
        client_spectate(guest->client);
        client_follow(guest->client, random_below(&soak->random, soak->def.players));
    } else {
        client_choose_team(guest->client, (Team)random_below(&soak->random, TEAM_COUNT));
    }
}

static void kick(Soak *soak, Guest *guest)
{
    server_list_players(soak->server, &soak->players);
    for (uint32_t i = 0; i < soak->players.count; i++) {
        if (soak->players.items[i].seat == client_status(guest->client)->seat) {
            server_kick(soak->server, soak->players.items[i].number, REASON_KICKED, "kicked");
        }
    }
    server_notify_all(soak->server, "Someone was kicked.");
}

static void reconfiguration(Soak *soak, Guest *guest)
{
    (void)guest;
    ServerDef *def = &soak->server_def;
    def->bots = random_below(&soak->random, soak->def.players + 3);
    def->bot_skill = (BotSkill)random_below(&soak->random, BOT_SKILL_COUNT);
    def->rules.round.score_limit =
        mode_round_rules(def->rules.round.mode).score_limit * random_below(&soak->random, 6) / 5;
    server_reconfigure(soak->server, def);
}

static void new_round(Soak *soak, Guest *guest)
{
    (void)guest;
    server_end_round(soak->server);
}

static void new_limits(Soak *soak, Guest *guest)
{
    (void)guest;
    ServerDef *def = &soak->server_def;
    def->rules.max_cost = CLASS_LIMITS[random_below(&soak->random, CLASS_COUNT)];
    def->bot_max_cost = def->rules.max_cost;
    server_reconfigure(soak->server, def);
}

/* A few outlast the checks' patience with a picture that is wrong. */
static void pause_match(Soak *soak, Guest *guest)
{
    (void)guest;
    pause_begin(&server_running(soak->server)->pause, &(Error){""});
    soak->resume_tick = within(soak, random_below(&soak->random, 4) == 0 ? 40 : 4);
}

static const struct {
    const char *name;
    void (*inject)(Soak *soak, Guest *guest);
    uint32_t weight;
} FAULTS[FAULT_COUNT] = {
    [FAULT_LEAVE] = {"leave", leave, 6},
    [FAULT_CRASH] = {"crash", crash, 4},
    [FAULT_OUTAGE] = {"outage", outage, 4},
    [FAULT_NEW_ADDRESS] = {"new_address", new_address, 2},
    [FAULT_BAD_LINK] = {"bad_link", bad_link, 5},
    [FAULT_CLIENT_STALL] = {"client_stall", client_stall, 3},
    [FAULT_SERVER_STALL] = {"server_stall", server_stall, 2},
    [FAULT_RANDOM_SHIP] = {"random_ship", random_ship, 4},
    [FAULT_DEGENERATE_SHIP] = {"degenerate_ship", degenerate_ship, 3},
    [FAULT_WILD_INPUTS] = {"wild_inputs", wild_inputs, 4},
    [FAULT_MALFORMED_MESSAGE] = {"malformed_message", malformed_message, 5},
    [FAULT_CHATTER] = {"chatter", chatter, 4},
    [FAULT_CHANGE_OF_ROLE] = {"change_of_role", change_of_role, 3},
    [FAULT_COMMANDS] = {"commands", commands, 4},
    [FAULT_KICK] = {"kick", kick, 2},
    [FAULT_RECONFIGURATION] = {"reconfiguration", reconfiguration, 3},
    [FAULT_NEW_ROUND] = {"new_round", new_round, 1},
    [FAULT_NEW_LIMITS] = {"new_limits", new_limits, 1},
    [FAULT_PAUSE] = {"pause", pause_match, 1},
};

const char *fault_name(Fault fault)
{
    return FAULTS[fault].name;
}

static Fault choose_fault(Random *random)
{
    Fault chosen = 0;
    uint32_t total = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        total += FAULTS[fault].weight;
        chosen = random_below(random, total) < FAULTS[fault].weight ? fault : chosen;
    }
    return chosen;
}

void faults_inject(Soak *soak)
{
    const uint64_t tick = soak->result.ticks;
    if (tick == soak->resume_tick) {
        pause_end(&server_running(soak->server)->pause, &(Error){""});
    }
    for (Guest *guest = soak->guests; guest < soak->guests + soak->def.players; guest++) {
        if (guest->repair_tick != 0 && tick >= guest->repair_tick) {
            memory_socket_set_conditions(guest->line, USUAL_LINK);
            guest->repair_tick = 0;
        }
        if (guest->client == NULL || guest->repair_tick != 0 || tick < guest->wake_tick) {
            guest->troubled_tick = tick;
        }
        if (guest->client == NULL || random_below(&soak->random, TICKS_PER_FAULT) != 0) {
            continue;
        }
        const Fault fault = choose_fault(&soak->random);
        /* What strikes everyone comes as often in a large match as in one of eight. */
        const bool strikes_all = fault == FAULT_SERVER_STALL || fault >= FAULT_RECONFIGURATION;
        if (!strikes_all || guest - soak->guests < 8) {
            FAULTS[fault].inject(soak, guest);
            soak->result.faults[fault]++;
            guest->troubled_tick = fault == FAULT_NEW_ADDRESS || fault == FAULT_KICK ||
                                           fault == FAULT_MALFORMED_MESSAGE
                                       ? tick
                                       : guest->troubled_tick;
        }
    }
}
