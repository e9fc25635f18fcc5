/* Looks up an address on a thread of its own. A name server can take half a minute to answer, and
 * the system's resolver cannot be interrupted. */
#pragma once

#include "protocol/datagram/address.h"

/* Such as address_resolve. */
typedef bool Resolver(const char *text, AddressList *addresses, Error *error);

typedef enum {
    LOOKUP_PENDING,
    LOOKUP_FOUND,
    LOOKUP_FAILED,
} LookupState;

typedef struct Lookup Lookup;

/* It waits up to so long for the answer. An address in figures takes a millisecond or two. */
Lookup *lookup_start(Resolver *resolver, const char *text, int wait_ms);

LookupState lookup_poll(Lookup *lookup, AddressList *addresses, Error *error);

/* At once, even if it is pending: its thread then ends by itself. NULL is ignored. */
void lookup_release(Lookup *lookup);
