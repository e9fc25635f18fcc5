#include "client/bots/crowd.h"

#include <stdio.h>

#include "client/autopilot/autopilot.h"
#include "client/bots/live_pilot.h"
#include "shared/platform/loop/loop.h"
#include "shared/platform/process/signals.h"

#define RECONNECT_S 20.0

/* It is behind when, over this long, it makes fewer than this share of the updates that are due. */
#define PACE_WINDOW_S 5.0
#define LEAST_PACE 0.9

typedef struct {
    Connector connector;
    Client *client;
    Autopilot autopilot;
    LivePilot pilot; /* flies instead, if it has a program */
    bool pilot_failed, failure_told;
    bool said_ready; /* and the server has yet to confirm it */
    Error pilot_error;
    double joined_s, last_played_s;
    NetStatistics at_joining, at_last;
    uint32_t kills, deaths;
} Bot;

typedef struct {
    Bot *bots;
    uint32_t count;
    double duration_s;
    bool warned;
    ArenaPool pool;

    uint64_t updates;
    double updated_s;
    uint64_t window_updates; /* the count when this window began */
    double window_s;
    bool behind;
} Crowd;

static void count_deaths(Bot *bot)
{
    const SeatId seat = client_status(bot->client)->seat;
    ClientEvent event;
    while (client_next_event(bot->client, &event)) {
        bot->kills += event.type == CLIENT_EVENT_DEATH && event.seat == seat;
        bot->deaths += event.type == CLIENT_EVENT_DEATH && event.victim == seat;
    }
}

/* A bot whose pilot fails leaves at once, so that the match is not left with an idle ship. */
static void fly(Bot *bot, double now_s)
{
    if (bot->pilot.program == NULL) {
        autopilot_fly(&bot->autopilot, bot->client);
    } else if (!bot->pilot_failed &&
               !live_pilot_fly(&bot->pilot, bot->client, now_s, &bot->pilot_error)) {
        bot->pilot_failed = true;
        client_leave(bot->client);
    }
}

/* A bot is always ready, so that a round with ready-up waits only for people. */
static void say_ready(Bot *bot)
{
    const ClientStatus *status = client_status(bot->client);
    const bool is_awaited = status->bulletin.awaits_ready && !status->bulletin.ready;
    if (is_awaited && !bot->said_ready) {
        client_send_chat(bot->client, "/ready");
    }
    bot->said_ready = is_awaited;
}

static void update_bot(Bot *bot, double now_s)
{
    const bool had_joined = client_status(bot->client)->joins > 0;
    fly(bot, now_s);
    client_update(bot->client, now_s);
    say_ready(bot);
    if (client_status(bot->client)->state == CLIENT_PLAYING) {
        bot->last_played_s = now_s;
        bot->at_last = client_statistics(bot->client);
        if (!had_joined) {
            bot->joined_s = now_s;
            bot->at_joining = bot->at_last;
        }
        count_deaths(bot);
    }
}

/* The last bot's failure ends the run, whose own message then gives a reason. */
static void tell_of_failed_pilots(Crowd *crowd)
{
    for (uint32_t i = 0; i < crowd->count; i++) {
        Bot *bot = &crowd->bots[i];
        if (bot->pilot_failed && !bot->failure_told) {
            fprintf(stderr, "dogfight-bots: bot %u has left: %s\n", i + 1,
                    bot->pilot_error.message);
            bot->failure_told = true;
        }
    }
}

/* A crowd that cannot keep up sends few inputs and hardly fights, which flatters a server. */
static void watch_pace(Crowd *crowd, double now_s, bool any_playing)
{
    crowd->updates++;
    crowd->updated_s = now_s;
    if (now_s - crowd->window_s < PACE_WINDOW_S) {
        return;
    }
    const double rate =
        (double)(crowd->updates - crowd->window_updates) / (now_s - crowd->window_s);
    const bool behind = any_playing ? rate < LEAST_PACE * TICKS_PER_SECOND : crowd->behind;
    if (behind && !crowd->behind) {
        fprintf(stderr,
                "dogfight-bots: falling behind: each bot flies %.0f times a second, not %d. Share "
                "them out among more processes or machines\n",
                rate, TICKS_PER_SECOND);
    } else if (crowd->behind && !behind) {
        fputs("dogfight-bots: keeping up again\n", stderr);
    }
    crowd->behind = behind;
    crowd->window_updates = crowd->updates;
    crowd->window_s = now_s;
}

static double update_crowd(void *context, double now_s, bool interrupted)
{
    Crowd *crowd = context;
    bool any_left = false;
    bool any_playing = false;
    for (uint32_t i = 0; i < crowd->count; i++) {
        update_bot(&crowd->bots[i], now_s);
        const ClientStatus *status = client_status(crowd->bots[i].client);
        any_left |= status->state != CLIENT_ENDED;
        any_playing |= status->state == CLIENT_PLAYING;
        if (status->state == CLIENT_PLAYING && !status->encrypted && !crowd->warned) {
            fputs("dogfight-bots: " PLAIN_WARNING "\n", stderr);
            crowd->warned = true;
        }
    }
    if (interrupted || !any_left || (crowd->duration_s > 0 && now_s >= crowd->duration_s)) {
        return LOOP_DONE;
    }
    tell_of_failed_pilots(crowd);
    watch_pace(crowd, now_s, any_playing);
    return (floor(now_s * TICKS_PER_SECOND + 0.25) + 1) * TICK_SECONDS;
}

/* Adds the bot to the report, whose means are still sums. */
static bool report_on(const Bot *bot, CrowdReport *report, Error *error)
{
    const ClientStatus *status = client_status(bot->client);
    const double played_s = bot->last_played_s - bot->joined_s;
    if (played_s > 0) {
        const NetStatistics *first = &bot->at_joining;
        const NetStatistics *last = &bot->at_last;
        report->snapshots_per_second += (double)(last->snapshots - first->snapshots) / played_s;
        report->kbit_down +=
            (double)(last->traffic.bytes_received - first->traffic.bytes_received) / 125 / played_s;
        report->kbit_up +=
            (double)(last->traffic.bytes_sent - first->traffic.bytes_sent) / 125 / played_s;
    }
    report->connected += status->joins > 0;
    report->reconnections += status->joins > 0 ? status->joins - 1 : 0;
    report->relayed += status->joins > 0 && connector_is_relayed(&bot->connector);
    report->slowest_join_s = scalar_max(report->slowest_join_s, bot->joined_s);
    report->kills += bot->kills;
    report->deaths += bot->deaths;
    if (bot->pilot_failed) {
        return error_set(error, "%s", bot->pilot_error.message);
    }
    if (status->state == CLIENT_PLAYING) {
        return live_pilot_check(&bot->pilot, error);
    }
    *(status->joins > 0 ? &report->dropped : &report->refused) += 1;
    const bool still_dialling =
        status->state == CLIENT_CONNECTING && dialler_is_dialling(bot->connector.transport);
    if (status->reason == REASON_UNREACHABLE || still_dialling) {
        connector_explain(&bot->connector, error);
        return false;
    }
    return error_set(error, "%s",
                     status->state == CLIENT_CONNECTING ? "no answer from the server in time"
                                                        : status->reason_text);
}

/* Ed25519 hashes a seed, so those that differ by a number give unrelated keys. */
static Identity identity_of_bot(const Identity *crowds, uint32_t index)
{
    Identity identity = crowds != NULL ? *crowds : identity_generate();
    identity.seed[0] ^= (uint8_t)index;
    identity.seed[1] ^= (uint8_t)(index >> 8);
    return identity;
}

static bool add_bot(Crowd *crowd, const CrowdSettings *settings, Error *error)
{
    Bot *bot = &crowd->bots[crowd->count];
    if (!connector_open(&bot->connector, settings->where, &settings->dial, NULL, error)) {
        return false;
    }
    crowd->count++;
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s %u", settings->name, crowd->count);
    /* An outside pilot is shown only what its own ship is told, and by a hub the routes differ. */
    const bool pools = settings->pilot == NULL && bot->connector.caller == NULL;
    const Identity identity = identity_of_bot(settings->identity, crowd->count - 1);
    const ClientDef def = {.name = settings->count > 1 ? name : settings->name,
                           .identity = &identity,
                           .design = settings->design,
                           .password = settings->password,
                           .reconnect_s = RECONNECT_S,
                           .fleet_turn = crowd->count - 1,
                           .pool = pools ? &crowd->pool : NULL};
    bot->client = client_create(&def, bot->connector.transport);
    bot->autopilot = autopilot_create(crowd->count);
    bot->autopilot.stride = bot_stride_among(settings->count);
    bot->autopilot.pilot.skill = settings->skill;
    if (settings->pilot != NULL) {
        bot->pilot.program = outside_pilot_start(settings->pilot, settings->pilot_timeout_s, error);
    }
    return settings->pilot == NULL || bot->pilot.program != NULL;
}

bool crowd_play(const CrowdSettings *settings, CrowdReport *report, Error *error)
{
    Crowd crowd = {memory_allocate(settings->count, sizeof(Bot)),
                   .duration_s = settings->duration_s};
    signals_catch_stop(); /* before any pilot starts, so that none is left behind */
    bool well = true;
    while (well && crowd.count < settings->count) {
        well = add_bot(&crowd, settings, error);
    }
    if (well) {
        loop_run(update_crowd, &crowd);
    }
    *report = (CrowdReport){.updates_per_second =
                                (double)crowd.updates / scalar_max(crowd.updated_s, TICK_SECONDS)};
    for (uint32_t i = 0; i < crowd.count; i++) {
        Bot *bot = &crowd.bots[i];
        Error later;
        well &= report_on(bot, report, well ? error : &later);
        client_leave(bot->client);
        client_destroy(bot->client);
        transport_destroy(bot->connector.transport);
        autopilot_free(&bot->autopilot);
        if (bot->pilot.program != NULL) {
            outside_pilot_dismiss(bot->pilot.program);
        }
    }
    for (uint32_t i = 0; i < crowd.count; i++) {
        live_pilot_free(&crowd.bots[i].pilot);
    }
    const double connected = scalar_max(report->connected, 1);
    report->snapshots_per_second /= connected;
    report->kbit_down /= connected;
    report->kbit_up /= connected;
    arena_pool_empty(&crowd.pool);
    free(crowd.bots);
    return well;
}
