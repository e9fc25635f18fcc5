#include "client/bots/crowd.h"

#include <stdio.h>

#include "client/autopilot/autopilot.h"
#include "shared/platform/loop/loop.h"

#define RECONNECT_S 20.0

typedef struct {
    Connector connector;
    Client *client;
    Autopilot autopilot;
    double joined_s, last_played_s;
    NetStatistics at_joining, at_last;
    uint32_t kills, deaths;
} Bot;

typedef struct {
    Bot *bots;
    uint32_t count;
    double duration_s;
    bool warned;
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

static void update_bot(Bot *bot, double now_s)
{
    const bool had_joined = client_status(bot->client)->joins > 0;
    autopilot_fly(&bot->autopilot, bot->client);
    client_update(bot->client, now_s);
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

static double update_crowd(void *context, double now_s, bool interrupted)
{
    Crowd *crowd = context;
    bool any_left = false;
    for (uint32_t i = 0; i < crowd->count; i++) {
        update_bot(&crowd->bots[i], now_s);
        const ClientStatus *status = client_status(crowd->bots[i].client);
        any_left |= status->state != CLIENT_ENDED;
        if (status->state == CLIENT_PLAYING && !status->encrypted && !crowd->warned) {
            fputs("dogfight-bots: " PLAIN_WARNING "\n", stderr);
            crowd->warned = true;
        }
    }
    if (interrupted || !any_left || (crowd->duration_s > 0 && now_s >= crowd->duration_s)) {
        return LOOP_DONE;
    }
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
    if (status->state == CLIENT_PLAYING) {
        return true;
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

static bool add_bot(Crowd *crowd, const CrowdSettings *settings, Error *error)
{
    Bot *bot = &crowd->bots[crowd->count];
    if (!connector_open(&bot->connector, settings->where, &settings->dial, NULL, error)) {
        return false;
    }
    crowd->count++;
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s %u", settings->name, crowd->count);
    const ClientDef def = {.name = settings->count > 1 ? name : settings->name,
                           .design = settings->design,
                           .password = settings->password,
                           .reconnect_s = RECONNECT_S,
                           .fleet_turn = crowd->count - 1};
    bot->client = client_create(&def, bot->connector.transport);
    bot->autopilot = autopilot_create(crowd->count);
    bot->autopilot.pilot.skill = settings->skill;
    return true;
}

bool crowd_play(const CrowdSettings *settings, CrowdReport *report, Error *error)
{
    Crowd crowd = {memory_allocate(settings->count, sizeof(Bot)),
                   .duration_s = settings->duration_s};
    bool well = true;
    while (well && crowd.count < settings->count) {
        well = add_bot(&crowd, settings, error);
    }
    if (well) {
        loop_run(update_crowd, &crowd);
    }
    *report = (CrowdReport){0};
    for (uint32_t i = 0; i < crowd.count; i++) {
        Bot *bot = &crowd.bots[i];
        Error later;
        well &= report_on(bot, report, well ? error : &later);
        client_leave(bot->client);
        client_destroy(bot->client);
        transport_destroy(bot->connector.transport);
        autopilot_free(&bot->autopilot);
    }
    const double connected = scalar_max(report->connected, 1);
    report->snapshots_per_second /= connected;
    report->kbit_down /= connected;
    report->kbit_up /= connected;
    free(crowd.bots);
    return well;
}
