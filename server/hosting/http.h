/* Serves a few pages from a thread of its own. They are made from a copy of what they tell, so no
 * client can delay the program's work, and /healthz still answers when that has stopped. */
#pragma once

#include <stdio.h>

#include "protocol/datagram/address.h"

#define HTTP_JSON "application/json"
#define HTTP_METRICS "text/plain; version=0.0.4; charset=utf-8"

enum {
    HTTP_MAX_CONNECTIONS = 256
};

typedef struct {
    const char *route;
    const char *content_type;
    void (*write)(const void *copy, FILE *out);
} Page;

typedef struct {
    Page pages[2];     /* beside /healthz */
    const char *stall; /* what that says when nothing has been published for 2 s */

    /* The copy starts zeroed. */
    size_t copy_size;
    void (*copy)(void *copy, const void *original);
    void (*free_copy)(void *copy);
} Site;

typedef struct Http Http;

/* Reads ADDR:PORT. Without the address it is 127.0.0.1, and port 0 takes a free one. */
bool http_parse_address(const char *text, Address *address, Error *error);

/* NULL if it cannot listen. It fills in the port that it took. */
Http *http_start(Address *address, const Site *site, const void *original, Error *error);

/* Accepts NULL. */
void http_stop(Http *http);

/* Makes a new copy, unless a page is being made from the last one just now. */
void http_publish(Http *http, const void *original);
