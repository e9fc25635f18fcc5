/* After its mark, a script for the hub's fuzzer is datagrams: each a route, a 2-byte size, and the
 * bytes. */
#pragma once

enum {
    PARTY_HOST,
    PARTY_GUEST,
    PARTY_BROWSER,
    PARTY_COUNT
};

enum {
    HUB_SCRIPT_MARK = 0,

    HUB_ROUTE_PARTY = 3,
    HUB_ROUTE_TO_HUB = 4, /* from the party; else the other way */
    HUB_ROUTE_ACCEPTABLE = 8,
};
