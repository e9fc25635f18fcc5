#include <stdio.h>

#include "server/core/state.h"
#include "shared/ship/stock.h"

static void add_bot(Server *server, SeatId seat)
{
    Design design;
    stock_design((int)(seat % STOCK_COUNT), &design);
    Error error;
    if (!admission_check_design(server, &design, &error)) {
        /* The limits are for players; bots must fly something. */
        stock_design(STOCK_FIGHTER, &design);
    }
    Occupant *occupant = &server->occupants[seat];
    *occupant = (Occupant){.news = {.present = true, .bot = true},
                           .bot = bot_create(random_scramble(server->def.seed) + seat)};
    snprintf(occupant->news.name, NAME_SIZE, "Bot %u", seat + 1);
    seats_request(server, (Request){REQUEST_JOIN, seat, .design = &design});
    roster_refresh(server, seat);
}

/* People choose their sides freely; a bot crosses over when that leaves one side two ahead. */
static void even_out_teams(Server *server)
{
    const World *world = server->world;
    uint32_t sizes[TEAM_COUNT] = {0};
    SeatId last_bot[TEAM_COUNT] = {NO_SEAT, NO_SEAT, NO_SEAT};
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        const Team team = world->seats[seat].team;
        sizes[team]++;
        last_bot[team] = server->occupants[seat].news.bot ? seat : last_bot[team];
    }
    const Team larger = sizes[TEAM_ORANGE] > sizes[TEAM_BLUE] ? TEAM_ORANGE : TEAM_BLUE;
    const Team smaller = larger == TEAM_ORANGE ? TEAM_BLUE : TEAM_ORANGE;
    if (sizes[larger] > sizes[smaller] + 1 && last_bot[larger] != NO_SEAT) {
        seats_request(server, (Request){REQUEST_TEAM, last_bot[larger], .team = smaller});
    }
}

void bots_balance(Server *server)
{
    const uint32_t seat_count = server->world->def.seat_count;
    uint32_t ships = 0;
    uint32_t bots = 0;
    for (SeatId seat = 0; seat < seat_count; seat++) {
        ships += server->occupants[seat].news.present;
        bots += server->occupants[seat].news.bot;
    }
    for (; ships > server->def.bots && bots > 0; ships--, bots--) {
        seats_vacate(server, seats_find(server, true));
    }
    for (; ships < server->def.bots && ships < seat_count; ships++) {
        add_bot(server, seats_find(server, false));
    }
    if (server->requests.count == 0) { /* or the teams are about to change */
        even_out_teams(server);
    }
}
