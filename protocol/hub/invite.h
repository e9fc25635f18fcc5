/* One word that tells a player where a match is, and which key its server must show:
 *
 *     dogfight://hub.example.org/k7d2...     through that hub
 *     dogfight://192.0.2.7:27990/k7d2...     straight to that address
 */
#pragma once

#include "protocol/datagram/address.h"
#include "protocol/noise/server_key.h"

enum {
    DEFAULT_HUB_PORT = 27991,
    PLACE_SIZE = 200,
    INVITE_SIZE = 256,
};

/* The hub that this build was given, or "". */
extern const char BUILT_IN_HUB[];

/* What a hub knows a server by. Servers that share a data folder share a key, but not a port. */
typedef struct {
    Fingerprint fingerprint;
    uint16_t port; /* that it is bound to */
} ServerId;

typedef struct {
    char place[PLACE_SIZE]; /* HOST or HOST:PORT */
    ServerId server;        /* with port 0, the place is the server's own and not a hub's */
} Invite;

static inline bool server_id_equal(ServerId a, ServerId b)
{
    return a.port == b.port && fingerprint_equal(a.fingerprint, b.fingerprint);
}

static inline bool invite_names_hub(const Invite *invite)
{
    return invite->server.port != 0;
}

void invite_text(const Invite *invite, char text[INVITE_SIZE]);
void invite_direct_text(Address server, Fingerprint key, char text[INVITE_SIZE]);

/* Whether the text was meant as an invite, even a spoiled one, rather than as an address. */
bool invite_is_in(const char *text);

/* Finds it among other words, quotes and stops, in either case, with or without its scheme. Its
 * code has a check sum, and may be broken by blanks. */
bool invite_parse(const char *text, Invite *invite, Error *error);

/* Copies HOST, HOST:PORT or [IPV6]:PORT as an invite has it: trimmed, in lower case, and with
 * brackets round an IPv6 address. It looks nothing up. */
bool place_parse(const char *text, char place[PLACE_SIZE], Error *error);

/* The same for a place to be put in invites, which cannot be :: or 0.0.0.0. */
bool place_parse_own(const char *text, char place[PLACE_SIZE], Error *error);

/* Unless the parsed place has one. */
bool place_add_port(char place[PLACE_SIZE], uint16_t port, Error *error);

/* As address_resolve, but the port is a hub's by default. */
bool hub_resolve(const char *place, AddressList *found, Error *error);
