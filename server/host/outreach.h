/* What a host does so that friends on the internet can reach it: it has the router open its port,
 * and registers at a hub. It does only what it is asked to, and none of it waits. */
#pragma once

#include "protocol/hub/hub_message.h"

/* Zeroed asks for nothing. */
typedef struct {
    bool maps_port;
    char hub[PLACE_SIZE]; /* as place_parse gives it */
    bool is_public;
} OutreachDef;

typedef enum {
    NEWS_NONE, /* it was not asked for */
    NEWS_AWAITED,
    NEWS_GOOD,
    NEWS_BAD,
} NewsKind;

/* A line for the host to read. */
typedef struct {
    NewsKind kind;
    char text[640];
} News;

typedef struct {
    News router, hub;
    char invite[INVITE_SIZE]; /* by the hub, or else to the mapped port; or empty */
} OutreachReport;

typedef struct Outreach Outreach;

/* It replaces the socket with the one that the transport must use, and which must outlive it. */
Outreach *outreach_create(const OutreachDef *def, const KeyPair *key, Socket **socket);

/* Accepts NULL. */
void outreach_destroy(Outreach *outreach);

/* Call it a few times a second, on the transport's thread. */
void outreach_update(Outreach *outreach, const ServerInfo *info);

/* From any thread. */
OutreachReport outreach_report(Outreach *outreach);
