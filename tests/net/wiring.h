/* What joins a rig's server to its guests. Either medium runs on the rig's clock. */
#pragma once

#include "protocol/transport/listener.h"
#include "protocol/transport/simulated.h"
#include "tests/net/relay.h"

typedef enum {
    MEDIUM_SIMULATED, /* in memory: a seed repeats a run exactly */
    MEDIUM_UDP,       /* loopback sockets, with a relay on each line */
    MEDIUM_COUNT
} Medium;

/* One guest's way to the server. */
typedef struct {
    Transport *transport;
    bool released;        /* it is ENet alone, in the clear */
    MemorySocket *socket; /* in memory */
    Relay *relay;         /* over UDP */
} Line;

typedef struct {
    Transport *server;
    Medium medium;
    bool released;             /* of the lines that are added from now on */
    SimulatedNetwork *network; /* over UDP, only its clock and its key are used */
    LIST_OF(Relay *) relays;
    uint64_t seed;
    double now_s;
} Wiring;

Wiring wiring_create(Medium medium, uint64_t seed, uint32_t peer_capacity);
void wiring_free(Wiring *wiring);
void wiring_set_time(Wiring *wiring, double now_s);

/* Forgets the server's connections without a word, as a crash does. Its address stays. */
void wiring_reset_server(Wiring *wiring, uint32_t peer_capacity);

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
void line_reset(Wiring *wiring, Line *line);

/* Bytes of UDP payload. */
size_t wiring_largest_datagram(const Wiring *wiring);

/* Port 0 takes a free one. It aborts with the reason if it fails. */
Socket *loopback_socket(uint16_t port, const double *clock_s);
