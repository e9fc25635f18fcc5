/* Serves /metrics, /healthz and /status from a thread of its own. It reads only the vitals that it
 * is given, so no client can delay a tick, and /healthz still answers when ticks have stopped. */
#pragma once

#include "protocol/datagram/address.h"
#include "server/status/vitals.h"

enum {
    HTTP_MAX_CONNECTIONS = 256
};

typedef struct Http Http;

/* Reads ADDR:PORT. Without the address it is 127.0.0.1, and port 0 takes a free one. */
bool http_parse_address(const char *text, Address *address, Error *error);

/* NULL if it cannot listen. It fills in the port that it took. */
Http *http_start(Address *address, const Vitals *vitals, Error *error);

/* Accepts NULL. */
void http_stop(Http *http);

/* Copies the vitals, unless a page is being made from the last ones just now. */
void http_publish(Http *http, const Vitals *vitals);
