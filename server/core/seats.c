#include <assert.h>
#include <string.h>

#include "server/core/state.h"

void seats_request(Server *server, Request request)
{
    const uint32_t index = LIST_APPEND(server->requests, request);
    LIST_RESERVE(server->designs, index + 1);
    if (request.design != NULL) {
        server->designs.items[index] = *request.design;
    }
}

void seats_vacate(Server *server, SeatId seat)
{
    seats_request(server, (Request){.type = REQUEST_LEAVE, .seat = seat});
    server->occupants[seat] = (Occupant){0};
    roster_refresh(server, seat);
}

/* The first seat that is empty, or that has a bot in it. */
SeatId seats_find(const Server *server, bool with_bot)
{
    for (SeatId seat = 0; seat < server->world->def.seat_count; seat++) {
        const SeatNews *news = &server->occupants[seat].news;
        if (with_bot ? news->bot : !news->present) {
            return seat;
        }
    }
    return NO_SEAT;
}

void seats_take(Server *server, Player *player, const Role *role)
{
    const SeatId bots = seats_find(server, true);
    if (bots != NO_SEAT) {
        seats_vacate(server, bots);
    }
    player->seat = seats_find(server, false);
    assert(player->seat != NO_SEAT);
    player->inputs = (InputBuffer){0};
    player->active_tick = server->world->tick;
    server->occupants[player->seat] = (Occupant){.news.present = true, .player = player};
    seats_request(server, (Request){REQUEST_JOIN, player->seat, &role->design, .team = role->team});
    roster_refresh(server, player->seat);
}

/* For a player who is connected. */
void seats_give_up(Server *server, Player *player, const char *why)
{
    server_log(server, "spectate", "%s is now a spectator (%s)", player->name, why);
    seats_vacate(server, player->seat);
    player->seat = NO_SEAT;
    welcome_soon(player->connection);
}

void player_remove(Server *server, Player *player, const char *how)
{
    if (player->seat == NO_SEAT) {
        server_log(server, "leave", "%s %s", player->name, how);
    } else {
        const SeatNews *news = &server->occupants[player->seat].news;
        server_log(server, "leave",
                   "%s %s: %u kills, %u deaths, %u shots fired, %.0f m flown under power",
                   player->name, how, news->kills, news->deaths, player->shots_fired,
                   player->powered_distance);
        seats_vacate(server, player->seat);
    }
    player->present = false;
}

static bool same_controls(const PilotInput *a, const PilotInput *b)
{
    return memcmp(a->move, b->move, sizeof a->move) == 0 &&
           memcmp(a->turn, b->turn, sizeof a->turn) == 0 &&
           memcmp(a->aim, b->aim, sizeof a->aim) == 0 && a->groups == b->groups &&
           a->fire == b->fire;
}

static PilotInput take_player_input(Server *server, Player *player)
{
    const World *world = server->world;
    int waited = 0;
    const PilotInput input = input_buffer_take(&player->inputs, world->tick, &waited);
    if (player->inputs.last_tick != 0 && player->connection != NULL) {
        server->statistics.inputs_on_time += waited >= 0;
        server->statistics.inputs_missed += waited < 0;
        server->statistics.input_lead_ticks += waited > 0 ? (uint64_t)waited : 0;
    }
    if (!same_controls(&input, &server->pilots[player->seat])) {
        player->active_tick = world->tick;
    }
    const bool powered = input.groups != 0 || vec3_length_squared(input_move(&input)) > 0;
    if (powered && world_has_ship(world, player->seat)) {
        const Vec3 velocity = world->physics.bodies.velocity[world_ship_body(world, player->seat)];
        player->powered_distance += vec3_length(velocity) * TICK_SECONDS;
    }
    return input;
}

TickInputs seats_gather_inputs(Server *server)
{
    const World *world = server->world;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        Occupant *occupant = &server->occupants[seat];
        if (occupant->player != NULL) {
            server->pilots[seat] = take_player_input(server, occupant->player);
        } else if (occupant->news.bot && world_has_ship(world, seat)) {
            const BotView view = lookout_view(&server->lookout, world, seat);
            occupant->bot.skill = server->def.bot_skill;
            server->pilots[seat] = bot_fly(&occupant->bot, &view);
        } else {
            server->pilots[seat] = (PilotInput){0};
        }
    }
    for (uint32_t i = 0; i < server->requests.count; i++) {
        /* Only now, because the list of copies could still have moved. */
        Request *request = &server->requests.items[i];
        request->design = request_has_design(request->type) ? &server->designs.items[i] : NULL;
    }
    return (TickInputs){server->pilots, server->requests.items, server->requests.count, NULL};
}
