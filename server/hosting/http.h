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

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_NOT_FOUND = 404,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

typedef struct HttpQuery HttpQuery;

/* What follows `name=` in the URL; NULL if nothing does. */
const char *http_argument(const HttpQuery *query, const char *name);

/* A page of JSON that takes arguments. It is not made from the copy, so its context must be safe to
 * use from any thread. */
typedef struct {
    const char *route; /* NULL for none */
    HttpStatus (*write)(void *context, const HttpQuery *query, FILE *out);
    void *context;
} QueryPage;

typedef struct {
    Page pages[2]; /* beside /healthz */
    QueryPage query_page;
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
