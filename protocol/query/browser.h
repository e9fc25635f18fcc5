/* Finds servers by asking for them, and never blocks. Times are seconds on any monotonic clock.
 *
 *     browser_ask_local_network(browser, now_s);                      every 2 s or so
 *     const ServerListings *servers = browser_poll(browser, now_s);   every frame
 */
#pragma once

#include "protocol/query/query.h"
#include "shared/base/memory.h"

enum {
    BROWSER_PORT_COUNT = 10, /* the local network is asked on the default port and those after it */
    BROWSER_MAX_SERVERS = 256,
    BROWSER_MEMORY_S = 7, /* a server that is silent this long leaves the list */
};

typedef struct {
    Address address;
    ServerInfo info;
    double round_trip_s; /* to the poll that found the reply */
    double heard_s;
} ServerListing;

/* In the order of their first replies. */
typedef LIST_OF(ServerListing) ServerListings;

typedef struct Browser Browser;

/* NULL if there is no socket to be had. */
Browser *browser_create(Error *error);
void browser_destroy(Browser *browser);

void browser_ask(Browser *browser, Address address, double now_s);

/* Asks this machine, and broadcasts on each of its networks. */
void browser_ask_local_network(Browser *browser, double now_s);

/* Reads the replies that have come. The list lasts until the next poll. */
const ServerListings *browser_poll(Browser *browser, double now_s);
