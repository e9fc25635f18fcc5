/* Begins handshakes with a rig's server, and finishes none. */
#pragma once

#include "tests/net/rig.h"

/* Where each stops. */
typedef enum {
    FLOOD_CONNECTS,    /* ENet's first datagram */
    FLOOD_INITIATIONS, /* Noise's, without a cookie */
    FLOOD_COOKIES,     /* and with one, so that the server works out the keys */
    FLOOD_SILENCE,     /* a whole plain connection, which never says hello */
    FLOOD_KIND_COUNT
} FloodKind;

typedef struct {
    Rig *rig;
    FloodKind kind;
    double per_second;
    double start_s;
    uint64_t begun, answered;
    Socket *sockets[64]; /* on the guests' own host, which is the hardest case */
} Flood;

void flood_open(Flood *flood, Rig *rig, FloodKind kind, double per_second);
void flood_close(Flood *flood);

/* A Hook's call, for between ticks. The context is the Flood. */
void flood_advance(void *context);
