/* Passes datagrams between a registered server and a caller who has asked for a circuit to it, and
 * between nobody else. Both ends' addresses are proved, and both know the circuit's random ticket.
 */
#pragma once

#include "server/hub/registry.h"

enum {
    MAX_CIRCUITS = UINT16_MAX /* a ticket's low 16 bits are its slot */
};

typedef struct {
    uint32_t circuits;        /* 0 turns it off */
    uint32_t share;           /* of those, for one server's address, and for one caller's */
    uint32_t kbit_per_second; /* each way of each circuit */
    uint64_t daily_bytes;
} RelayQuotas;

/* Bytes count IP and UDP headers. */
typedef struct {
    uint64_t bytes, datagrams;
    uint64_t over_quota; /* datagrams that were dropped */
} RelayTotals;

typedef struct Circuit Circuit;

typedef struct {
    Socket *socket;
    RelayQuotas quotas;
    Circuit *circuits;
    uint32_t count;
    PathIndex callers;
    RelayTotals totals;
    double day_began_s;
    uint64_t bytes_today;
} HubRelay;

HubRelay hub_relay_create(RelayQuotas quotas, Socket *socket);
void hub_relay_free(HubRelay *relay);

/* Makes the caller's circuit, or keeps it open. The ticket is set only if that is granted. */
HubVerdict hub_relay_open(HubRelay *relay, const Registration *server, const NetPath *caller,
                          double now_s, uint64_t *ticket);

/* False if the sender is no end of a circuit with that ticket. */
bool hub_relay_pass(HubRelay *relay, const Datagram *datagram, uint64_t ticket, double now_s);

/* Before the server is removed. */
void hub_relay_close_all(HubRelay *relay, const Registration *server);

/* Closes the circuits whose callers have stopped asking for them, and begins each day's budget. */
void hub_relay_tend(HubRelay *relay, double now_s);
