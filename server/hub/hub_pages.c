#include "server/hub/hub_pages.h"

#include <jansson.h>

#include "server/hosting/metrics.h"
#include "server/hub/hub.h"

static void write_metrics(const void *copy, FILE *out)
{
    const HubReport *report = copy;
    const HubTotals *totals = &report->totals;
    metric(out, "dogfight_hub_servers", report->servers, "Servers that are registered.");
    metric(out, "dogfight_hub_public_servers", report->matches.count, "Those that are listed.");
    metric(out, "dogfight_hub_relayed_players", report->circuits, "Circuits that are open.");
    metric(out, "dogfight_hub_registrations_total", (double)totals->registrations,
           "Servers that have registered.");
    metric(out, "dogfight_hub_calls_total", (double)totals->calls,
           "Requests to be introduced. A player makes several.");
    metric(out, "dogfight_hub_pages_total", (double)totals->pages, "Pages of the list sent.");
    metric(out, "dogfight_hub_relayed_bytes_total", (double)report->relay.bytes,
           "Traffic passed on, with IP and UDP headers.");
    metric(out, "dogfight_hub_relayed_datagrams_total", (double)report->relay.datagrams,
           "Datagrams passed on.");
    metric(out, "dogfight_hub_relay_budget_bytes", (double)report->budget_left,
           "Traffic that may still be passed on today.");
    metric(out, "dogfight_hub_over_quota_datagrams_total", (double)report->relay.over_quota,
           "Datagrams not passed on, for a circuit's rate or the day's budget.");
    metric(out, "dogfight_hub_dropped_datagrams_total", (double)totals->dropped,
           "Datagrams that were malformed, forged, of no circuit, or sent too often.");
    metric_family(out, "dogfight_hub_refusals_total", "counter",
                  "Registrations, calls and circuits refused, counting repeats.");
    for (int verdict = HUB_UNKNOWN_SERVER; verdict < HUB_VERDICT_COUNT; verdict++) {
        fprintf(out, "dogfight_hub_refusals_total{reason=\"%s\"} %.0f\n",
                HUB_VERDICT_NAMES[verdict], (double)totals->refusals[verdict]);
    }
    metrics_of_process(out);
}

/* One match at a time, so that a long list takes little memory. */
static void write_servers(const void *copy, FILE *out)
{
    const HubReport *report = copy;
    fputc('[', out);
    for (uint32_t i = 0; i < report->matches.count; i++) {
        const ServerInfo *info = &report->matches.items[i].info;
        char invite[INVITE_SIZE];
        invite_text(&report->matches.items[i].invite, invite);
        json_t *match = json_pack("{ss ss si si si ss sb}", "name", info->name, "invite", invite,
                                  "players", (int)info->people, "bots", (int)info->bots,
                                  "max_players", (int)info->max_players, "mode", info->mode,
                                  "needs_password", info->needs_password);
        json_object_update_new(
            match, json_pack("{ss ss? sI sI}", "rules", info->rules, "class",
                             info->ship_class[0] != '\0' ? info->ship_class : NULL, "max_cost",
                             (json_int_t)info->max_cost, "max_parts", (json_int_t)info->max_parts));
        fputs(i > 0 ? ",\n " : "", out);
        json_dumpf(match, out, 0);
        json_decref(match);
    }
    fputs("]\n", out);
}

static void copy_report(void *copy, const void *hub)
{
    hub_report(hub, copy);
}

static void free_report(void *copy)
{
    free(((HubReport *)copy)->matches.items);
}

const Site HUB_SITE = {
    .pages = {{"/metrics", HTTP_METRICS, write_metrics}, {"/servers", HTTP_JSON, write_servers}},
    .stall = "the hub has stopped",
    .copy_size = sizeof(HubReport),
    .copy = copy_report,
    .free_copy = free_report,
};
