/* How long a pilot has had a seat in a round's fight, and on which side. */
#pragma once

#include "shared/game/round.h"

typedef struct {
    uint32_t ticks[TEAM_COUNT];
} Attendance;

static inline Attendance attendance_join(Attendance a, Attendance b)
{
    for (int team = 0; team < TEAM_COUNT; team++) {
        a.ticks[team] += b.ticks[team];
    }
    return a;
}

static inline uint32_t attendance_ticks(const Attendance *attendance)
{
    uint32_t sum = 0;
    for (int team = 0; team < TEAM_COUNT; team++) {
        sum += attendance->ticks[team];
    }
    return sum;
}

/* The one that they flew longest for. */
static inline Team attendance_team(const Attendance *attendance)
{
    int longest = 0;
    for (int team = 1; team < TEAM_COUNT; team++) {
        longest = attendance->ticks[team] > attendance->ticks[longest] ? team : longest;
    }
    return (Team)longest;
}
