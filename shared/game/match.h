/* The rules of a match: seats, spawning, the arena and its asteroid field. */
#pragma once

#include "shared/game/world.h"

enum {
    MATCH_DEFAULT_ASTEROIDS = 1000,
    /* The arena does not grow, so meetings grow as the square: more would stall any core. */
    MATCH_MAX_ASTEROIDS = 250000,
    MATCH_MAX_SEATS = 4096,
};

typedef struct {
    Rules rules;
    uint64_t seed;
    uint64_t start_tick;
    uint32_t seat_count;
    uint32_t asteroid_count;
} MatchDef;

/* A generated system with an asteroid field at one of its stations, and every seat free. */
World *match_create(const MatchDef *def);

/* Whether its counts of bodies and seats are those of some match. */
bool match_could_have(const WorldDef *def);

/* The most that a design may cost if it is to enter the coming step: the rules' limit, and the
 * round's salvage. */
uint32_t match_cost_limit(const World *world);

/* At once, whatever the phase. A step does it when the results are over. */
void match_open_next_round(World *world);

/* Whether a restored match has the planets, and its pilots the progress, that its mode expects. */
bool match_is_playable(const World *world);

/* The match's two stages of world_step. */
void match_prepare(World *world, const TickInputs *inputs);
void match_update(World *world);
