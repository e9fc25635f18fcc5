/* The ways into a match, and the way out. */
#include "client/core/identity_file.h"
#include "client/screens/flight_screen.h"
#include "protocol/wire/text.h"

enum {
    SHIPS_IN_LOCAL_PLAY = 8
};

bool flight_screen_join(FlightScreen *flight, const Shell *shell, const char *address, Error *error)
{
    /* Without a kept key the player can still fly, but loses the seat in a crash. */
    const Path key = path_format("%s/identity", shell->data_folder.text);
    Identity identity;
    Error unkept;
    const bool kept = folder_create(&shell->data_folder, &unkept) &&
                      identity_file_open(key.text, &identity, &unkept);

    const ClientDef def = {.name = shell->pilot_name,
                           .design = &shell->ship,
                           .identity = kept ? &identity : NULL,
                           .reconnect_s = SEAT_GRACE_S};
    if (!uplink_dial(&flight->connection, address, &def, error)) {
        return false;
    }
    if (!kept) {
        feed_post(&flight->feed, &shell->ui, COLOUR_WARNING, "%s", unkept.message);
    }
    text_copy(flight->address, sizeof flight->address, address);
    flight->helm = helm_create();
    return true;
}

static void host(FlightScreen *flight, const Shell *shell, ServerDef *server, const Design *design)
{
    unguessable_bytes(&server->seed, sizeof server->seed);
    uplink_host(&flight->connection, server,
                    &(ClientDef){.name = shell->pilot_name, .design = design});
    flight->helm = helm_create();
}

void flight_screen_play_bots(FlightScreen *flight, const Shell *shell)
{
    ServerDef server = server_default_def();
    server.name = "Against bots";
    server.bots = SHIPS_IN_LOCAL_PLAY;
    host(flight, shell, &server, &shell->ship);
}

void flight_screen_test(FlightScreen *flight, const Shell *shell, const Design *design)
{
    ServerDef server = server_default_def();
    server.name = "Test flight";
    server.rules.max_parts = DESIGN_MAX_PARTS;
    server.rules.max_cost =
        (uint32_t)scalar_max(server.rules.max_cost, design_cost(design, &server.rules.catalogue));
    host(flight, shell, &server, design);
    flight->test_flight = true;
}

void flight_screen_leave(FlightScreen *flight)
{
    uplink_close(&flight->connection);
    particles_free(&flight->particles);
    ship_picker_free(&flight->picker);
    *flight = (FlightScreen){0};
}
