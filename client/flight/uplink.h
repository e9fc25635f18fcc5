/* A client together with whatever carries it to a match: a socket, or a server in this process. */
#pragma once

#include "client/core/client.h"
#include "client/flight/home_server.h"
#include "protocol/transport/simulated.h"
#include "server/record/recorder.h"

/* Zeroed is closed. */
typedef struct {
    Client *client;
    Transport *socket;
    HomeServer *home; /* at the far end of the socket, if this program hosts; it is stopped too */

    /* Local play has a clock of its own, which stops for a pause. */
    SimulatedNetwork *network;
    Server *server;
    Recorder *recorder;
    double local_time_s;
} Uplink;

/* The address is HOST or HOST:PORT. Whether anyone is there shows later, in the client's status. */
bool uplink_dial(Uplink *connection, const char *address, const ClientDef *def, Error *error);

/* It records its rounds into the folder, unless that is NULL. */
void uplink_host(Uplink *connection, const ServerDef *server, const ClientDef *def,
                 const FilePath *replays);

/* A socket goes by the time, and local play by the length of the frame. */
void uplink_update(Uplink *connection, double now_s, double frame_s);

/* Gives up the seat. */
void uplink_close(Uplink *connection);
