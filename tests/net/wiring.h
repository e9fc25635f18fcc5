/* What joins a rig's server to its guests. Either medium runs on the rig's clock. */
#pragma once

#include "shared/base/memory.h"
#include "tests/net/relay.h"

typedef enum {
    MEDIUM_SIMULATED, /* in memory: a seed repeats a run exactly */
    MEDIUM_UDP,       /* ENet and loopback sockets, with a relay on each line */
    MEDIUM_COUNT
} Medium;

/* One guest's way to the server. */
typedef struct {
    Transport *transport;
    Relay *relay; /* over UDP */
} Line;

typedef struct {
    Transport *server;
    SimulatedNetwork *network; /* NULL over UDP */
    LIST_OF(Relay *) relays;
    uint64_t seed;
    double now_s;
} Wiring;

Wiring wiring_create(Medium medium, uint64_t seed, uint32_t peer_capacity);
void wiring_free(Wiring *wiring);
void wiring_set_time(Wiring *wiring, double now_s);

/* Forgets the server's connections without a word, as a crash does. Its address stays. */
void wiring_reset_server(Wiring *wiring);

/* Call these round the server's turn, and round a guest's. */
void wiring_before_server(Wiring *wiring);
void wiring_after_server(Wiring *wiring);
void line_before_guest(Wiring *wiring, Line line);
void line_after_guest(Wiring *wiring, Line line);

/* The line's transport is the caller's to destroy. */
Line wiring_add_line(Wiring *wiring, LinkConditions conditions);
void line_set_conditions(Line line, LinkConditions conditions);
void line_change_address(Line line);

/* Forgets the guest's connection without a word. */
void line_reset(Line *line);

/* Bytes of UDP payload. */
size_t wiring_largest_datagram(const Wiring *wiring);

/* On loopback; port 0 takes a free one. Both abort with the reason if they fail. */
Transport *loopback_listen(uint16_t port, uint32_t peer_capacity);
Transport *loopback_client(UdpAddress server);
