/* Puts the modules of this folder together, behind server.h, control.h, observer.h and gallery.h.
 */
#include "server/core/server.h"

#include <assert.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/announcer.h"
#include "server/core/bots.h"
#include "server/core/control.h"
#include "server/core/dispatch.h"
#include "server/core/gallery.h"
#include "server/core/leaderboard_feed.h"
#include "server/core/ledger.h"
#include "server/core/observer.h"
#include "server/core/observers.h"
#include "server/core/player_log.h"
#include "server/core/raiders.h"
#include "server/core/results.h"
#include "server/core/running.h"
#include "server/core/scoreboard.h"
#include "server/core/script_runner.h"
#include "server/core/social.h"
#include "server/core/statistician.h"

/* A longer stall is not made up for: the ships would lurch, and every input would be late. */
#define DOZE_S (5 * TICK_SECONDS)
#define LONGEST_CATCH_UP_S 0.25

enum {
    SPARE_PEERS = 32
};

struct Server {
    World *world;
    Transport nobody; /* a gallery's, with room for no peer */
    EventLog log;

    /* Each may call only those before it. */
    Connections connections;
    Seats seats;
    PlayerRoster roster;
    Scoreboard scoreboard;
    Bots bots;
    RaiderCrews raiders;
    ScriptRunner script;
    Ledger ledger;
    RoundResults results;
    Admission admission;
    Publisher publisher;
    Running running;
    Observers observers;

    Round round_before; /* the world's, before its last step */
    Load load;
    bool crawls; /* the last tick took several ticks' time */
    bool started;
    bool dozing;
    double next_tick_s;
    uint64_t ticks;
    uint64_t late_ticks;
};

ServerDef server_default_def(void)
{
    return (ServerDef){.name = "Dogfight",
                       .rules = rules_standard(),
                       .seed = 1,
                       .asteroid_count = MATCH_DEFAULT_ASTEROIDS,
                       .max_players = SERVER_DEFAULT_PLAYERS,
                       .bot_skill = BOT_NORMAL};
}

uint32_t server_peer_capacity(const ServerDef *def)
{
    /* A player who reconnects has two connections for a moment. */
    return def->max_players + def->max_players / 4 + SPARE_PEERS;
}

static void build_modules(Server *server, const ServerDef *def, Transport *transport,
                          uint32_t pilot_seats)
{
    server->round_before = server->world->round;
    server->log = (EventLog){def->log, def->log_context};
    connections_init(&server->connections, transport, server->world);
    seats_init(&server->seats, server->world, &server->connections, pilot_seats,
               def->scripted_seats);
    roster_init(&server->roster, def->max_players, &server->seats, &server->log);
    scoreboard_init(&server->scoreboard, &server->roster);
    bots_init(&server->bots, &server->seats, def->seed, server_first_plan(def).bot_max_cost);
    server->raiders = (RaiderCrews){.seats = &server->seats};
    server->script.seats = &server->seats;
    server->ledger = (Ledger){&server->seats, server->world->round.number, {0}};
    server->results = (RoundResults){.roster = &server->roster,
                                     .ledger = &server->ledger,
                                     .listener = def->round_ended,
                                     .listener_context = def->round_context};
    admission_init(&server->admission, &server->roster);
    publisher_init(&server->publisher, &server->roster, def->threads > 1 ? def->threads : 1);
    running_init(&server->running, def, &server->roster, &server->bots, &server->publisher);
    server->observers = (Observers){&server->publisher, &server->connections, &server->seats, NULL};
}

Server *server_create(const ServerDef *def, Transport *transport)
{
    const uint32_t pilot_seats = def->bots > def->max_players ? def->bots : def->max_players;
    const uint32_t seat_count = pilot_seats + def->scripted_seats + RAIDER_SEATS;
    Server *server = memory_allocate(1, sizeof *server);
    MatchDef match = {def->rules, def->seed, def->start_tick, seat_count, def->asteroid_count};
    const RoundPlan first = server_first_plan(def);
    match.rules.round = first.round;
    match.rules.max_parts = first.max_parts;
    match.rules.max_cost = first.max_cost;
    server->world = match_create(&match);
    while (server->world->round.number < def->first_round) {
        match_open_next_round(server->world);
    }
    build_modules(server, def, transport, pilot_seats);
    server_reconfigure(server, def);
    return server;
}

void server_destroy(Server *server)
{
    assert(server->observers.first == NULL);
    connections_free(&server->connections); /* first: their replicators use the frame */
    running_free(&server->running);
    publisher_free(&server->publisher);
    ledger_free(&server->ledger);
    script_runner_free(&server->script);
    raider_crews_free(&server->raiders);
    bots_free(&server->bots);
    scoreboard_free(&server->scoreboard);
    roster_free(&server->roster);
    seats_free(&server->seats);
    if (server->connections.transport != &server->nobody) {
        world_destroy(server->world);
    }
    free(server);
}

/* An order to end the round takes effect before anything moves. */
static bool step_was_scored(const Round *was, const TickInputs *inputs)
{
    bool scored = was->phase == ROUND_FIGHT;
    for (uint32_t i = 0; i < inputs->request_count; i++) {
        scored &= inputs->requests[i].type != REQUEST_END_ROUND;
    }
    return scored;
}

static void follow_step(Server *server, const TickInputs *inputs)
{
    const bool scored = step_was_scored(&server->round_before, inputs);
    raider_crews_follow_step(&server->raiders);
    script_runner_follow_step(&server->script);
    announce_round(&server->roster, &server->round_before);
    publisher_follow_step(&server->publisher, inputs);
    player_log_step(&server->roster, scored);
    announce_deaths(&server->roster);
    announce_pings(&server->roster);
    roster_follow_step(&server->roster);
    roster_brief(&server->roster);
    seats_follow_step(&server->seats, scored);
    statistician_follow_step(&server->seats, &server->round_before);
    scoreboard_follow_step(&server->scoreboard);
    ledger_follow_step(&server->ledger);
    results_follow_step(&server->results, &server->round_before);
    running_follow_tick(&server->running, &server->round_before);
    if (is_snapshot_tick(server->world->tick)) {
        publisher_send_snapshots(&server->publisher, &server->load);
    }
    if (snapshot_batch_wants_flush(&server->publisher.snapshots)) {
        server->connections.transport->flush(server->connections.transport);
    }

    observers_follow_step(&server->observers, inputs);
    seats_clear_requests(&server->seats);
    server->round_before = server->world->round;
    server->ticks++;
}

static void run_tick(Server *server)
{
    dispatch_arrivals(&server->connections, &server->roster, &server->admission);
    dispatch_timers(&server->connections, &server->roster, &server->admission);
    if (pause_hold(&server->running.pause)) {
        roster_brief(&server->roster);
        running_follow_tick(&server->running, &server->round_before);
        server->connections.transport->flush(server->connections.transport);
        server->ticks++;
        return;
    }
    roster_expire(&server->roster);
    running_prepare_step(&server->running);
    bots_balance(&server->bots);
    ledger_pay(&server->ledger);

    roster_fly(&server->roster);
    raider_crews_fly(&server->raiders);
    script_runner_fly(&server->script);
    const TickInputs inputs = seats_tick_inputs(&server->seats);
    snapshot_batch_start_waiting(&server->publisher.snapshots);
    bots_fly(&server->bots);
    world_step(server->world, &inputs);
    snapshot_batch_finish(&server->publisher.snapshots);
    follow_step(server, &inputs);
}

double server_advance(Server *server, double now_s)
{
    const bool dozed = server->dozing;
    server->dozing = false;
    const double behind_s = now_s - server->next_tick_s;
    if (server->started && behind_s > LONGEST_CATCH_UP_S) {
        server_log_fields(server, "stall", json_pack("{sf}", "seconds", behind_s),
                          "stalled for %.0f ms; the match goes on from where it was",
                          behind_s * 1000);
        server->late_ticks++;
    }
    if (!server->started || behind_s > LONGEST_CATCH_UP_S) {
        server->started = true;
        server->next_tick_s = now_s;
    }
    server->connections.now_s = now_s;
    while (server->next_tick_s <= now_s) {
        server->late_ticks += !dozed && now_s - server->next_tick_s > TICK_SECONDS;
        run_tick(server);
        if (server->roster.hooks.after_tick != NULL) {
            server->roster.hooks.after_tick(server->roster.hooks.context);
        }
        server->next_tick_s += TICK_SECONDS;
        if (server->crawls) {
            break; /* it cannot catch up, and its caller has signals and commands to hear */
        }
    }
    return server->next_tick_s;
}

double server_doze(Server *server)
{
    server->dozing = !server->crawls;
    for (PeerId peer = 0; peer < server->connections.capacity; peer++) {
        server->dozing &= !server->connections.items[peer].open;
    }
    for (SeatId seat = 0; seat < server->world->def.seat_count; seat++) {
        server->dozing &= !server->world->seats[seat].taken;
    }
    return server->next_tick_s + (server->dozing ? DOZE_S : 0);
}

static json_t *overload_json(const Load *load)
{
    return json_pack("{sI sf}", "level", (json_int_t)load->shedding, "tick_seconds", load->mean_s);
}

void server_note_tick_time(Server *server, double seconds)
{
    const uint32_t before = server->load.shedding;
    server->crawls = seconds > 2 * TICK_SECONDS;
    load_note_tick(&server->load, seconds);
    const uint32_t shedding = server->load.shedding;
    if (shedding > before) {
        server_log_fields(
            server, "overload", overload_json(&server->load),
            "overloaded: ticks take %.1f ms of %.1f; players now get %d snapshots a second",
            1000 * server->load.mean_s, 1000 * TICK_SECONDS,
            TICKS_PER_SECOND / SNAPSHOT_INTERVAL / (int)(shedding + 1));
    } else if (shedding == 0 && before > 0) {
        server_log_fields(server, "overload", overload_json(&server->load), "no longer overloaded");
    }
}

void server_stop(Server *server)
{
    Connections *connections = &server->connections;
    server->admission.closed = true;
    char farewell[REASON_TEXT_SIZE];
    shutdown_farewell(&server->running.shutdown, farewell);
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        if (connections->items[peer].open) {
            roster_disconnect(&server->roster, &connections->items[peer], REASON_SERVER_STOPPED,
                              farewell);
        }
    }
    connections->transport->flush(connections->transport);
}

void server_log(const Server *server, const char *event, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    event_log_list(&server->log, event, NULL, format, arguments);
    va_end(arguments);
}

void server_log_fields(const Server *server, const char *event, json_t *fields, const char *format,
                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    event_log_list(&server->log, event, fields, format, arguments);
    va_end(arguments);
}

const char *server_name(const Server *server)
{
    return server->publisher.server_name;
}

const PilotInput *server_inputs(const Server *server)
{
    return server->seats.pilots;
}

const World *server_world(const Server *server)
{
    return server->world;
}

ServerStatistics server_statistics(const Server *server)
{
    ServerStatistics statistics = {.ticks = server->ticks,
                                   .late_ticks = server->late_ticks,
                                   .inputs_on_time = server->roster.inputs.on_time,
                                   .inputs_missed = server->roster.inputs.missed,
                                   .input_lead_ticks = server->roster.inputs.lead_ticks,
                                   .shedding = server->load.shedding};
    memcpy(statistics.refusals, server->connections.refusals, sizeof statistics.refusals);
    return statistics;
}

void server_list_players(const Server *server, PlayerList *list)
{
    roster_list(&server->roster, list);
}

RoundReport server_report_round(const Server *server)
{
    return results_report(&server->results);
}

bool server_needs_password(const Server *server)
{
    return server->admission.locked;
}

uint32_t server_pilot_seats(const Server *server)
{
    return server->seats.pilot_count;
}

void server_set_hooks(Server *server, const ServerHooks *hooks)
{
    server->roster.hooks = *hooks;
    roster_review_ranks(&server->roster);
}

void server_review_ranks(Server *server)
{
    roster_review_ranks(&server->roster);
}

bool server_find_player(const Server *server, uint32_t number, PlayerReport *found)
{
    const Player *player = roster_find(&server->roster, number);
    if (player != NULL) {
        *found = roster_report(&server->roster, player);
    }
    return player != NULL;
}

void server_notify(Server *server, uint32_t number, const char *text)
{
    const Player *player = roster_find(&server->roster, number);
    if (player != NULL && player->connection != NULL) {
        connection_notify(player->connection, text);
    }
}

void server_notify_all(Server *server, const char *text)
{
    Message message = {.type = MESSAGE_NOTICE};
    text_copy(message.text, sizeof message.text, text);
    connections_broadcast(&server->connections, &message);
}

bool server_say_to_side(Server *server, uint32_t number, const char *text, Error *why)
{
    Player *player = roster_find(&server->roster, number);
    return player != NULL ? social_say(&server->roster, player, true, text, why)
                          : error_set(why, "you have left");
}

IgnoreList *server_ignore_list(Server *server, uint32_t number)
{
    Player *player = roster_find(&server->roster, number);
    return player != NULL ? &player->ignored : NULL;
}

void server_show_vote(Server *server, const VoteNews *vote, const Ballot *ballot,
                      const char *notice)
{
    for (uint32_t i = 0; i < server->roster.capacity; i++) {
        social_show_vote(&server->roster.players[i], *vote, ballot, notice);
    }
}

double server_time_s(const Server *server)
{
    return server->connections.now_s;
}

bool server_kick(Server *server, uint32_t number, Reason reason, const char *text)
{
    return roster_kick(&server->roster, number, reason, text);
}

void server_feed_leaderboard(Server *server, uint32_t edition, LeaderboardSource *source,
                             void *context)
{
    leaderboard_feed(&server->roster, edition, source, context);
}

void server_end_round(Server *server)
{
    seats_request(&server->seats, (Request){.type = REQUEST_END_ROUND, .seat = NO_SEAT});
    pause_end(&server->running.pause, &(Error){""}); /* or the request would wait */
}

void server_run_script(Server *server, const Script *script)
{
    script_runner_start(&server->script, script);
}

const Script *server_script(const Server *server)
{
    return &server->script.script;
}

SeatId server_first_scripted_seat(const Server *server)
{
    return server->seats.pilot_count;
}

const ScriptScore *server_script_score(const Server *server)
{
    return &server->script.score;
}

void server_reconfigure(Server *server, const ServerDef *def)
{
    text_copy(server->publisher.server_name, NAME_SIZE, def->name);
    server->admission.requires_encryption = def->requires_encryption;
    admission_set_password(&server->admission, def->password);
    server->bots.fill = def->bots;
    server->bots.skill = server->results.bot_skill = def->bot_skill;
    bots_set_designs(&server->bots, def->bot_designs, def->bot_design_count);
    server->roster.idle_s = def->idle_s;
    running_configure(&server->running, def);
}

Running *server_running(Server *server)
{
    return &server->running;
}

const Running *server_view_running(const Server *server)
{
    return &server->running;
}

RoundPlan server_next_round(const Server *server)
{
    return rotator_next(&server->running.rotator);
}

Observer *observer_create(Server *server, const ObserverDef *def)
{
    return observers_add(&server->observers, def);
}

void observer_destroy(Observer *observer)
{
    observers_remove(observer);
}

const char *server_seat_name(const Server *server, SeatId seat)
{
    return server->seats.occupants[seat].news.name;
}

const char *server_victim_name(const Server *server, const Event *death)
{
    return seats_victim(&server->seats, death)->news.name;
}

uint32_t server_list_result(const Server *server, PlayerList *list)
{
    results_list(&server->results, list);
    return server->results.fight_ticks;
}

static void flush_nothing(Transport *transport)
{
    (void)transport;
}

Server *gallery_create(World *world, const char *name)
{
    Server *server = memory_allocate(1, sizeof *server);
    server->world = world;
    server->nobody.flush = flush_nothing;
    build_modules(server, &(ServerDef){0}, &server->nobody, world->def.seat_count);
    text_copy(server->publisher.server_name, NAME_SIZE, name);
    return server;
}

void gallery_name_pilot(Server *server, Request join, const char *name)
{
    seats_occupy(&server->seats, join, name, NULL);
}

void gallery_follow_step(Server *server, const TickInputs *inputs)
{
    follow_step(server, inputs);
}
