#include "server/hosting/pages.h"

#include <jansson.h>

#include "server/core/round_json.h"
#include "server/hosting/metrics.h"
#include "server/status/status_json.h"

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

static void write_status(const void *copy, FILE *out)
{
    json_t *status = status_json(copy);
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
