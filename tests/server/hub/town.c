#include "tests/server/hub/town.h"

#include <assert.h>

Town *town_create(uint64_t seed)
{
    Town *town = memory_allocate(1, sizeof *town);
    town->network.random = (Random){seed};
    town->link.delay_s = 0.02;
    town->def = (HubDef){64, 64, .relay = {16, 16, 400, UINT64_MAX}};
    return town;
}

void town_destroy(Town *town)
{
    for (uint32_t i = 0; i < town->home_count; i++) {
        home_close(town->homes[i]);
        free(town->homes[i]->sent_to.items);
        free(town->homes[i]->end.heard.items);
        free(town->homes[i]);
    }
    town_stop_hub(town);
    memory_network_free(&town->network);
    free(town->report.matches.items);
    free(town);
}

void town_start_hub(Town *town)
{
    town->hub = hub_create(&town->def, &memory_socket_open(&town->network, HUB_ADDRESS)->socket);
}

void town_stop_hub(Town *town)
{
    if (town->hub != NULL) {
        hub_destroy(town->hub);
    }
    town->hub = NULL;
}

Address town_address(uint8_t number, uint16_t port)
{
    return address_ipv4(0xCB007100 | number, port);
}

static bool has_sent_to(const Home *home, Address address)
{
    bool sent = false;
    for (uint32_t i = 0; i < home->sent_to.count; i++) {
        sent |= address_equal(home->sent_to.items[i], address);
    }
    return sent;
}

static void home_send(Socket *socket, const NetPath *path, Bytes bytes)
{
    Home *home = (Home *)socket;
    if (!has_sent_to(home, path->remote)) {
        LIST_APPEND(home->sent_to, path->remote);
    }
    home->line->socket.send(&home->line->socket, path, bytes);
}

static bool home_receive(Socket *socket, Datagram *datagram)
{
    const Home *home = (Home *)socket;
    while (home->line->socket.receive(&home->line->socket, datagram)) {
        const Address from = datagram->path.remote;
        if (home->door == DOOR_OPEN || address_equal(from, HUB_ADDRESS) ||
            (home->door == DOOR_CONE && has_sent_to(home, from))) {
            return true;
        }
    }
    return false;
}

static void home_destroy(Socket *socket)
{
    Socket *line = &((Home *)socket)->line->socket;
    line->destroy(line);
}

static Home *add_home(Town *town, Address address, Door door)
{
    assert(town->home_count < sizeof town->homes / sizeof(Home *));
    Home *home = town->homes[town->home_count++] = memory_allocate(1, sizeof *home);
    home->line = memory_socket_open(&town->network, address);
    home->socket = (Socket){
        address, home_send, home_receive, home_destroy, &town->network.now_s, &home->line->random};
    home->door = door;
    memory_socket_set_conditions(home->line, town->link);
    return home;
}

Home *town_add_host(Town *town, Address address, Door door, const KeyPair *key)
{
    Home *home = add_home(town, address, door);
    socket_random_bytes(&home->socket, home->key.secret, sizeof home->key.secret);
    home->key = key != NULL ? *key : key_pair_from_secret(home->key.secret);
    home->registrar = registrar_create(&home->socket, &home->key);
    home->advert = (Advert){.info = {.name = "Home", .mode = "teams", .instance = town->home_count},
                            .hub_place = "hub.test"};
    registrar_aim(home->registrar, &(AddressList){{HUB_ADDRESS}, 1});
    home->end.transport =
        listener_create(registrar_socket(home->registrar), &home->key, 8, &(Error){""});
    return home;
}

Home *town_add_guest(Town *town, Address address, Door door, const Invite *invite)
{
    Home *home = add_home(town, address, door);
    char text[INVITE_SIZE];
    invite_text(invite, text);
    DialDef def = {.addresses = {{HUB_ADDRESS}, 1}};
    Error error;
    if ((!invite_names_hub(invite) && !connector_resolve(text, &def.addresses, &error)) ||
        !connector_open(&home->connector, text, &def, &home->socket, &error)) {
        abort();
    }
    home->end.transport = home->connector.transport;
    home->end.transport->dial(home->end.transport);
    return home;
}

void home_close(Home *home)
{
    if (home->end.transport != NULL) {
        transport_destroy(home->end.transport);
    }
    home->end.transport = NULL;
    home->registrar = NULL;
}

static void take_turn(Town *town)
{
    if (town->hub != NULL) {
        hub_serve(town->hub);
        hub_tend(town->hub);
    }
    for (uint32_t i = 0; i < town->home_count; i++) {
        Home *home = town->homes[i];
        end_take_turn(&home->end);
        if (home->registrar != NULL) {
            home->status = registrar_update(home->registrar, &home->advert);
        }
    }
}

void town_run(Town *town, double duration_s)
{
    const double end_s = town->network.now_s + duration_s;
    while (town->network.now_s < end_s) {
        town->network.now_s += 1.0 / 60;
        take_turn(town);
    }
    if (town->hub != NULL) {
        hub_report(town->hub, &town->report);
    }
}
