/* A bad link between real sockets: it stands on loopback between one client and a server, and
 * passes their datagrams through the simulated link's delays and losses. */
#pragma once

#include "protocol/datagram/link.h"

typedef struct Relay Relay;

Relay *relay_create(Address server, uint64_t seed);
void relay_destroy(Relay *relay);

/* What the client dials. */
Address relay_address(const Relay *relay);

void relay_set_conditions(Relay *relay, LinkConditions conditions);

/* From now on the server sees the client at another port. */
void relay_change_address(Relay *relay);

/* Each takes in what has been sent that way, and passes on what is due. */
void relay_pump_up(Relay *relay, double now_s);
void relay_pump_down(Relay *relay, double now_s);

/* Bytes of UDP payload. */
size_t relay_largest_datagram(const Relay *relay);
