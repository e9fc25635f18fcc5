/* The bot pilot, flying a client by what its snapshots tell it. */
#pragma once

#include "client/core/client.h"
#include "shared/game/bot.h"

typedef struct {
    BotPilot pilot;
    uint32_t stride; /* as in bot.h; 1 unless it is changed */
    uint64_t ticks;
    LIST_OF(Sighting) enemies;
    LIST_OF(Sighting) obstacles;
    LIST_OF(Sighting) missiles;
} Autopilot;

Autopilot autopilot_create(uint64_t seed);
void autopilot_free(Autopilot *autopilot);

/* Sets the client's input. Call once a tick. */
void autopilot_fly(Autopilot *autopilot, Client *client);
