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

/* The player's key must be known, for the match to be theirs. */
static ClientDef with_identity(const ClientDef *def, Identity *identity)
{
    ClientDef owner = *def;
    *identity = def->identity != NULL ? *def->identity : identity_generate();
    owner.identity = identity;
    return owner;
}

static void take_charge(Uplink *uplink, Host *host, Admin *admin, const Identity *owner)
{
    uplink->host = host;
    uplink->admin = admin;
    admin_attach_host(admin, host);
    admin_set_owner(admin, owner);
}

bool uplink_host(Uplink *uplink, Host *host, const ServerDef *server, const FilePath *data_folder,
                 const ClientDef *def, Error *error)
{
    Identity identity;
    const ClientDef owner = with_identity(def, &identity);
    const DialDef dial = {{{host->address}, 1}, .expected = host->fingerprint};
    Admin *admin = admin_create(
        &(AdminDef){host_settings_of(server), .data_folder = data_folder, .threaded = true});
    if (!admin_load(admin, error) || !uplink_dial(uplink, "", &dial, &owner, error)) {
        admin_destroy(admin);
        host_destroy(host);
        return false;
    }
    take_charge(uplink, host, admin, &identity);
    uplink->thread = host_thread_start(host, admin);
    return true;
}

void uplink_play_locally(Uplink *uplink, const ServerDef *server, const ClientDef *def)
{
    Identity identity;
    const ClientDef owner = with_identity(def, &identity);
    SimulatedNetwork *network = network_create(0);
    Transport *socket = network_dial(network_add_line(network, PERFECT_LINK), ENCRYPTION_REQUIRED);
    *uplink = (Uplink){
        .client = client_create(&owner, socket), .connector.transport = socket, .network = network};
    take_charge(uplink, host_create(server, network_listen(network, server_peer_capacity(server))),
                admin_create(&(AdminDef){.settings = host_settings_of(server)}), &identity);
}

void uplink_update(Uplink *uplink, double now_s, double frame_s)
{
    if (uplink->network == NULL) {
        client_update(uplink->client, now_s);
        if (uplink->host != NULL &&
            client_status(uplink->client)->reason == REASON_SERVER_STOPPED) {
            client_leave(uplink->client); /* nothing will start the own match again */
        }
        return;
    }
    /* A tick at a time, so that a slow frame adds no delay between the two. */
    for (double left_s = frame_s; left_s > 0;) {
        const double step_s = scalar_min(left_s, TICK_SECONDS);
        left_s -= step_s;
        uplink->local_time_s += step_s;
        network_set_time(uplink->network, uplink->local_time_s);
        if (uplink->admin->stop_requested && !uplink->host->stopping) {
            host_stop(uplink->host, uplink->local_time_s);
        }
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
        admin_destroy(uplink->admin);
        host_destroy(uplink->host);
    }
    if (uplink->network != NULL) {
        network_destroy(uplink->network);
    }
    *uplink = (Uplink){0};
}
