/* The input of the target `datagrams`: records of a route, a size of two bytes, and a datagram. */
#pragma once

#include "tests/protocol/transport/couple.h"

enum {
    ROUTE_TO_SERVER = 1, /* else to the client; either way from the other's address */
    ROUTE_INSIDE = 2,    /* as its ENet would send it, and so sealed if they encrypt */
    ROUTE_THEN_WAIT = 4, /* a moment */
    ROUTE_HEADER_SIZE = 3,
};

/* It has dialled. The seed is fixed, so recorded cookies and keys hold. */
static inline Couple datagrams_couple(bool plain)
{
    Couple couple = couple_create(1, PERFECT_LINK);
    couple_dial(&couple, network_dial(couple.line, plain ? ENCRYPTION_NEVER : ENCRYPTION_OPTIONAL),
                0);
    return couple;
}
