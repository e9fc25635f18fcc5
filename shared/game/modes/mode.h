/* What a mode decides: who is on whose side, what is fought over, and what scores. The referee does
 * the rest: phases, limits, kills, deaths and the winner. docs/extending.md walks through a new
 * one.
 */
#pragma once

#include "shared/game/world.h"

/* Any function but keep_score may be NULL. */
typedef struct {
    const char *goal;    /* one line that tells a pilot what to do */
    const char *unit;    /* of the score, in the plural */
    const char *stage;   /* what it counts its stages in, as "wave"; NULL if it has none */
    uint32_t team_count; /* 0 for everyone alone; at most TEAM_COUNT - 1 */

    /* Unless a host sets others. 0 takes those of a deathmatch. */
    uint32_t score_limit;
    uint32_t time_limit_ticks;
    bool endless; /* it ends its rounds itself, and has no limit that is not given here */

    uint32_t wreck_ticks; /* added to the wait for a new ship, during the fight */

    bool solo;        /* one pilot is enough to begin */
    bool peaceful;    /* pilots cannot hurt one another, and their ships do not collide */
    bool cooperative; /* all pilots are in the first team, against ships of the mode's own */
    bool timed;       /* pilots are ranked by StageProgress.time_ticks */
    bool needs_moon;  /* it is played only at a planet that has one */

    /* After every step of every phase, and once as a round opens with none: sets world->objectives.
     */
    void (*place_objectives)(World *world);

    /* Once, at the end of the step before the fight's first. */
    void (*begin_fight)(World *world);

    /* At the start of every step of the fight, after its requests. */
    void (*prepare_step)(World *world, const TickInputs *inputs);

    /* Once, as the results begin. It may name another winner than the score does. */
    void (*end_fight)(World *world);

    /* Whether a seat whose wait is over gets a ship now. */
    bool (*may_launch)(const World *world, SeatId seat);

    /* Where its new ship starts, whose airframe is already built. False for the usual place. */
    bool (*place_ship)(World *world, SeatId seat, Motion *motion);

    /* The share of its tanks that a new ship starts with, if not all. */
    double (*launch_fuel)(const World *world, SeatId seat);

    /* After every step of the fight, whose events it can read: calls score_award, and
     * referee_end_round if the round is decided. */
    void (*keep_score)(World *world);
} ModeDef;

#define MODE_DECLARATION(constant, name) extern const ModeDef name##_mode;
EACH_MODE(MODE_DECLARATION)

const ModeDef *mode_def(Mode mode);
ModeBriefing mode_briefing(Mode mode);

static inline const ModeDef *world_mode(const World *world)
{
    return mode_def(world->def.rules.round.mode);
}

/* A round of that mode, with its usual limits. */
RoundRules mode_round_rules(Mode mode);

/* The mode of that name; for one that this build lacks, deathmatch or teams. */
Mode mode_nearest(const ModeBriefing *briefing);
