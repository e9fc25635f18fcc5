/* What sets the skills apart, and how a bot keeps time. */
#pragma once

#include "shared/game/bot.h"

typedef struct {
    double aim_follow;    /* of the way to the ideal aim, each tick */
    double tremor;        /* rad: about how far off it aims */
    double lead_share;    /* of the lead that a moving target needs */
    double curve_share;   /* of the further lead that an accelerating one needs */
    double firing_range;  /* m */
    double firing_cone;   /* target radii */
    double weave_speed;   /* m/s */
    double evading_speed; /* m/s, across the line of an enemy's fire; 0 if it does not notice */
    double break_time_s;  /* before a missile arrives, at which it breaks away; 0 for never */
} Talent;

static inline const Talent *bot_talent(const BotPilot *bot)
{
    static const Talent TALENTS[BOT_SKILL_COUNT] = {
        [BOT_EASY] = {0.12, 2.2 * DEGREE, 0.7, 0, 500, 3, 15, 0, 0},
        [BOT_NORMAL] = {0.25, 0.7 * DEGREE, 0.95, 0, 700, 1.8, 30, 40, 0.7},
        [BOT_HARD] = {0.35, 0, 1, 0.6, 900, 1.2, 30, 50, 1.4},
    };
    return &TALENTS[bot->skill];
}

/* The share of the way that so much in each tick comes to in a stride. */
static inline double bot_follow(const BotPilot *bot, double each_tick)
{
    double share = each_tick;
    for (uint32_t tick = 1; tick < bot->stride; tick++) {
        share += each_tick * (1 - share);
    }
    return share;
}

static inline void bot_count_down(const BotPilot *bot, uint32_t *ticks)
{
    *ticks -= *ticks < bot->stride ? *ticks : bot->stride;
}
