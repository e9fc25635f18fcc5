/* Asks the router, by UPnP, to forward a UDP port here, and keeps it so. Every call to a router may
 * take seconds, so they are made on a thread of its own. */
#pragma once

#include "protocol/datagram/address.h"

typedef enum {
    MAPPING_PENDING,
    MAPPING_MADE,
    MAPPING_FAILED, /* it goes on trying */
} MappingState;

typedef struct {
    MappingState state;
    Address outside; /* once it is made; the host is 0.0.0.0 if the router did not say */
    Error problem;
} Mapping;

typedef struct PortMapper PortMapper;

/* The router forgets the mapping after the lease, so a crash leaves none behind. It is renewed at
 * each fifth of that, which also restores it when the router restarts. */
PortMapper *port_mapper_start(Address bound, unsigned lease_s);

Mapping port_mapper_status(PortMapper *mapper);

/* Removes the mapping, and waits for that for two seconds at most. Accepts NULL. */
void port_mapper_stop(PortMapper *mapper);
