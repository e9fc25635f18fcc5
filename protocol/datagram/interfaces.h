/* This machine's addresses, and from how far each can be called. */
#pragma once

#include "protocol/datagram/address.h"

enum {
    MAX_INTERFACES = 32,
    INTERFACE_NAME_SIZE = 64,
};

/* From the nearest to the farthest. */
typedef enum {
    RANGE_MACHINE,
    RANGE_LOCAL_NETWORK,
    RANGE_CARRIER, /* 100.64.0.0/10, which VPNs use too */
    RANGE_INTERNET,
} AddressRange;

AddressRange address_range(Address address);

typedef struct {
    Address address;
    char name[INTERFACE_NAME_SIZE];
} Interface;

typedef struct {
    Interface items[MAX_INTERFACES];
    uint32_t count;
} Interfaces;

/* Those at which other machines can call a socket that is bound there, with its port. */
Interfaces interfaces_serving(Address bound);

/* The one of those that most friends can call; without any, this machine's own. */
Address address_to_share(Address bound);
