/* Reaches a match by what a player gave, which is an address or an invite, and says why not. */
#pragma once

#include "protocol/hub/caller.h"

typedef struct {
    Transport *transport; /* its user destroys it */
    Caller *caller;       /* NULL unless it goes by a hub */
    Invite invite;        /* likewise */
    AddressList addresses;
} Connector;

/* Finds the server's addresses, or its hub's. It may block, as address_resolve does. */
bool connector_resolve(const char *where, AddressList *found, Error *error);

/* The def has those addresses. An invite's key takes the place of the one that it expects. The
 * socket is taken over, even on failure; with NULL it opens a real one. */
bool connector_open(Connector *connector, const char *where, const DialDef *def, Socket *socket,
                    Error *error);

bool connector_is_relayed(const Connector *connector);

/* When nobody answered: which ways were tried, and what can be done. */
void connector_explain(const Connector *connector, Error *error);
