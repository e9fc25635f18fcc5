/* Two teams take three satellites by flying alongside them, and each pays its holder. */
#include <stdio.h>

#include "shared/game/disabling.h"
#include "shared/game/modes/mode.h"
#include "shared/game/score.h"
#include "shared/physics/kepler.h"

/* Each goes over the poles, so it is below the belts where it crosses their plane. */
#define LOWEST 110.0  /* m above the ground */
#define HIGHEST 600.0 /* m */

#define DOCKING_RANGE 60.0 /* m */
#define DOCKING_SPEED 10.0 /* m/s */
#define TAKING_S 6.0

enum {
    RELAYS = 3
};

/* They keep to their ellipses, as real ones keep station, whatever else pulls on them. */
static void place_relays(World *world)
{
    static const char *const NAMES[RELAYS] = {"Alpha", "Bravo", "Charlie"};
    const Orbits *orbits = &world->physics.orbits;
    const Primary planet = primary_of(orbits, orbits->anchor_first);
    const Apsides apsides = {planet.radius + LOWEST, planet.radius + HIGHEST};
    const double period_s = kepler_period(&planet, apsides);
    const double time_s = (double)(world->tick + 1 - world->def.start_tick) * TICK_SECONDS;
    world->objectives.count = RELAYS;
    for (uint32_t i = 0; i < RELAYS; i++) {
        const Quat plane = quat_from_euler(2 * PI * i / RELAYS, 0, i == 1 ? PI / 2 : -PI / 2);
        const Motion motion =
            kepler_motion(&planet, apsides, plane, time_s + period_s * i / RELAYS);
        Objective *relay = &world->objectives.items[i];
        snprintf(relay->label, sizeof relay->label, "%s", NAMES[i]);
        relay->kind = OBJECTIVE_SATELLITE;
        relay->position = motion.position;
        relay->velocity = motion.velocity;
        relay->acceleration = gravity_at(&world->physics.gravity, motion.position);
        relay->radius = DOCKING_RANGE;
        relay->top_speed = DOCKING_SPEED;
    }
}

static bool is_alongside(const World *world, SeatId seat, const Objective *relay)
{
    const Motion ship = body_motion(&world->physics.bodies, world_ship_body(world, seat));
    return disabling_is_flying(world, seat) && objective_contains(relay, ship.position) &&
           vec3_distance(ship.velocity, relay->velocity) <= relay->top_speed;
}

/* Progress stands still while both teams are alongside, and runs back while the taker is not. */
static void contest(World *world, uint32_t index)
{
    Objective *relay = &world->objectives.items[index];
    SeatId visitor = NO_SEAT;
    bool contested = false;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (is_alongside(world, seat, relay)) {
            contested |= world_are_enemies(world, seat, visitor);
            visitor = visitor == NO_SEAT ? seat : visitor;
            world->seats[seat].task =
                (Task){index + 1, relay->taker == world->seats[seat].team ? relay->progress : 0};
        }
    }
    if (contested) {
        return;
    }
    const Team team = visitor != NO_SEAT ? world->seats[visitor].team : TEAM_NONE;
    if (relay->progress == 0) {
        relay->taker = team != relay->holder ? team : TEAM_NONE;
    }
    const double way = team != TEAM_NONE && team == relay->taker ? 1 : -1;
    relay->progress = scalar_clamp(relay->progress + way * TICK_SECONDS / TAKING_S, 0, 1);
    if (relay->progress == 1) {
        relay->holder = team;
        relay->captor = visitor;
        relay->progress = 0;
    }
}

/* The pilot who took a relay has its points, for as long as they stay on that side. */
static void score_relays(World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        world->seats[seat].task = (Task){0};
    }
    for (uint32_t i = 0; i < world->objectives.count; i++) {
        contest(world, i);
        const Objective *relay = &world->objectives.items[i];
        if (relay->holder == TEAM_NONE || world->tick % TICKS_PER_SECOND != 0) {
            continue;
        }
        if (world->seats[relay->captor].team == relay->holder) {
            score_award(world, relay->captor, 1);
        } else {
            score_award_team(world, relay->holder, 1);
        }
    }
}

const ModeDef relay_mode = {
    .goal =
        "Take a satellite by flying alongside it for 6 s. Each one that your team holds scores.",
    .unit = "points",
    .team_count = 2,
    .score_limit = 500,
    .place_objectives = place_relays,
    .keep_score = score_relays,
};
