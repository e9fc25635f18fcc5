/* The ways into a match, and the way out. */
#include <stdio.h>

#include "client/screens/flight/flight_screen.h"
#include "client/storage/bot_fleet.h"
#include "protocol/wire/text.h"
#include "server/admin/rounds.h"
#include "shared/base/utf8.h"

#define LOCAL_REPLAY_BYTES 200000000
#define SOLO_WARM_UP_TICKS (5 * TICKS_PER_SECOND) /* nobody else is coming */

static void take_controls(FlightScreen *flight)
{
    flight->helm = helm_create();
    flight->watcher = watcher_create();
}

static ClientDef player_online(FlightScreen *flight, const Shell *shell)
{
    if (shell->identity_problem.message[0] != '\0') {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING, "%s",
                  shell->identity_problem.message);
    }
    return (ClientDef){.name = shell->preferences.name,
                       .password = shell->password,
                       .design = shell_ship(shell),
                       .identity = &shell->identity,
                       .reconnect_s = SEAT_GRACE_S};
}

bool flight_screen_join(FlightScreen *flight, const Shell *shell, const char *address,
                        const AddressList *server, Error *error)
{
    const ClientDef player = player_online(flight, shell);
    const DialDef dial = {*server, .encryption = ENCRYPTION_OPTIONAL,
                          .expected = flight_recall_key(flight, shell, address)};
    if (!uplink_dial(&flight->connection, address, &dial, &player, error)) {
        flight_screen_leave(flight);
        return false;
    }
    snprintf(flight->address, sizeof flight->address, "%s", address);
    utf8_trim(flight->address);
    Invite invite;
    if (invite_parse(address, &invite, &(Error){""})) {
        invite_text(&invite, flight->address); /* without whatever was pasted round it */
    }
    take_controls(flight);
    return true;
}

static ServerDef server_as_set_up(const MatchSetup *match)
{
    ServerDef server = server_default_def();
    unguessable_bytes(&server.seed, sizeof server.seed);
    server.first_round = mode_def((Mode)match->mode)->timed ? match->course : 1;
    server.bots = match_setup_ships(match);
    server.bot_skill = (BotSkill)match->bot_skill;
    server.asteroid_count = match->asteroids;
    server.rules.max_cost = CLASS_LIMITS[match->ship_class];
    server.rules.round = match_setup_round(match);
    return server;
}

static void record_if_wanted(Host *host, const Shell *shell)
{
    const FilePath replays = shell_local_replays(shell);
    Error ignored; /* a match that cannot be recorded is still worth playing */
    if (shell->preferences.match.records) {
        recorder_keep_rounds(host->recorder, &replays, LOCAL_REPLAY_BYTES, &ignored);
    }
}

void flight_play_locally(FlightScreen *flight, const ServerDef *server, const ClientDef *player)
{
    uplink_play_locally(&flight->connection, server, player);
    take_controls(flight);
}

/* The caller frees the fleet once the server has been made. */
static BotFleet give_bots_ships(FlightScreen *flight, const Shell *shell, ServerDef *server)
{
    const BotShips choice =
        server->bots > 1 ? (BotShips)shell->preferences.match.bot_ships : BOT_SHIPS_STOCK;
    const MatchLimits limits = shell_match_limits(shell);
    const BotFleet fleet = bot_fleet_choose(&shell->hangar, &limits, choice, server->seed);
    server->bot_designs = fleet.designs.items;
    server->bot_design_count = fleet.designs.count;
    if (choice != BOT_SHIPS_STOCK && fleet.designs.count == 0) {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING, "The bots fly stock ships: %s",
                  fleet.saved == 0 ? "you have saved none" : "none of yours fits this class");
    }
    return fleet;
}

/* NULL for the all-rounder. What was built with salvage no longer fits in a new round. */
static const Design *fitting_ship(const Shell *shell, const MatchLimits *limits, Error *refusal)
{
    const Design *design = shell_ship(shell);
    *refusal = (Error){""};
    if (design == NULL || match_limits_admit(limits, design, refusal)) {
        return design;
    }
    return shell->ship.part_count > 0 && match_limits_admit(limits, &shell->ship, refusal)
               ? &shell->ship
               : NULL;
}

void flight_screen_play_bots(FlightScreen *flight, const Shell *shell)
{
    ServerDef server = server_as_set_up(&shell->preferences.match);
    server.name = "Against bots";
    if (mode_def(server.rules.round.mode)->solo) {
        server.rules.round.warm_up_ticks = SOLO_WARM_UP_TICKS;
    }
    const MatchLimits limits = shell_match_limits(shell);
    Error refusal;
    const Design *design = fitting_ship(shell, &limits, &refusal);
    if (design == NULL && refusal.message[0] != '\0' && !shell->has_stand_in) {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING,
                  "You fly the all-rounder, not %s: %s", shell->ship.name, refusal.message);
    }
    const BotFleet fleet = give_bots_ships(flight, shell, &server);
    flight_play_locally(flight, &server,
                        &(ClientDef){.name = shell->preferences.name, .design = design});
    free(fleet.designs.items);
    record_if_wanted(flight->connection.host, shell);
}

bool flight_screen_host(FlightScreen *flight, const Shell *shell, Address bind, Error *error)
{
    char figures[ADDRESS_TEXT_SIZE];
    address_host_text(bind, figures);
    const MatchSetup *match = &shell->preferences.match;
    ServerDef server = server_as_set_up(match);
    server.name = match->server_name;
    server.password = shell->password;
    server.ready_up = match->ready_up;
    char rotation[ROTATION_TEXT_SIZE];
    match_setup_rotation(match, rotation, sizeof rotation);
    OutreachDef outreach = {match->maps_port, .is_public = match->is_public};
    if (!server_def_rotate(&server, rotation, error) ||
        !preferences_hub(&shell->preferences, outreach.hub, error)) {
        return false;
    }
    if (outreach.is_public && outreach.hub[0] == '\0') {
        return error_set(error, "A public match is listed at a hub. Name one, or untick that box.");
    }
    const BotFleet fleet = give_bots_ships(flight, shell, &server);
    Host *host =
        host_listen(&server, figures, (uint16_t)match->port, &outreach, &shell->data_folder, error);
    if (host == NULL) {
        free(fleet.designs.items);
        flight_screen_leave(flight);
        return false;
    }
    record_if_wanted(host, shell);
    invitation_open(&flight->invitation, host);
    const uint16_t port = host->address.port;
    const ClientDef player = player_online(flight, shell);
    const bool joined =
        uplink_host(&flight->connection, host, &server, &shell->data_folder, &player, error);
    free(fleet.designs.items);
    if (!joined) {
        flight_screen_leave(flight);
        return false;
    }
    take_controls(flight);
    feed_post(&flight->view.feed, &shell->ui, COLOUR_ACCENT,
              "Hosting on port %u. The menu has an invite to copy.", port);
    return true;
}

MatchLimits flight_limits(const FlightScreen *flight)
{
    const Scene *scene = client_scene(flight->connection.client);
    if (scene != NULL) {
        return match_limits(&scene->rules->catalogue, scene->rules->max_parts,
                            scene_cost_limit(scene));
    }
    /* Before the welcome, only the fleet shows whether the rules are the classic ones. A server of
     * version 0.1 tells no limits, and is taken to have its defaults. */
    const ClientStatus *status = client_status(flight->connection.client);
    if (status->max_parts == 0) {
        const Rules rules = rules_classic();
        return match_limits(&rules.catalogue, rules.max_parts, rules.max_cost);
    }
    const MatchLimits standard =
        match_limits(&STANDARD_CATALOGUE, status->max_parts, status->max_cost);
    return standard.all_rounder == status->fleet.stocks[0]
               ? standard
               : match_limits(&CLASSIC_CATALOGUE, status->max_parts, status->max_cost);
}

Rules flight_rules(const FlightScreen *flight)
{
    const Scene *scene = client_scene(flight->connection.client);
    const MatchLimits limits = flight_limits(flight);
    Rules rules = scene != NULL ? *scene->rules : rules_standard();
    rules.catalogue = limits.catalogue;
    rules.max_parts = limits.max_parts;
    rules.max_cost = limits.max_cost;
    return rules;
}

Route flight_way_to_builder(const FlightScreen *flight)
{
    const ClientStatus *status = client_status(flight->connection.client);
    const bool in_match =
        !flight->in_school && status->state == CLIENT_PLAYING && status->seat != NO_SEAT;
    return flight->test_flight ? ROUTE_BACK : in_match ? ROUTE_REBUILD : ROUTE_STAY;
}

void flight_design(const FlightScreen *flight, const Shell *shell, Design *design)
{
    const MatchLimits limits = flight_limits(flight);
    const Design *own = fitting_ship(shell, &limits, &(Error){""});
    if (own != NULL) {
        *design = *own;
    } else {
        stock_design(client_status(flight->connection.client)->fleet.stocks[0], design);
    }
}

bool flight_ship_was_refused(const FlightScreen *flight)
{
    return flight->address[0] != '\0' &&
           client_status(flight->connection.client)->reason == REASON_BAD_DESIGN;
}

void flight_screen_leave(FlightScreen *flight)
{
    uplink_close(&flight->connection);
    particles_free(&flight->view.particles);
    feedback_free(&flight->feedback);
    ship_picker_free(&flight->picker);
    trial_dialog_free(&flight->trial);
    *flight = (FlightScreen){0};
}
