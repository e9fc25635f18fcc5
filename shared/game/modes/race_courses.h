/* Where a race's gates and grid are. They are laid out in the axes that turn with a planet and its
 * moon, so under the standard rules a course is the same in every system. */
#pragma once

#include "shared/game/objective.h"
#include "shared/physics/kepler.h"

enum {
    RACE_COURSE_COUNT = 4,
    RACE_GRID_PLACES = 8,
};

typedef struct GatePlan GatePlan;

typedef struct {
    const char *name;
    const char *character; /* a line for pilots */
    const GatePlan *gates;
    uint32_t gate_count;
} RaceCourse;

/* They take turns, from round 1. */
const RaceCourse *race_course_of(uint32_t round_number);

/* The gates, that long after the start. The arena must have a pair of planets. */
void race_course_place(const RaceCourse *course, const Orbits *orbits, double time_s,
                       Objectives *gates);

/* Every place is as far from the first gate, and faces it. Seats past the last share them. */
Motion race_grid_place(const Orbits *orbits, const Objective *first_gate, SeatId seat);
