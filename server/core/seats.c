#include <assert.h>
#include <stdio.h>

#include "server/core/state.h"
#include "shared/ship/stock.h"

void seats_request(Server *server, RequestType type, SeatId seat, const Design *design)
{
    /* The list of designs may yet move, so the step fills in the pointers. */
    const uint32_t index = LIST_APPEND(server->requests, (Request){type, seat, NULL});
    LIST_RESERVE(server->designs, index + 1);
    if (design != NULL) {
        server->designs.items[index] = *design;
    }
}

static void vacate(Server *server, SeatId seat)
{
    seats_request(server, REQUEST_LEAVE, seat, NULL);
    server->occupants[seat] = (Occupant){0};
    roster_refresh(server, seat);
}

/* The first seat that is empty, or that has a bot in it. */
static SeatId find_seat(const Server *server, bool with_bot)
{
    for (SeatId seat = 0; seat < server->world->def.seat_count; seat++) {
        const SeatNews *news = &server->occupants[seat].news;
        if (with_bot ? news->bot : !news->present) {
            return seat;
        }
    }
    return NO_SEAT;
}

void seats_take(Server *server, Player *player, const Design *design)
{
    const SeatId bots = find_seat(server, true);
    if (bots != NO_SEAT) {
        vacate(server, bots);
    }
    player->seat = find_seat(server, false);
    assert(player->seat != NO_SEAT);
    server->occupants[player->seat] = (Occupant){.news.present = true, .player = player};
    seats_request(server, REQUEST_JOIN, player->seat, design);
}

void player_remove(Server *server, Player *player, const char *how)
{
    if (player->seat == NO_SEAT) {
        server_log(server, "%s %s", player->name, how);
    } else {
        const SeatNews *news = &server->occupants[player->seat].news;
        server_log(server, "%s %s: %u kills, %u deaths, %u shots fired, %.0f m flown under power",
                   player->name, how, news->kills, news->deaths, player->shots_fired,
                   player->powered_distance);
        vacate(server, player->seat);
    }
    player->present = false;
}

static void add_bot(Server *server, SeatId seat)
{
    Design design;
    stock_design((int)(seat % STOCK_COUNT), &design);
    Error error;
    if (!admission_check_design(server, &design, &error)) {
        stock_design(STOCK_FIGHTER,
                     &design); /* the limits are for players; bots must fly something */
    }
    Occupant *occupant = &server->occupants[seat];
    *occupant = (Occupant){.news = {.present = true, .bot = true},
                           .bot = bot_create(random_scramble(server->def.seed) + seat)};
    snprintf(occupant->news.name, NAME_SIZE, "Bot %u", seat + 1);
    seats_request(server, REQUEST_JOIN, seat, &design);
    roster_refresh(server, seat);
}

void seats_balance_bots(Server *server)
{
    uint32_t ships = 0;
    for (SeatId seat = 0; seat < server->world->def.seat_count; seat++) {
        ships += server->occupants[seat].news.present;
    }
    for (; ships < server->def.bots; ships++) {
        add_bot(server, find_seat(server, false));
    }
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
    const bool powered = input.groups != 0 || vec3_length_squared(input_move(&input)) > 0;
    if (powered && world_has_ship(world, player->seat)) {
        const Vec3 velocity = world->physics.bodies.velocity[world_ship_body(world, player->seat)];
        player->powered_distance += vec3_length(velocity) * TICK_SECONDS;
    }
    return input;
}

void seats_step_world(Server *server)
{
    World *world = server->world;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        Occupant *occupant = &server->occupants[seat];
        server->pilots[seat] = (PilotInput){0};
        if (occupant->player != NULL) {
            server->pilots[seat] = take_player_input(server, occupant->player);
        } else if (occupant->news.bot && world_has_ship(world, seat)) {
            const BotView view = lookout_view(&server->lookout, world, seat);
            server->pilots[seat] = bot_fly(&occupant->bot, &view);
        }
    }
    for (uint32_t i = 0; i < server->requests.count; i++) {
        server->requests.items[i].design = &server->designs.items[i];
    }
    world_step(world,
               &(TickInputs){server->pilots, server->requests.items, server->requests.count, NULL});
    server->requests.count = 0;
}
