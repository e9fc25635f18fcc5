#include "client/flight/uplink.h"

bool uplink_dial(Uplink *uplink, const char *where, const DialDef *dial, const ClientDef *def,
                 Error *error)
{
    Connector connector;
    if (!connector_open(&connector, where, dial, NULL, error)) {
        return false;
    }
    *uplink = (Uplink){client_create(def, connector.transport), .connector = connector};
    return true;
}

bool uplink_host(Uplink *uplink, Host *host, const ClientDef *def, Error *error)
{
    const DialDef dial = {{{host->address}, 1}, .expected = host->fingerprint};
    if (!uplink_dial(uplink, "", &dial, def, error)) {
        host_destroy(host);
        return false;
    }
    uplink->host = host;
    uplink->thread = host_thread_start(host);
    return true;
}

void uplink_play_locally(Uplink *uplink, const ServerDef *server, const ClientDef *def)
{
    SimulatedNetwork *network = network_create(0);
    Transport *socket = network_dial(network_add_line(network, PERFECT_LINK), ENCRYPTION_REQUIRED);
    *uplink =
        (Uplink){.client = client_create(def, socket),
                 .connector.transport = socket,
                 .host = host_create(server, network_listen(network, server_peer_capacity(server))),
                 .network = network};
}

void uplink_update(Uplink *uplink, double now_s, double frame_s)
{
    if (uplink->network == NULL) {
        client_update(uplink->client, now_s);
        return;
    }
    /* A tick at a time, so that a slow frame adds no delay between the two. */
    for (double left_s = frame_s; left_s > 0;) {
        const double step_s = scalar_min(left_s, TICK_SECONDS);
        left_s -= step_s;
        uplink->local_time_s += step_s;
        network_set_time(uplink->network, uplink->local_time_s);
        host_advance(uplink->host, uplink->local_time_s);
        client_update(uplink->client, uplink->local_time_s);
    }
}

void uplink_close(Uplink *uplink)
{
    if (uplink->client != NULL) {
        client_leave(uplink->client);
        client_destroy(uplink->client);
    }
    if (uplink->connector.transport != NULL) {
        transport_destroy(uplink->connector.transport);
    }
    if (uplink->thread != NULL) {
        host_thread_stop(uplink->thread);
    }
    if (uplink->host != NULL) {
        host_destroy(uplink->host);
    }
    if (uplink->network != NULL) {
        network_destroy(uplink->network);
    }
    *uplink = (Uplink){0};
}
