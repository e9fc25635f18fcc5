#include "tests/net/rig.h"

#include <string.h>
#include <uv.h>

#include "protocol/versions/protocol.h"

static void keep_line(void *context, const char *event, const char *line, json_t *fields)
{
    Rig *rig = context;
    if (rig->def.log.write != NULL) {
        rig->def.log.write(rig->def.log.context, event, line, fields);
    }
    for (; *line != '\0'; line++) {
        LIST_APPEND(rig->log, *line);
    }
    LIST_APPEND(rig->log, '\n');
}

uint32_t rig_logged(const Rig *rig, const char *text)
{
    const size_t length = strlen(text);
    uint32_t count = 0;
    for (size_t at = 0; at + length <= rig->log.count; at++) {
        count += memcmp(rig->log.items + at, text, length) == 0;
    }
    return count;
}

RigDef rig_default_def(Medium medium)
{
    RigDef def = {.server = server_default_def(), .medium = medium};
    def.server.rules.round = (RoundRules){.results_ticks = TICKS_PER_SECOND};
    return def;
}

RigDef rig_steady_def(Medium medium)
{
    static Design designs[CLASSIC_STOCK_COUNT];
    for (int stock = 0; stock < CLASSIC_STOCK_COUNT; stock++) {
        stock_design(stock, &designs[stock]);
    }
    RigDef def = rig_default_def(medium);
    def.server.bot_designs = designs;
    def.server.bot_design_count = CLASSIC_STOCK_COUNT;
    return def;
}

Rig *rig_create(const RigDef *def)
{
    Rig *rig = memory_allocate(1, sizeof *rig);
    rig->def = *def;
    rig->def.server.log = keep_line;
    rig->def.server.log_context = rig;
    rig->random = (Random){def->server.seed};
    stock_design(STOCK_FIGHTER, &rig->fighter);
    rig->start_ns = uv_hrtime();
    rig->wiring = wiring_create(def->medium, def->server.seed, server_peer_capacity(&def->server));
    rig->server = server_create(&rig->def.server, rig->wiring.server);
    return rig;
}

void rig_destroy(Rig *rig)
{
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        Guest *guest = rig->guests.items[i];
        if (guest->client != NULL) {
            client_destroy(guest->client);
        }
        transport_destroy(guest->line.transport);
        autopilot_free(&guest->autopilot);
        free(guest);
    }
    server_destroy(rig->server);
    wiring_free(&rig->wiring);
    arena_pool_empty(&rig->pool);
    free(rig->guests.items);
    free(rig->log.items);
    free(rig);
}

void rig_restart_server(Rig *rig)
{
    server_destroy(rig->server);
    wiring_reset_server(&rig->wiring, server_peer_capacity(&rig->def.server));
    rig->server = server_create(&rig->def.server, rig->wiring.server);
}

Guest *rig_add_guest(Rig *rig, LinkConditions link)
{
    Guest *guest = memory_allocate(1, sizeof *guest);
    *guest = (Guest){.rig = rig,
                     .line = wiring_add_line(&rig->wiring, link),
                     .autopilot = autopilot_create(random_next(&rig->random)),
                     .clock_rate = 1};
    /* No display keeps exact time with a server, so its frames meet the ticks at every phase. */
    guest->frame_s = TICK_SECONDS * random_between(&rig->random, 0.999, 1.001);
    guest->next_frame_s = rig->now_s + random_between(&rig->random, 0, TICK_SECONDS);
    guest->clock_origin_s = random_between(&rig->random, 0, 1e5);
    for (size_t i = 0; i < IDENTITY_SEED_SIZE; i++) {
        guest->identity.seed[i] = (uint8_t)random_next(&rig->random);
    }
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    LIST_APPEND(rig->guests, guest);
    return guest;
}

Guest *rig_add_client(Rig *rig, ClientDef def, LinkConditions link)
{
    Guest *guest = rig_add_guest(rig, link);
    if (def.identity != NULL) {
        guest->identity = *def.identity;
    }
    guest->def = def;
    if (def.design == NULL && !rig->def.guests_choose_ships) {
        guest->def.design = &rig->fighter;
    }
    guest->def.newest_protocol = guest->line.released ? OLDEST_PROTOCOL : def.newest_protocol;
    guest->def.pool = rig->def.pools_arena ? &rig->pool : NULL;
    guest->def.identity = &guest->identity;
    guest_start(guest);
    return guest;
}

Guest *rig_add_pilot(Rig *rig, LinkConditions link)
{
    Guest *guest = rig_add_client(rig, (ClientDef){.reconnect_s = SEAT_GRACE_S}, link);
    guest->on_autopilot = true;
    return guest;
}

Guest *rig_add_spectator(Rig *rig, LinkConditions link)
{
    return rig_add_client(rig, (ClientDef){.spectator = true, .reconnect_s = SEAT_GRACE_S}, link);
}

void guest_start(Guest *guest)
{
    guest->client = client_create(&guest->def, guest->line.transport);
}

void guest_connect(Guest *guest)
{
    Transport *transport = guest->line.transport;
    transport->dial(transport);
    for (PeerEvent event; !transport->poll(transport, &event);) {
        transport->flush(transport);
        rig_run(guest->rig, TICK_SECONDS);
    }
}

void guest_crash(Guest *guest)
{
    client_destroy(guest->client);
    guest->client = NULL;
    line_reset(&guest->rig->wiring, &guest->line);
}

static void call(Hook hook)
{
    if (hook.call != NULL) {
        hook.call(hook.context);
    }
}

static void set_time(Rig *rig, double now_s)
{
    while (rig->def.real_time && (double)(uv_hrtime() - rig->start_ns) / 1e9 < now_s) {
        uv_sleep(1);
    }
    rig->now_s = rig->def.real_time ? (double)(uv_hrtime() - rig->start_ns) / 1e9 : now_s;
    wiring_set_time(&rig->wiring, rig->now_s);
}

static void take_server_turn(Rig *rig)
{
    wiring_before_server(&rig->wiring);
    call(rig->before_tick);
    rig->next_tick_s = server_advance(rig->server, rig->now_s);
    call(rig->after_tick);
    wiring_after_server(&rig->wiring);
}

static void take_guest_turn(Rig *rig, Guest *guest)
{
    guest->next_frame_s += guest->frame_s;
    line_before_guest(&rig->wiring, guest->line);
    if (guest->client != NULL) {
        if (guest->on_autopilot) {
            autopilot_fly(&guest->autopilot, guest->client);
        }
        client_update(guest->client, guest->clock_origin_s + guest->clock_rate * rig->now_s);
    }
    call(guest->after_frame);
    line_after_guest(&rig->wiring, guest->line);
}

void rig_run(Rig *rig, double duration_s)
{
    const double end_s = rig->now_s + duration_s;
    for (;;) {
        Guest *next = NULL;
        double next_s = rig->next_tick_s;
        for (uint32_t i = 0; i < rig->guests.count; i++) {
            if (rig->guests.items[i]->next_frame_s < next_s) {
                next = rig->guests.items[i];
                next_s = next->next_frame_s;
            }
        }
        set_time(rig, scalar_min(next_s, end_s));
        if (next_s > end_s) {
            return;
        }
        if (next != NULL) {
            take_guest_turn(rig, next);
        } else {
            take_server_turn(rig);
        }
    }
}

static bool is_ready(const Guest *guest)
{
    const Scene *scene = client_bot_scene(guest->client);
    return scene != NULL && (guest->def.spectator || scene->own_ship != NULL);
}

bool rig_await_play(Rig *rig, double limit_s)
{
    const double end_s = rig->now_s + limit_s;
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        while (rig->guests.items[i]->client != NULL && !is_ready(rig->guests.items[i])) {
            if (rig->now_s >= end_s) {
                return false;
            }
            rig_run(rig, TICK_SECONDS);
        }
    }
    return true;
}

uint32_t rig_dropped(const Rig *rig)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        const Client *client = rig->guests.items[i]->client;
        count += client != NULL && (client_status(client)->state != CLIENT_PLAYING ||
                                    client_status(client)->joins != 1);
    }
    return count;
}
