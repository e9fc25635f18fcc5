/* The ships of a match's pilots, to look at and to keep, if they allow it. */
#pragma once

#include "client/core/client.h"
#include "client/screens/common/ship_grid.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    bool hosts;  /* the match is the player's own, and so are the ships of its bots */
    SeatId seat; /* the selected one's, which is kept as others come and go */
    GridPlace place;
    Error news;
    Colour news_colour;
} PilotShips;

typedef enum {
    PILOT_SHIP_SHOWN,
    PILOT_SHIP_PRIVATE,
    PILOT_SHIP_ABSENT,  /* its pilot is between lives */
    PILOT_SHIP_FOREIGN, /* it has parts that this game does not know */
} PilotShipState;

/* A seat's ship as it was built, named after its pilot. The player's own and the stock ships are
 * always shown; any other only if its pilot has said that it may be. */
PilotShipState pilot_ship_find(const Scene *scene, Roster roster, SeatId seat, SeatId own,
                               Design *design);

/* With that seat selected, if it is a pilot's. */
void pilot_ships_open(PilotShips *dialog, SeatId seat);

/* The own seat is NO_SEAT for a watcher. */
void pilot_ships_frame(PilotShips *dialog, Shell *shell, const Scene *scene, Roster roster,
                       SeatId own);
