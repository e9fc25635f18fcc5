/* The soak's checks on what a tick costs, and on how ships fly. All are counted, never timed, so
 * they repeat from the seed. */
#pragma once

#include "shared/base/error.h"
#include "shared/game/world.h"

typedef struct {
    uint32_t generation;     /* of the ship; the rest starts afresh with each */
    double speed_added;      /* m/s, by the assist, past any speed that a pilot can wish for */
    uint32_t helpless_ticks; /* falls while it is not */
} ShipWatch;

/* Zeroed is empty. */
typedef struct {
    LIST_OF(ShipWatch) ships; /* per seat */
    double mean_work;         /* of a tick, over the last few seconds */
} ConductWatch;

/* Call each after every step. They return false for a violation. */
bool conduct_check_work(ConductWatch *watch, const World *world, Error *violation);

/* For a seat that has a ship. */
bool conduct_check_ship(ConductWatch *watch, const World *world, SeatId seat,
                        const PilotInput *input, bool flown_by_bot, Error *violation);
