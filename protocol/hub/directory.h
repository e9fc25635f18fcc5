/* Fetches a hub's public matches, a page at a time and again every few seconds, and pings each. It
 * never blocks. */
#pragma once

#include "protocol/hub/hub_message.h"
#include "shared/base/memory.h"

enum {
    DIRECTORY_MAX_MATCHES = 4096
};

typedef struct {
    PageEntry entry;

    /* Until the server itself replies, which one behind a router does not, this is the round trip
     * by way of the hub. */
    double round_trip_s;
    bool measured;

    uint32_t pass; /* the last in which the hub listed it */
    uint32_t pings;
    double pinged_s;
} HubMatch;

typedef LIST_OF(HubMatch) HubMatches;

typedef enum {
    DIRECTORY_ASKING,
    DIRECTORY_UNANSWERED,
    DIRECTORY_LISTED, /* all of it, at least once */
} DirectoryState;

typedef struct Directory Directory;

/* It takes over the socket. */
Directory *directory_create(Socket *socket, const AddressList *hub);
void directory_destroy(Directory *directory);

/* Sends what is due, and reads what has come. The list lasts until the next poll. */
const HubMatches *directory_poll(Directory *directory);

/* Pings one more server, if one is due. Only this tells the servers of the one who is looking. */
void directory_ping(Directory *directory);

DirectoryState directory_state(const Directory *directory);
