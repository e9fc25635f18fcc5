/* What a bot in the server's own world can see. */
#pragma once

#include "shared/game/bot.h"
#include "shared/game/world.h"

/* Scratch space, shared by all the bots of a world. Zeroed is empty. */
typedef struct {
    LIST_OF(Sighting) enemies;
    LIST_OF(Sighting) obstacles;
} Lookout;

/* For a seat that has a ship. The view lasts until the lookout's next use. */
BotView lookout_view(Lookout *lookout, const World *world, SeatId seat);
void lookout_free(Lookout *lookout);
