#include "client/flight/uplink.h"

bool uplink_dial(Uplink *uplink, UdpAddress server, const ClientDef *def, Error *error)
{
    Transport *socket = udp_client(server, error);
    if (socket == NULL) {
        return false;
    }
    *uplink = (Uplink){.client = client_create(def, socket), .socket = socket};
    return true;
}

bool uplink_host(Uplink *uplink, Host *host, const ClientDef *def, Error *error)
{
    if (!uplink_dial(uplink, udp_own_address(udp_local_address(host->transport)), def, error)) {
        host_destroy(host);
        return false;
    }
    uplink->host = host;
    uplink->thread = host_thread_start(host);
    return true;
}

void uplink_play_locally(Uplink *uplink, const ServerDef *server, const ClientDef *def)
{
    *uplink = (Uplink){.network = network_create(0, server_peer_capacity(server))};
    uplink->host = host_create(server, network_server(uplink->network));
    uplink->client = client_create(def, network_add_client(uplink->network, PERFECT_LINK));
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
    if (uplink->socket != NULL) {
        transport_destroy(uplink->socket);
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
