/* The ways into a match, and the way out. */
#include <stdio.h>

#include "client/core/identity_file.h"
#include "client/screens/flight/flight_screen.h"
#include "protocol/wire/text.h"
#include "server/status/announce.h"

static void take_controls(FlightScreen *flight)
{
    flight->helm = helm_create();
    flight->watcher = watcher_create();
}

static bool dial(FlightScreen *flight, const Shell *shell, const char *address, Error *error)
{
    /* Without a kept key the player can still fly, but loses the seat in a crash. */
    const FilePath key = path_format("%s/identity", shell->data_folder.text);
    Identity identity;
    Error unkept;
    const bool kept = folder_create(&shell->data_folder, &unkept) &&
                      identity_file_open(key.text, &identity, &unkept);

    const ClientDef def = {.name = shell->preferences.name,
                           .password = shell->password,
                           .design = &shell->ship,
                           .identity = kept ? &identity : NULL,
                           .reconnect_s = SEAT_GRACE_S};
    if (!uplink_dial(&flight->connection, address, &def, error)) {
        return false;
    }
    if (!kept) {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING, "%s", unkept.message);
    }
    take_controls(flight);
    return true;
}

bool flight_screen_join(FlightScreen *flight, const Shell *shell, const char *address, Error *error)
{
    if (!dial(flight, shell, address, error)) {
        return false;
    }
    text_copy(flight->address, sizeof flight->address, address);
    return true;
}

static ServerDef server_as_set_up(const MatchSetup *match)
{
    ServerDef server = server_default_def();
    unguessable_bytes(&server.seed, sizeof server.seed);
    server.bots = match->ships;
    server.bot_skill = (BotSkill)match->bot_skill;
    server.asteroid_count = match->asteroids;
    server.rules.round.mode = (Mode)match->mode;
    server.rules.round.time_limit_ticks = match->minutes * 60 * TICKS_PER_SECOND;
    server.rules.round.score_limit = match->kills;
    return server;
}

static void play_locally(FlightScreen *flight, const Shell *shell, const ServerDef *server,
                         const Design *design, const FilePath *replays)
{
    uplink_host(&flight->connection, server,
                &(ClientDef){.name = shell->preferences.name, .design = design}, replays);
    take_controls(flight);
}

void flight_screen_play_bots(FlightScreen *flight, const Shell *shell)
{
    const MatchSetup *match = &shell->preferences.match;
    const FilePath replays = shell_local_replays(shell);
    ServerDef server = server_as_set_up(match);
    server.name = "Against bots";
    play_locally(flight, shell, &server, &shell->ship, match->records ? &replays : NULL);
}

bool flight_screen_host(FlightScreen *flight, const Shell *shell, Error *error)
{
    const MatchSetup *match = &shell->preferences.match;
    const FilePath replays = shell_local_replays(shell);
    ServerDef server = server_as_set_up(match);
    server.name = match->server_name;
    server.password = shell->password;
    HomeServer *home = home_server_start(&server, match->bind, (uint16_t)match->port,
                                         match->records ? &replays : NULL, error);
    if (home == NULL) {
        return false;
    }
    const UdpAddress bound = home_server_address(home);
    char address[UDP_ADDRESS_TEXT_SIZE];
    udp_address_text(udp_own_address(bound), address);
    if (!dial(flight, shell, address, error)) {
        home_server_stop(home);
        return false;
    }
    flight->connection.home = home;
    FILE *invitation = fmemopen(flight->invitation, sizeof flight->invitation - 2, "w");
    announce_addresses(bound, invitation);
    fclose(invitation);
    feed_post(&flight->view.feed, &shell->ui, COLOUR_ACCENT,
              "Hosting on port %u. The menu shows what to tell friends.", bound.port);
    return true;
}

void flight_screen_test(FlightScreen *flight, const Shell *shell, const Design *design)
{
    ServerDef server = server_default_def();
    server.name = "Test flight";
    server.rules.max_parts = DESIGN_MAX_PARTS;
    server.rules.max_cost =
        (uint32_t)scalar_max(server.rules.max_cost, design_cost(design, &server.rules.catalogue));
    unguessable_bytes(&server.seed, sizeof server.seed);
    play_locally(flight, shell, &server, design, NULL);
    flight->test_flight = true;
}

void flight_screen_leave(FlightScreen *flight)
{
    uplink_close(&flight->connection);
    particles_free(&flight->view.particles);
    ship_picker_free(&flight->picker);
    *flight = (FlightScreen){0};
}
