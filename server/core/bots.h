/* The server's own pilots, who fill the seats that people leave empty. */
#pragma once

#include "server/core/round_plan.h"
#include "server/core/seats.h"
#include "shared/game/bot_view.h"
#include "shared/ship/classes.h"

typedef LIST_OF(Design) DesignList;

typedef struct {
    Seats *seats;
    uint64_t seed;
    uint32_t fill; /* the number of ships to make up */
    BotSkill skill;
    uint32_t max_cost;                    /* of their ships, before salvage */
    uint32_t max_parts, players_max_cost; /* the round's limits */
    uint32_t spent_salvage;               /* as it stood when they last traded up */
    StockFleet fleet;                     /* for want of the host's designs */
    bool fly_fleet;                       /* so they may trade up; a host's choice stands */
    DesignList offered;                   /* by the host, whether or not they fit this round */
    DesignList designs;                   /* flown in turn, by seat */
    BotPilot *pilots;                     /* per seat */
    Lookout lookout;
} Bots;

/* The cost is a ServerDef's bot_max_cost. */
void bots_init(Bots *bots, Seats *seats, uint64_t seed, uint32_t max_cost);
void bots_free(Bots *bots);

/* As in a ServerDef. Call it before any bot is added. Those who fly change with their next life. */
void bots_set_designs(Bots *bots, const Design *designs, uint32_t count);

/* Before the step that opens a round with other limits: they all change ships in it. */
void bots_change_limits(Bots *bots, const RoundPlan *plan);

/* Adds, removes and moves bots to suit the people who are playing, and spends their salvage. */
void bots_balance(Bots *bots);

/* Before the step: gives each bot's seat its input. */
void bots_fly(Bots *bots);
