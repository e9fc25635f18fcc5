/* One match and its players, with no socket and no clock of its own. */
#pragma once

#include "protocol/identity/identity.h"
#include "protocol/messages/terms.h"
#include "protocol/transport/transport.h"
#include "server/core/event_log.h"
#include "server/core/round_plan.h"
#include "server/core/round_report.h"
#include "shared/game/bot.h"
#include "shared/game/match.h"

enum {
    SERVER_DEFAULT_PLAYERS = 32,
    SERVER_MAX_PLAYERS = 1024,
    SERVER_MAX_THREADS = 64,
};

typedef struct {
    const char *name;     /* copied */
    const char *password; /* not kept; NULL or empty for none */
    bool requires_encryption;
    Rules rules;
    uint64_t seed;
    uint64_t start_tick;  /* at most MAX_START_TICK */
    uint32_t first_round; /* its number, which picks the arena and a race's course; 0 for 1 */
    uint32_t asteroid_count;
    uint32_t max_players; /* connections, spectators included, and seats kept for lost players */
    uint32_t bots;        /* fill the match up to this many ships */
    BotSkill bot_skill;

    /* Copied. The bots fly them in turn, but for any that a player could not fly in this match.
     * With none, they fly the stock fleet that suits the limits. */
    const Design *bot_designs;
    uint32_t bot_design_count;
    uint32_t bot_max_cost; /* if not 0, that fleet is chosen within this too */

    Rotation rotation; /* its rounds are played in place of those that the fields above give */
    bool ready_up;     /* each round waits until the people in it have said that they are ready */

    uint32_t threads; /* that a crowded match may use; 0 is as 1. No result depends on it. */

    uint32_t scripted_seats; /* kept for the ships of server_run_script */

    double idle_s; /* a pilot whose controls rest this long becomes a spectator; 0 for never */

    LogWriter *log; /* called with one line per event; may be NULL */
    void *log_context;

    RoundListener *round_ended; /* may be NULL */
    void *round_context;
} ServerDef;

/* Totals so far. */
typedef struct {
    uint64_t ticks;
    uint64_t late_ticks; /* begun more than a whole tick late */
    uint64_t inputs_on_time;
    uint64_t inputs_missed;
    uint64_t input_lead_ticks; /* summed over those on time: how long each waited for its tick */
    uint64_t refusals[REASON_COUNT]; /* connections that the server ended before they joined */
    uint32_t shedding; /* at present: snapshots left out for each one sent, because of overload */
} ServerStatistics;

typedef struct Server Server;

/* A default match: standard rules, no bots. */
ServerDef server_default_def(void);

/* What its transport needs: the players, and spare room to tell others that it is full. */
uint32_t server_peer_capacity(const ServerDef *def);

/* The transport stays the caller's, and must outlive the server. */
Server *server_create(const ServerDef *def, Transport *transport);
void server_destroy(Server *server);

/* Runs the ticks that are due, and returns when the next one is. The time is in seconds, from any
 * monotonic clock. After a stall the match goes on from where it was, without catching up. */
double server_advance(Server *server, double now_s);

/* With nobody connected and no ship, it may be left until the time that this returns, and will then
 * run the ticks of that while together, with none counted late. Waking costs more than such a tick.
 * In any other match it returns the next tick's time. */
double server_doze(Server *server);

/* How long a tick really took. When that nears the whole tick, players get fewer snapshots.
 * Far past it, server_advance runs one tick in each call. */
void server_note_tick_time(Server *server, double seconds);

/* Tells the players that the match is over, and turns away any who come. Advance it a little
 * longer for that to reach them over a lossy link. */
void server_stop(Server *server);

/* Pass a line to the def's log. The second takes over its fields. */
void server_log(const Server *server, const char *event, const char *format, ...) PRINTF_LIKE(3, 4);
void server_log_fields(const Server *server, const char *event, json_t *fields, const char *format,
                       ...) PRINTF_LIKE(4, 5);

const char *server_name(const Server *server);
const World *server_world(const Server *server);
const PilotInput *server_inputs(const Server *server); /* of the last step, per seat */
ServerStatistics server_statistics(const Server *server);
