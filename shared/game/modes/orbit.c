/* Two teams score by coasting low over a planet. That makes a ship easy to hit, and dodging stops
 * its score. */
#include <stdio.h>

#include "shared/game/belts.h"
#include "shared/game/disabling.h"
#include "shared/game/guidance.h"
#include "shared/game/modes/mode.h"
#include "shared/game/referee.h"
#include "shared/game/score.h"

#define LEAST_HEIGHT 100.0 /* m */
#define MOST_HEIGHT 300.0  /* m */
#define SETTLING_S 2.0     /* of coasting, before it counts */

enum {
    /* A ship scores once a second. In larger teams than this it does so less often, so that a round
     * lasts as long. */
    USUAL_TEAM = 4,
    LARGEST_COUNTED_TEAM = 32,

    /* After each of these, a second's coasting is worth a point more. That ends a round of much
     * fighting, and gives the side that is behind a chance. */
    RISE_TICKS = 3 * 60 * TICKS_PER_SECOND,
    MOST_WORTH = 4,
};

static void place_bands(World *world)
{
    const Orbits *orbits = &world->physics.orbits;
    Objectives *bands = &world->objectives;
    bands->count = 0;
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        const Primary planet = primary_of(orbits, orbits->anchor_first + i);
        if (!planet_is_moon(orbits, planet.planet)) {
            bands->items[bands->count++] = (Objective){.label = "Scoring orbit",
                                                       .kind = OBJECTIVE_SHELL,
                                                       .position = planet.position,
                                                       .velocity = planet.velocity,
                                                       .inner_radius = planet.radius + LEAST_HEIGHT,
                                                       .radius = planet.radius + MOST_HEIGHT};
        }
    }
}

/* A wreck coasts very well, and does not count. Nor does a ship that has only been lobbed upward:
 * its path must clear the ground. */
static bool is_orbiting(const World *world, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    const BodyId body = world_ship_body(world, seat);
    const Motion ship = body_motion(bodies, body);
    bool in_band = false;
    for (uint32_t i = 0; i < world->objectives.count; i++) {
        in_band |= objective_contains(&world->objectives.items[i], ship.position);
    }
    Primary planet;
    return in_band && disabling_is_flying(world, seat) &&
           vec3_length(body_hull(bodies, body)->thrust.force) <=
               COASTING_THRUST * bodies->mass[body] &&
           primary_at(&world->physics.orbits, ship.position, &planet) &&
           kepler_apsides(&planet, ship.position, ship.velocity).periapsis > planet.radius;
}

static uint32_t ticks_between_points(const World *world)
{
    const double team = referee_count_pilots(world) / 2.0;
    return (uint32_t)(scalar_clamp(team, USUAL_TEAM, LARGEST_COUNTED_TEAM) * TICKS_PER_SECOND /
                      USUAL_TEAM);
}

static void start_clock(World *world)
{
    world->fight_tick = world->tick + 1;
}

static void score_coasting(World *world)
{
    const bool pays = world->tick % ticks_between_points(world) == 0;
    const uint64_t rises = (world->tick - world->fight_tick) / RISE_TICKS;
    const int32_t worth = rises < MOST_WORTH ? 1 + (int32_t)rises : MOST_WORTH;
    if (worth > 1) {
        snprintf(world->round.news, sizeof world->round.news,
                 "Coasting is now worth %d times as much.", worth);
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        Task *task = &world->seats[seat].task;
        task->share =
            is_orbiting(world, seat) ? scalar_min(task->share + TICK_SECONDS / SETTLING_S, 1) : 0;
        if (task->share == 1 && pays) {
            score_award(world, seat, worth);
        }
    }
}

const ModeDef orbit_mode = {
    .goal = "Coast in an orbit 100 to 300 m up to score, and shoot at the other team to make them "
            "dodge.",
    .unit = "points",
    .team_count = 2,
    .score_limit = 400,
    .place_objectives = place_bands,
    .begin_fight = start_clock,
    .keep_score = score_coasting,
};
