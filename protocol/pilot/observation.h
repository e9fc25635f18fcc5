/* What an outside pilot's ship sees at one instant, all in the arena's frame. A duel fills it from
 * its world, and a live bot from its scene. */
#pragma once

#include "shared/game/duel.h"

enum {
    MOST_ROCKS_SEEN = 16
};
#define ROCK_SIGHT_RANGE 500.0 /* m, to the surface */

typedef struct {
    SeatId seat;
    uint32_t generation; /* changes with each life */
    Team team;
    bool shielded;
    Motion motion; /* of the centre of mass */
    const Airframe *airframe;
} SeenShip;

typedef struct {
    uint32_t id;
    Vec3 position;
    Vec3 velocity;
    double radius;
    double gap; /* m from the own ship to its surface; observation_offer_rock sets it */
} SeenRock;

typedef struct {
    Vec3 position;
    Vec3 velocity;
    SeatId owner;
    SeatId target;
} SeenMissile;

/* How a duel ended, from this pilot's side. */
typedef struct {
    const char *outcome; /* "win", "loss" or "draw"; NULL until the end */
    Defeat own, enemy;
    double seconds;
} SeenResult;

/* Zeroed is empty. Its lists are reused from one instant to the next. */
typedef struct {
    uint64_t tick;
    uint64_t seed;
    const Rules *rules;
    const Round *round;
    uint32_t score;
    SeenResult result;

    SeenShip own; /* while dead it has only a seat and a team, and no airframe */
    bool landed;
    CombatStatus combat;
    Vec3 gravity; /* m/s^2 at the own ship */

    LIST_OF(SeenShip) ships;
    LIST_OF(SeenMissile) missiles;
    LIST_OF(Planet) planets;
    SeenRock rocks[MOST_ROCKS_SEEN]; /* nearest first */
    uint32_t rock_count;
    const Objective *objectives;
    uint32_t objective_count;
} Observation;

/* Empties the lists, for the next instant. */
void observation_clear(Observation *observation);
void observation_free(Observation *observation);

/* Keeps it if it is in range of the own ship, which must have been set, and among the nearest. */
void observation_offer_rock(Observation *observation, SeenRock rock);

/* Keeps it if it reaches into the arena, which the rules give. The rest are far out of play. */
void observation_offer_planet(Observation *observation, Planet planet);

/* A quick first test, for a caller with a whole field to go through. */
static inline bool observation_reaches(const Observation *observation, Vec3 centre, double radius)
{
    const double range = ROCK_SIGHT_RANGE + radius;
    return observation->own.airframe != NULL &&
           vec3_length_squared(vec3_sub(centre, observation->own.motion.position)) < range * range;
}
