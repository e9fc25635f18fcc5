/* A hub, hosts and guests on a simulated network, with transports but no game above them. */
#pragma once

#include "protocol/hub/connector.h"
#include "protocol/hub/registrar.h"
#include "server/hub/hub.h"
#include "tests/protocol/transport/couple.h"

#define HUB_ADDRESS address_ipv4(0xC6336401, DEFAULT_HUB_PORT) /* 198.51.100.1 */

/* What gets in from outside. */
typedef enum {
    DOOR_OPEN,
    DOOR_CONE,     /* those it has sent to */
    DOOR_HUB_ONLY, /* as when no punch gets through */
} Door;

/* A host or a guest, behind its router. */
typedef struct {
    Socket socket;
    MemorySocket *line;
    Door door;
    LIST_OF(Address) sent_to;
    End end;

    KeyPair key; /* a host's */
    Registrar *registrar;
    Advert advert;
    RegistrarStatus status;

    Connector connector; /* a guest's */
} Home;

typedef struct {
    MemoryNetwork network;
    LinkConditions link; /* of the homes that are added */
    HubDef def;
    Hub *hub; /* NULL while it is down */
    HubReport report;
    Home *homes[64];
    uint32_t home_count;
} Town;

/* With generous quotas in its def, and the hub not yet started. */
Town *town_create(uint64_t seed);
void town_destroy(Town *town);

void town_start_hub(Town *town);
void town_stop_hub(Town *town);

/* 203.0.113.number */
Address town_address(uint8_t number, uint16_t port);

/* With a new key unless one is given. */
Home *town_add_host(Town *town, Address address, Door door, const KeyPair *key);

/* It dials at once. */
Home *town_add_guest(Town *town, Address address, Door door, const Invite *invite);

/* Ends its program. It says goodbye, if its link carries that. */
void home_close(Home *home);

/* 60 turns a second, and then a fresh report. */
void town_run(Town *town, double duration_s);
