/* What a bot in the server's own world can see. */
#pragma once

#include "shared/game/bot.h"
#include "shared/game/world.h"

/* What was worth watching at a seat's last look round. It looks about twice a second, so that no
 * tick has every bot going through every body. */
typedef struct {
    LIST_OF(BodyId) bodies;
    uint32_t generation; /* of the seat's ship */
    uint64_t look;       /* counts them */
} Watch;

/* Shared by all the bots of a world. Zeroed is empty. */
typedef struct {
    LIST_OF(Watch) watches; /* per seat */
    LIST_OF(BodyId) large;  /* asteroids */
    uint64_t listed_tick;   /* at which those were listed, plus 1 */
    LIST_OF(Sighting) enemies;
    LIST_OF(Sighting) obstacles;
    LIST_OF(Sighting) missiles;
} Lookout;

/* For a seat that has a ship. The view lasts until the lookout's next use. */
BotView lookout_view(Lookout *lookout, const World *world, SeatId seat);
void lookout_free(Lookout *lookout);
