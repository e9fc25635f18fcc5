/* Everything that a client knows of the world at one instant, ready to draw. A pilot's instant is
 * their own ship's predicted one; a spectator's is slightly in the past. All in the arena's frame.
 */
#pragma once

#include "shared/game/combat.h"
#include "shared/game/events.h"
#include "shared/game/objective.h"
#include "shared/game/rules.h"

typedef struct {
    uint32_t id;         /* its slot, for the whole match */
    uint32_t generation; /* changes when a new asteroid takes the slot */
    Motion motion;       /* the spin is the server's; the orientation is this client's own */
    double radius;       /* m */
    double spun_s;       /* since it had that orientation: few are near enough for it to matter */
} SceneAsteroid;

/* A ship or a fragment. */
typedef struct {
    uint32_t id; /* a ship's is its seat; fragments follow */
    uint32_t generation;
    SeatId owner; /* whose ship it is or was */
    Team team;    /* the owner's */
    bool is_ship;
    bool shielded; /* it cannot be hurt */
    bool firing;

    /* Its parts are airframe->blocks, and their health is airframe->health, to within a fifteenth.
     * The revision changes whenever those do. */
    uint32_t revision;
    Airframe *airframe; /* to read, and to ask for its allocator */

    Motion grid;             /* of cell 0, 0, 0: draw the parts with this */
    Motion centre;           /* of the centre of mass: aim at this */
    const double *throttles; /* per thruster of a ship: 0 to 1, and more in a boost */
    double age_s;            /* since it was first heard of */
} SceneCraft;

typedef struct {
    Vec3 position;
    Vec3 velocity;
    SeatId owner;
    uint8_t gun_type; /* in the rules' catalogue */
    double age_s;
} SceneShot;

typedef struct {
    uint32_t serial; /* its own, for as long as it flies */
    Vec3 position;
    Vec3 velocity;
    Vec3 acceleration; /* m/s^2 from its motor; zero while it coasts */
    SeatId owner;
    SeatId target; /* NO_SEAT once it has lost them */
} SceneMissile;

typedef struct {
    double tick; /* the server's count, with a fraction */
    uint64_t seed;
    const Rules *rules;
    const ModeBriefing *mode;
    const Objective *objectives;
    uint32_t objective_count;
    Round round; /* when its number changes, the arena is another */

    const Planet *planets; /* the star first */
    uint32_t planet_count;
    const GravityField *gravity;
    const Orbits *orbits; /* at the last whole tick, for kepler.h and belts.h */

    const SceneAsteroid *asteroids;
    uint32_t asteroid_count;
    const SceneCraft *crafts; /* the ships first */
    uint32_t craft_count;
    const SceneShot *shots;
    uint32_t shot_count;
    const SceneMissile *missiles;
    uint32_t missile_count;

    /* Among the crafts, or NULL between lives and for a spectator. Its fuel is in its airframe. */
    const SceneCraft *own_ship;
    bool landed;
    CombatStatus combat;                     /* of the own ship, as the server last told it */
    const uint8_t *reload[FIRE_GROUP_COUNT]; /* its ticks until each type of gun can fire */
    double respawn_s;                        /* between lives: how long until the next */
} Scene;

/* The most that a ship may cost just now. */
static inline uint32_t scene_cost_limit(const Scene *scene)
{
    return (uint32_t)scalar_min((double)scene->rules->max_cost + scene->round.salvage, UINT32_MAX);
}
