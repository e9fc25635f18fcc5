/* How a bot means to move in this tick. */
#pragma once

#include "shared/game/bot.h"

typedef struct {
    Vec3 velocity; /* m/s, arena frame; the present one, if it does not steer by that */
    bool boost;
    bool coasts; /* with the assist off */
    Hold hold;
    uint16_t hold_value;
} BotCourse;

static inline bool course_steers_by_velocity(const BotCourse *course)
{
    return !course->coasts && course->hold != HOLD_ORBIT && course->hold != HOLD_LANDING;
}

/* The velocity that brings it to rest at a moving place, braking as its attitude allows. */
Vec3 course_rendezvous(const BotView *view, Vec3 position, Vec3 velocity);

/* Leaves the flying to the assist. */
static inline BotCourse course_held(const BotView *view, Hold hold, double height)
{
    return (BotCourse){view->motion.velocity, .hold = hold,
                       .hold_value = (uint16_t)scalar_clamp(height, 0, UINT16_MAX)};
}

/* The move wish that asks the assist for the course. */
Vec3 course_wish(const BotView *view, const BotCourse *course);
