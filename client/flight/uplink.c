#include "client/flight/uplink.h"

#include "protocol/transport/udp.h"

bool uplink_dial(Uplink *connection, const char *address, const ClientDef *def, Error *error)
{
    UdpAddress server;
    Transport *socket = udp_resolve(address, &server, error) ? udp_client(server, error) : NULL;
    if (socket == NULL) {
        return false;
    }
    *connection = (Uplink){.client = client_create(def, socket), .socket = socket};
    return true;
}

void uplink_host(Uplink *connection, const ServerDef *server, const ClientDef *def,
                 const FilePath *replays)
{
    *connection = (Uplink){.network = network_create(0, server_peer_capacity(server))};
    connection->server = server_create(server, network_server(connection->network));
    connection->recorder = local_recorder_create(connection->server, replays);
    connection->client = client_create(def, network_add_client(connection->network, PERFECT_LINK));
}

void uplink_update(Uplink *connection, double now_s, double frame_s)
{
    if (connection->server == NULL) {
        client_update(connection->client, now_s);
        return;
    }
    /* A tick at a time, so that a slow frame adds no delay between the two. */
    for (double left_s = frame_s; left_s > 0;) {
        const double step_s = scalar_min(left_s, TICK_SECONDS);
        left_s -= step_s;
        connection->local_time_s += step_s;
        network_set_time(connection->network, connection->local_time_s);
        server_advance(connection->server, connection->local_time_s);
        recorder_update(connection->recorder);
        client_update(connection->client, connection->local_time_s);
    }
}

void uplink_close(Uplink *connection)
{
    if (connection->client == NULL) {
        return;
    }
    client_leave(connection->client);
    client_destroy(connection->client);
    if (connection->server != NULL) {
        recorder_destroy(connection->recorder);
        server_destroy(connection->server);
        network_destroy(connection->network);
    } else {
        transport_destroy(connection->socket);
    }
    if (connection->home != NULL) {
        home_server_stop(connection->home);
    }
    *connection = (Uplink){0};
}
