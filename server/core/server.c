#include <stdarg.h>
#include <stdio.h>

#include "server/core/state.h"

/* A longer stall is not made up for: the ships would lurch, and every input would be late. */
#define LONGEST_CATCH_UP_S 0.25

enum {
    SPARE_PEERS = 32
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

void server_log(const Server *server, const char *event, const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (server->def.log != NULL) {
        server->def.log(server->def.log_context, event, line);
    }
}

Server *server_create(const ServerDef *def, Transport *transport)
{
    const uint32_t seat_count = def->bots > def->max_players ? def->bots : def->max_players;
    Server *server = memory_allocate(1, sizeof *server);
    server->def = *def;
    server->transport = transport;
    server->codec = codec_create();
    server->world = match_create(
        &(MatchDef){def->rules, def->seed, def->start_tick, seat_count, def->asteroid_count});
    server->frame = frame_create(server->world);
    server->round = server->world->round;
    server->connections = memory_allocate(transport->peer_capacity, sizeof(Connection));
    server->players = memory_allocate(def->max_players, sizeof(Player));
    server->occupants = memory_allocate(seat_count, sizeof(Occupant));
    server->pilots = memory_allocate(seat_count, sizeof(PilotInput));
    unguessable_bytes(server->salt, sizeof server->salt);
    server_reconfigure(server, def);
    return server;
}

void server_destroy(Server *server)
{
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        connection_free(&server->connections[peer]);
    }
    frame_destroy(server->frame);
    world_destroy(server->world);
    codec_destroy(server->codec);
    lookout_free(&server->lookout);
    free(server->connections);
    free(server->players);
    free(server->occupants);
    free(server->pilots);
    free(server->requests.items);
    free(server->designs.items);
    free(server);
}

static void send_snapshots(Server *server)
{
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        Connection *connection = &server->connections[peer];
        if (connection->replicator != NULL) {
            throttle_advance(&connection->channel.throttle, SNAPSHOT_INTERVAL);
            roster_send_news(server, connection);
            replicator_update(connection->replicator,
                              load_allows_snapshot(&server->load, server->world->tick, peer));
        }
    }
}

static void run_tick(Server *server)
{
    connections_receive(server);
    connections_check(server);
    bots_balance(server);
    const TickInputs inputs = seats_gather_inputs(server);
    world_step(server->world, &inputs);
    rounds_follow_step(server);
    frame_update(server->frame, server->pilots);
    welcome_those_due(server);
    roster_follow_step(server);
    if (is_snapshot_tick(server->world->tick)) {
        send_snapshots(server);
    }
    server->transport->flush(server->transport);
    observers_follow_step(server, &inputs);
    server->requests.count = 0;
    server->statistics.ticks++;
}

double server_advance(Server *server, double now_s)
{
    const double behind_s = now_s - server->next_tick_s;
    if (server->started && behind_s > LONGEST_CATCH_UP_S) {
        server_log(server, "stall", "stalled for %.0f ms; the match goes on from where it was",
                   behind_s * 1000);
        server->statistics.late_ticks++;
    }
    if (!server->started || behind_s > LONGEST_CATCH_UP_S) {
        server->started = true;
        server->next_tick_s = now_s;
    }
    while (server->next_tick_s <= now_s) {
        server->statistics.late_ticks += now_s - server->next_tick_s > TICK_SECONDS;
        run_tick(server);
        server->next_tick_s += TICK_SECONDS;
    }
    return server->next_tick_s;
}

void server_note_tick_time(Server *server, double seconds)
{
    const uint32_t before = server->load.shedding;
    load_note_tick(&server->load, seconds);
    const uint32_t shedding = server->statistics.shedding = server->load.shedding;
    if (shedding > before) {
        server_log(server, "overload",
                   "overloaded: ticks take %.1f ms of %.1f; players now get %d snapshots a second",
                   1000 * server->load.mean_s, 1000 * TICK_SECONDS,
                   TICKS_PER_SECOND / SNAPSHOT_INTERVAL / (int)(shedding + 1));
    } else if (shedding == 0 && before > 0) {
        server_log(server, "overload", "no longer overloaded");
    }
}

void server_stop(Server *server)
{
    server->stopping = true;
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        if (server->connections[peer].open) {
            connection_close(server, &server->connections[peer], REASON_SERVER_STOPPED,
                             "the server stopped");
        }
    }
    server->transport->flush(server->transport);
}

const char *server_name(const Server *server)
{
    return server->name;
}

const World *server_world(const Server *server)
{
    return server->world;
}

ServerStatistics server_statistics(const Server *server)
{
    return server->statistics;
}
