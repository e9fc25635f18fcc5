/* Two designs in a match of their own, to the first death. */
#pragma once

#include "shared/game/bot_view.h"

enum {
    DUELLISTS = 2,
    LONGEST_DUEL_TICKS = 120 * TICKS_PER_SECOND,
    DUEL_DRAW = -1,
};

typedef struct {
    const Rules *rules;
    const Design *designs[DUELLISTS]; /* they must pass design_check_against those rules */
    BotSkill skills[DUELLISTS];
    uint64_t seed;
    uint32_t asteroid_count;
} DuelDef;

typedef struct {
    int winner; /* 0 or 1, as in the def; or DUEL_DRAW if both died at once or neither did */
    double seconds;
} DuelResult;

/* How a ship was lost. */
typedef enum {
    DEFEAT_NONE,
    DEFEAT_CORE, /* shot out */
    DEFEAT_STEERING,
    DEFEAT_WEAPONS,
    DEFEAT_FUEL,
    DEFEAT_CRASH,
    DEFEAT_GAVE_UP, /* its pilot self-destructed, though it was not disabled */
    DEFEAT_COUNT
} Defeat;

/* What a duel did to one ship. */
typedef struct {
    Defeat defeat;
    uint32_t first_tick; /* at which it first lost a part; 0 if it has lost none */

    /* Per part: when shots or a crash destroyed it; 0 if they have not. */
    uint32_t ticks[DESIGN_MAX_PARTS];
} DuelDamage;

typedef struct {
    World *world;
    SeatId
        seats[DUELLISTS]; /* odd seeds swap them, since the second ship starts facing the first */
    Request joins[DUELLISTS];
    BotPilot bots[DUELLISTS];     /* per seat */
    PilotInput pilots[DUELLISTS]; /* per seat */
    Lookout lookout;
    bool over;
    DuelResult result;
    DuelDamage damage[DUELLISTS]; /* as in the def, until it is over */
} Duel;

/* The designs must outlast the first step. */
void duel_init(Duel *duel, const DuelDef *def);
void duel_free(Duel *duel);

/* The two halves of a tick, for a caller that wants to watch, or to change an input. */
TickInputs duel_think(Duel *duel);
void duel_step(Duel *duel, const TickInputs *inputs);

DuelResult duel_play(const DuelDef *def);
