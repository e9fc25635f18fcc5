/* A player's side of a hub: a socket under the dialler, which finds it paths. Whenever the dialler
 * dials, the caller asks the hub for the server's addresses, and the server punches back. If that
 * has not connected them within a second, it asks for the relay too. */
#pragma once

#include "protocol/hub/hub_message.h"
#include "protocol/transport/dialler.h"

typedef struct Caller Caller;

/* What came of the latest dialling. */
typedef struct {
    bool answered;         /* by the hub */
    HubVerdict verdict;    /* of the call */
    AddressList addresses; /* of the server */
    bool asked_for_relay;
    HubVerdict relay;
} CallReport;

/* A dialler that insists on the server's key, or NULL. It takes over the socket, even if it fails,
 * and owns the caller. */
Transport *caller_create(Socket *inner, const AddressList *hub, ServerId server, Caller **caller,
                         Error *error);

CallReport caller_report(const Caller *caller);
