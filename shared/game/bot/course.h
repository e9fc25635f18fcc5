/* How a bot means to move in this tick. */
#pragma once

#include "shared/game/bot.h"

typedef struct {
    Vec3 velocity; /* m/s, arena frame; under an orbit or a landing, the present one */
    bool boost;
    Hold hold;
    uint16_t hold_value;
} BotCourse;

/* The velocity that brings it to rest at a moving place, braking as its attitude allows. */
Vec3 course_rendezvous(const BotView *view, Vec3 position, Vec3 velocity);

/* Leaves the flying to the assist. */
static inline BotCourse course_held(const BotView *view, Hold hold, double height)
{
    return (BotCourse){view->motion.velocity, .hold = hold, .hold_value = (uint16_t)height};
}

/* The move wish that asks the assist for the course. */
Vec3 course_wish(const BotView *view, const BotCourse *course);
