/* The quickest way through the next few gates for a given thrust, found a little at a time. */
#pragma once

#include "shared/game/objective.h"
#include "shared/physics/orbits.h"

enum {
    RACING_LEGS = 4,   /* that it looks ahead */
    RACING_NUDGES = 8, /* ways in which a leg can be changed */
};

/* A cubic, from where the last one ended to a gate. */
typedef struct {
    double span_s;
    Vec3 offset;                   /* m from the gate's centre, at its end */
    Vec3 velocity;                 /* m/s there, arena frame */
    double strides[RACING_NUDGES]; /* the next to try, of each nudge */
} RacingLeg;

typedef struct {
    Vec3 position; /* m, arena frame: where it starts, which is now */
    Vec3 velocity; /* m/s */
    RacingLeg legs[RACING_LEGS];
    uint32_t leg_count;
    uint32_t trials; /* so far */
} RacingLine;

/* What a line is judged by. */
typedef struct {
    const Objective *gates; /* from the next to the finish */
    uint32_t gate_count;
    const Orbits *orbits;
    double effort;    /* m/s^2: the thrust that is about the most to plan on */
    double clearance; /* m to keep above the ground */

    /* With a chord's start, it keeps to the straight lines between the gates. */
    const Vec3 *chord_start;
    bool ignores_gravity;
} RacingTerms;

/* A first guess, from that position and velocity. */
RacingLine racing_line_guess(const RacingTerms *terms, Vec3 position, Vec3 velocity);

/* Drops the first leg, and guesses at a last. The terms are those after the gate. */
void racing_line_pass_gate(RacingLine *line, const RacingTerms *terms);

/* Tries a fixed number of changes, and keeps those that help. */
void racing_line_improve(RacingLine *line, const RacingTerms *terms);

/* m/s^2, gravity included, that far into the first leg. */
Vec3 racing_line_acceleration(const RacingLine *line, const RacingTerms *terms, double time_s);

/* Moves its start on by a tick. The first leg must be longer than that. */
void racing_line_advance(RacingLine *line, const RacingTerms *terms);
