/* A client together with whatever carries it to a match: a socket, or a host in this process. */
#pragma once

#include "client/core/client.h"
#include "protocol/hub/connector.h"
#include "protocol/transport/simulated.h"
#include "server/admin/host_thread.h"

/* Zeroed is closed. */
typedef struct {
    Client *client;
    Connector connector; /* in local play it has only its transport */
    Host *host;          /* if the match is this program's */
    Admin *admin;        /* likewise; its owner is the player */
    HostThread *thread;  /* runs the host if friends can join */

    /* Local play has a clock of its own, which stops for a pause. */
    SimulatedNetwork *network;
    double local_time_s;
} Uplink;

/* As connector_open. Whether anyone is there shows later, in the client's status. */
bool uplink_dial(Uplink *uplink, const char *where, const DialDef *dial, const ClientDef *def,
                 Error *error);

/* Takes over a host that listens on a port, runs it on a thread, and joins it. The server's def is
 * the one that it was made from. Bans and the like are kept in the folder, unless that is NULL. On
 * failure the host is destroyed. */
bool uplink_host(Uplink *uplink, Host *host, const ServerDef *server, const FilePath *data_folder,
                 const ClientDef *def, Error *error);

/* A match with no socket, which moves only in uplink_update. */
void uplink_play_locally(Uplink *uplink, const ServerDef *server, const ClientDef *def);

static inline bool uplink_can_pause(const Uplink *uplink)
{
    return uplink->network != NULL;
}

/* A socket goes by the time, and local play by the length of the frame. */
void uplink_update(Uplink *uplink, double now_s, double frame_s);

/* Gives up the seat, and ends the match if it is this program's. */
void uplink_close(Uplink *uplink);
