/* A client together with whatever carries it to a match: a socket, or a server in this process. */
#pragma once

#include "client/core/client.h"
#include "protocol/transport/simulated.h"
#include "server/core/server.h"

/* Zeroed is closed. */
typedef struct {
    Client *client;
    Transport *socket;

    /* Local play has a clock of its own, which stops for a pause. */
    SimulatedNetwork *network;
    Server *server;
    double local_time_s;
} Uplink;

/* The address is HOST or HOST:PORT. Whether anyone is there shows later, in the client's status. */
bool uplink_dial(Uplink *connection, const char *address, const ClientDef *def,
                     Error *error);

void uplink_host(Uplink *connection, const ServerDef *server, const ClientDef *def);

/* A socket goes by the time, and local play by the length of the frame. */
void uplink_update(Uplink *connection, double now_s, double frame_s);

/* Gives up the seat. */
void uplink_close(Uplink *connection);
