#include "server/hosting/pages.h"

#include <jansson.h>

#include "server/hosting/metrics.h"
#include "server/hosting/round_json.h"
#include "shared/game/modes/mode.h"

static void print_tick_times(FILE *out, const TickTimes *times)
{
    static const char NAME[] = "dogfight_tick_duration_seconds";
    metric_family(out, NAME, "histogram", "Time that a tick took, of the 1/60 s that it has.");
    for (size_t i = 0; i < TICK_BUCKET_COUNT; i++) {
        fprintf(out, "%s_bucket{le=\"%g\"} %.0f\n", NAME, TICK_BUCKETS[i],
                (double)times->within[i]);
    }
    fprintf(out, "%s_bucket{le=\"+Inf\"} %.0f\n%s_sum %.9f\n%s_count %.0f\n", NAME,
            (double)times->count, NAME, times->sum_s, NAME, (double)times->count);
}

static void print_labelled(FILE *out, const Vitals *vitals)
{
    static const char *const KINDS[BODY_KIND_COUNT] = {"planet", "asteroid", "craft", "shot"};
    metric_family(out, "dogfight_bodies", "gauge", "Bodies in the world.");
    for (int kind = 0; kind < BODY_KIND_COUNT; kind++) {
        fprintf(out, "dogfight_bodies{kind=\"%s\"} %u\n", KINDS[kind], vitals->bodies[kind]);
    }
    metric_family(out, "dogfight_refusals_total", "counter",
                  "Connections ended before they joined.");
    for (int reason = REASON_TIMED_OUT; reason < REASON_COUNT; reason++) {
        fprintf(out, "dogfight_refusals_total{reason=\"%s\"} %.0f\n", REASON_NAMES[reason],
                (double)vitals->statistics.refusals[reason]);
    }
}

/* No label holds a player's text. */
static void write_metrics(const void *copy, FILE *out)
{
    const Vitals *vitals = copy;
    const ServerStatistics *totals = &vitals->statistics;
    print_tick_times(out, &vitals->tick_times);
    metric(out, "dogfight_ticks_total", (double)totals->ticks, "Ticks run.");
    metric(out, "dogfight_late_ticks_total", (double)totals->late_ticks,
           "Ticks begun more than a whole tick late.");
    metric(out, "dogfight_overload_level", totals->shedding,
           "Snapshots left out for each one sent, to keep the tick on time.");
    metric(out, "dogfight_players", vitals->people, "People in the match, spectators included.");
    metric(out, "dogfight_max_players", vitals->max_players, "The most people allowed.");
    metric(out, "dogfight_bots", vitals->bots, "The server's own bots.");
    metric(out, "dogfight_round", vitals->report.round.number, "The number of the present round.");
    metric(out, "dogfight_sent_bytes_total", (double)vitals->traffic.bytes_sent,
           "Game traffic sent, with IP and UDP headers.");
    metric(out, "dogfight_received_bytes_total", (double)vitals->traffic.bytes_received,
           "Game traffic received, with IP and UDP headers.");
    metric(out, "dogfight_dropped_datagrams_total", (double)vitals->traffic.datagrams_dropped,
           "Datagrams that were altered, replayed, malformed, or of no connection.");
    metric(out, "dogfight_handshakes_total", (double)vitals->traffic.handshakes_begun,
           "Handshakes begun, counting repeats. Far more than connections means a flood.");
    metric(out, "dogfight_connections_total", (double)vitals->traffic.connections_opened,
           "Handshakes finished.");
    metric(out, "dogfight_snapshot_loss_ratio", vitals->loss,
           "The share of recent snapshots lost, as a mean over people.");
    metric(out, "dogfight_inputs_on_time_total", (double)totals->inputs_on_time,
           "Inputs that arrived before their tick.");
    metric(out, "dogfight_inputs_missed_total", (double)totals->inputs_missed,
           "Ticks for which a pilot's input had not arrived.");
    metric(out, "dogfight_recorded_bytes_total", (double)vitals->recorded_bytes,
           "Bytes written to replays.");
    metric(out, "dogfight_failed_recordings_total", vitals->failed_recordings,
           "Recordings that ended early.");
    print_labelled(out, vitals);
    metrics_of_process(out);
}

/* Without addresses or keys. */
static json_t *players_json(const Vitals *vitals)
{
    json_t *players = json_array();
    for (uint32_t i = 0; i < vitals->players.count; i++) {
        const PlayerReport *player = &vitals->players.items[i];
        json_t *protocol = player->protocol != 0 ? json_integer(player->protocol) : json_null();
        json_t *encrypted = player->bot ? json_null() : json_boolean(player->encrypted);
        json_t *object = round_player_json(&vitals->report, player);
        json_object_update_new(object, json_pack("{sb sb si so so}", "spectator",
                                                 player->seat == NO_SEAT, "away", player->away,
                                                 "ping_ms", (int)(1000 * player->round_trip_s),
                                                 "protocol", protocol, "encrypted", encrypted));
        json_array_append_new(players, object);
    }
    return players;
}

static json_t *objectives_json(const Objectives *objectives)
{
    static const char *const KINDS[OBJECTIVE_KIND_COUNT] = {"place", "shell", "satellite", "gate"};
    json_t *list = json_array();
    for (uint32_t i = 0; i < objectives->count; i++) {
        const Objective *it = &objectives->items[i];
        const Team taker = it->progress > 0 ? it->taker : TEAM_NONE;
        json_array_append_new(list,
                              json_pack("{ss ss so so sf}", "name", it->label, "kind",
                                        KINDS[it->kind], "holder", round_team_json(it->holder),
                                        "taker", round_team_json(taker), "progress", it->progress));
    }
    return list;
}

static void write_status(const void *copy, FILE *out)
{
    const Vitals *vitals = copy;
    const Round *round = &vitals->report.round;
    json_t *status = json_pack(
        "{ss ss sI sI sb ss sI sb}", "name", vitals->name, "version", DOGFIGHT_VERSION, "tick",
        (json_int_t)vitals->tick, "late_ticks", (json_int_t)vitals->statistics.late_ticks,
        "overloaded", vitals->statistics.shedding > 0, "phase", PHASE_NAMES[round->phase],
        "max_players", (json_int_t)vitals->max_players, "needs_password", vitals->needs_password);
    json_object_update_new(status, round_json(&vitals->report));
    json_object_update_new(
        status, json_pack("{ss ss? so so}", "goal", mode_def(vitals->report.rules.mode)->goal,
                          "news", round->news[0] != '\0' ? round->news : NULL, "objectives",
                          objectives_json(&vitals->objectives), "players", players_json(vitals)));
    json_object_set_new(status, "invite",
                        vitals->invite[0] != '\0' ? json_string(vitals->invite) : json_null());
    json_object_update_new(
        status, json_pack("{ss ss? sI sI}", "rules", RULE_SET_NAMES[vitals->rule_set], "class",
                          vitals->ship_class, "max_cost", (json_int_t)vitals->max_cost, "max_parts",
                          (json_int_t)vitals->max_parts));
    json_dumpf(status, out, ROUND_JSON_FLAGS);
    fputc('\n', out);
    json_decref(status);
}

static void copy_vitals(void *copy, const void *original)
{
    Vitals *to = copy;
    const Vitals *from = original;
    PlayerList players = to->players;
    players.count = 0;
    for (uint32_t i = 0; i < from->players.count; i++) {
        LIST_APPEND(players, from->players.items[i]);
    }
    *to = *from;
    to->players = players;
}

static void free_vitals(void *copy)
{
    free(((Vitals *)copy)->players.items);
}

const Site SERVER_SITE = {
    .pages = {{"/metrics", HTTP_METRICS, write_metrics}, {"/status", HTTP_JSON, write_status}},
    .stall = "ticks have stopped",
    .copy_size = sizeof(Vitals),
    .copy = copy_vitals,
    .free_copy = free_vitals,
};
