/* A running match, with all that goes with it whichever program it is in: its transport, its
 * recorder, its vitals and the answers to queries. It times the ticks, so that the server sheds
 * load when they are slow. The program brings the loop and the clock:
 *
 *     while (!host_has_finished(host, now_s)) {
 *         sleep until host_advance(host, now_s), and call host_stop when it is time
 *     }
 */
#pragma once

#include "server/host/outreach.h"
#include "server/record/recorder.h"
#include "server/status/queries.h"

/* The members may be used between advances, on the thread that makes them. */
typedef struct {
    Transport *transport;
    Address address;         /* if it listens on a port */
    Fingerprint fingerprint; /* of its key, likewise */
    Outreach *outreach;      /* likewise */
    intptr_t descriptor;     /* of its socket, likewise */
    Server *server;
    Recorder *recorder; /* idle until it is told to record */
    Vitals vitals;      /* refreshed ten times a second */
    Queries queries;
    bool stopping;
    double stopped_s;
} Host;

/* It takes over the transport, which has room for server_peer_capacity(def). */
Host *host_create(const ServerDef *def, Transport *transport);

/* On a UDP port, where it answers queries too. NULL if it cannot listen there. Its key is kept in
 * the data folder; if that is NULL or fails, the key serves for this run alone. */
Host *host_listen(const ServerDef *def, const char *bind, uint16_t port,
                  const OutreachDef *outreach, const FilePath *data_folder, Error *error);

/* Waits for the recordings to reach the disk. */
void host_destroy(Host *host);

/* Runs the ticks that are due, and returns when the next one is, as server_advance does. */
double host_advance(Host *host, double now_s);

/* Ends the recordings, and tells the players that the match is over. */
void host_stop(Host *host, double now_s);

/* True once it has been stopped for long enough to repeat a farewell that was lost. */
bool host_has_finished(const Host *host, double now_s);
