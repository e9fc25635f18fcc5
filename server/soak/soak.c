#include <inttypes.h>
#include <stdio.h>

#include "protocol/versions/protocol.h"
#include "server/soak/state.h"
#include "shared/game/state.h"
#include "shared/ship/stock.h"

enum {
    CHECKPOINT_TICKS = 60 * TICKS_PER_SECOND,
    RETURN_TICKS = 2 * TICKS_PER_SECOND, /* after a refusal or a kick */
};

static void create_guest(Soak *soak, Guest *guest)
{
    const WorldDef *world = &server_world(soak->server)->def;
    guest->line = network_add_line(soak->network, USUAL_LINK);
    guest->autopilot = autopilot_create(random_next(&soak->random));
    guest->autopilot.pilot.skill = (BotSkill)random_below(&soak->random, BOT_SKILL_COUNT);
    guest->autopilot.stride = bot_stride_among(1 + random_below(&soak->random, 256)); /* any */
    guest->return_tick = random_below(&soak->random, TICKS_PER_SECOND);
    guest->wrong_crafts = memory_allocate(world->seat_count + world->fragment_capacity, 1);
    for (size_t i = 0; i < IDENTITY_SEED_SIZE; i++) {
        guest->identity.seed[i] = (uint8_t)random_next(&soak->random);
    }
    stock_design((int)random_below(&soak->random, STOCK_COUNT), &guest->design);
}

Soak *soak_create(const SoakDef *def)
{
    /* Some seeds start just short of where a narrower count of ticks would wrap. */
    static const uint64_t START_TICKS[] = {0, 0, (1U << 16) - 600, (1ULL << 32) - 600};
    Soak *soak = memory_allocate(1, sizeof *soak);
    soak->def = *def;
    soak->result.seed = def->seed;
    soak->random = (Random){random_scramble(def->seed)};

    ServerDef *server = &soak->server_def;
    *server = server_default_def();
    server->name = "Soak";
    server->seed = def->seed;
    server->rules.round = schedule_round(def->seed, 1);
    server->start_tick = START_TICKS[def->seed % COUNT_OF(START_TICKS)];
    server->asteroid_count = def->asteroids;
    server->max_players = def->players > server->max_players ? def->players : server->max_players;
    soak->network = network_create(def->seed);
    soak->transport = network_listen(soak->network, server_peer_capacity(server));
    soak->server = server_create(server, soak->transport);
    soak->admin = admin_create(&(AdminDef){.settings = host_settings_of(server)});
    soak->admin->settings->kick_time_s = 0;
    admin_attach(soak->admin, soak->server, NULL);
    black_box_checkpoint(&soak->black_box, soak->server);

    soak->guests = memory_allocate(def->players, sizeof(Guest));
    for (uint32_t i = 0; i < def->players; i++) {
        create_guest(soak, &soak->guests[i]);
    }
    return soak;
}

static PilotInput wild_input(Random *random)
{
    PilotInput input = {0};
    for (int axis = 0; axis < 3; axis++) {
        input.move[axis] = (int16_t)((int)random_below(random, UINT16_MAX) + INT16_MIN);
        input.turn[axis] = (int16_t)((int)random_below(random, UINT16_MAX) + INT16_MIN);
    }
    const uint64_t bits = random_next(random);
    input.groups = (uint16_t)bits;
    input.target = (uint16_t)(bits >> 16) % 64;
    input.fire = (bits >> 32 & 1) != 0;
    input.assist = (bits >> 33 & 7) == 0;
    input.aim[0] = (int16_t)((bits >> 36 & 3) == 0);
    input.self_destruct = (bits >> 38 & 255) != 0;
    input.fire_second = (bits >> 46 & 1) != 0;
    input.boost = (bits >> 47 & 1) != 0;
    input.hold = (uint8_t)((bits >> 48) % (HOLD_COUNT + 1));
    input.hold_value = (uint16_t)(random_next(random) >> (bits >> 63 != 0 ? 48 : 60));
    return input;
}

static void run_guest(Soak *soak, Guest *guest)
{
    const uint64_t tick = soak->result.ticks;
    if (guest->client == NULL && tick >= guest->return_tick) {
        char name[NAME_SIZE];
        const uint32_t number = (uint32_t)(guest - soak->guests) + 1;
        const bool released = number % 4 == 0;
        guest->protocol = released ? OLDEST_PROTOCOL : NEWEST_PROTOCOL;
        snprintf(name, sizeof name, "Guest %u", number);
        guest->transport =
            network_dial(guest->line, released ? ENCRYPTION_NEVER : ENCRYPTION_REQUIRED);
        guest->client = client_create(&(ClientDef){name, &guest->design, &guest->identity,
                                                   .reconnect_s = SEAT_GRACE_S,
                                                   .newest_protocol = guest->protocol},
                                      guest->transport);
        soak->result.joins++;
    }
    if (guest->client == NULL || tick < guest->wake_tick) {
        return;
    }
    if (tick < guest->sober_tick && input_hold(&guest->held) != HOLD_STILL) {
        client_set_input(guest->client, &guest->held);
    } else if (tick < guest->sober_tick) {
        const PilotInput input = wild_input(&soak->random);
        client_set_input(guest->client, &input);
    } else {
        autopilot_fly(&guest->autopilot, guest->client);
    }
    client_update(guest->client, soak->now_s);
}

/* After the checks, which want to know why they ended. */
static void see_off_ended(Soak *soak)
{
    for (Guest *guest = soak->guests; guest < soak->guests + soak->def.players; guest++) {
        if (guest->client != NULL && client_status(guest->client)->state == CLIENT_ENDED) {
            if (client_status(guest->client)->reason == REASON_BAD_DESIGN) {
                stock_design(client_status(guest->client)->fleet.stocks[0], &guest->design);
            }
            guest_disconnect(guest);
            guest->return_tick = soak->result.ticks + RETURN_TICKS;
        }
    }
}

static void report_violation(Soak *soak)
{
    SoakResult *result = &soak->result;
    result->violated = true;
    result->violation_tick = server_world(soak->server)->tick;
    const FilePath stem = path_format("%s/soak-%" PRIu64 "-%" PRIu64, soak->def.folder.text,
                                      result->seed, result->violation_tick);
    Error error;
    if (!black_box_save(&soak->black_box, &stem, &result->replay, &error)) {
        const Error violation = result->violation;
        error_set(&result->violation, "%s (%s)", violation.message, error.message);
    }
}

static void follow_step(Soak *soak)
{
    const World *world = server_world(soak->server);
    schedule_follow_step(soak);
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        soak->result.kills += event->type == EVENT_DEATH && event->seat != NO_SEAT;
    }
    actions_count(soak->result.actions, world, server_inputs(soak->server));
}

bool soak_step(Soak *soak)
{
    SoakResult *result = &soak->result;
    if (result->violated || result->ticks >= soak->def.ticks) {
        return false;
    }
    faults_inject(soak);
    network_set_time(soak->network, soak->now_s);
    const double next_s = server_advance(soak->server, soak->now_s);
    for (uint32_t i = 0; i < soak->def.players; i++) {
        run_guest(soak, &soak->guests[i]);
    }
    soak->now_s = next_s;
    result->ticks++;

    if (!soak_stands_still(soak)) {
        follow_step(soak);
    }
    if (!checks_hold(soak, &result->violation)) {
        report_violation(soak);
        return false;
    }
    see_off_ended(soak);
    if (result->ticks % CHECKPOINT_TICKS == 0) {
        black_box_checkpoint(&soak->black_box, soak->server);
    }
    return true;
}

const SoakResult *soak_progress(const Soak *soak)
{
    return &soak->result;
}

SoakResult soak_finish(Soak *soak)
{
    SoakResult result = soak->result;
    result.hash = world_hash(server_world(soak->server));
    if (soak->heap.count == 0) {
        heap_watch_sample(&soak->heap, heap_in_use(), &(Error){""});
    }
    result.early_heap = soak->heap.early_least;
    result.late_heap = heap_watch_recent(&soak->heap);
    for (uint32_t i = 0; i < soak->def.players; i++) {
        guest_disconnect(&soak->guests[i]);
        autopilot_free(&soak->guests[i].autopilot);
        free(soak->guests[i].wrong_crafts);
    }
    black_box_free(&soak->black_box);
    admin_destroy(soak->admin);
    server_destroy(soak->server);
    transport_destroy(soak->transport);
    network_destroy(soak->network);
    free(soak->guests);
    free(soak->players.items);
    free(soak->conduct.ships.items);
    free(soak);
    return result;
}
