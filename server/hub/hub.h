/* A hub: it registers servers, lists the public ones, introduces callers to them, and relays. It
 * keeps nothing for an address, nor sends it more than it sent, until a cookie has proved it. */
#pragma once

#include "server/core/event_log.h"
#include "server/hub/hub_relay.h"
#include "shared/base/memory.h"

typedef struct {
    uint32_t max_servers;
    uint32_t servers_per_address;
    RelayQuotas relay;
    char place[PLACE_SIZE]; /* that invites name; if empty, whatever each server calls the hub */

    /* Either may be NULL. A caller's key is zeroed. */
    bool (*is_banned)(void *context, const uint8_t key[NOISE_KEY_SIZE], Address address);
    LogWriter *log;
    void *context;
} HubDef;

typedef struct {
    Invite invite;
    ServerInfo info;
} PublicMatch;

typedef struct {
    uint64_t registrations, calls, pages;
    uint64_t refusals[HUB_VERDICT_COUNT];
    uint64_t dropped; /* datagrams: malformed, forged, of no circuit, or sent too often */
} HubTotals;

typedef struct {
    uint32_t servers, circuits;
    HubTotals totals;
    RelayTotals relay;
    uint64_t budget_left; /* bytes that it may still relay today */
    LIST_OF(PublicMatch) matches;
} HubReport;

typedef struct Hub Hub;

/* It takes over the socket. */
Hub *hub_create(const HubDef *def, Socket *socket);
void hub_destroy(Hub *hub);

/* Answers what has arrived, or a few hundred datagrams of it. True if there may be more. */
bool hub_serve(Hub *hub);

/* Forgets those who have fallen silent. Call it once a second, or more. */
void hub_tend(Hub *hub);

/* Reuses the report's list. */
void hub_report(const Hub *hub, HubReport *report);
