/* Each pilot flies through a course's gates in order, against their own clock. */
#include <stdio.h>

#include "shared/game/modes/mode.h"
#include "shared/game/modes/race_courses.h"
#include "shared/game/referee.h"
#include "shared/game/score.h"
#include "shared/physics/sweep.h"

/* A new ship has fuel in proportion to the gates that are left, and at least this share. */
#define LEAST_FUEL 0.25

enum {
    /* On top of the usual wait. Together they cost more than new fuel and a dead stop can save. */
    WRECK_TICKS = 5 * TICKS_PER_SECOND,
    TIME_LIMIT_TICKS = 5 * 60 * TICKS_PER_SECOND,
};

static bool has_finished(const Seat *seat)
{
    return seat->progress.time_ticks > 0;
}

static void point_at_next_gate(Seat *seat)
{
    seat->task.objective = seat->taken && !has_finished(seat) ? seat->progress.stage + 1 : 0;
}

typedef struct {
    uint32_t pilots;
    uint32_t finishers;
    uint32_t best_ticks;
} Standings;

static Standings standings_of(const World *world)
{
    Standings standings = {.best_ticks = UINT32_MAX};
    for (const Seat *seat = world->seats; seat < world->seats + world->def.seat_count; seat++) {
        standings.pilots += seat->taken;
        standings.finishers += has_finished(seat);
        if (has_finished(seat) && seat->progress.time_ticks < standings.best_ticks) {
            standings.best_ticks = seat->progress.time_ticks;
        }
    }
    return standings;
}

static void tell_news(World *world, Standings standings)
{
    Round *round = &world->round;
    const RaceCourse *course = race_course_of(round->number);
    if (standings.finishers == 0) {
        snprintf(round->news, sizeof round->news, "%s, %u gates. %s", course->name,
                 course->gate_count, course->character);
    } else {
        const uint32_t hundredths = (uint32_t)scalar_min(
            scalar_round(standings.best_ticks * TICK_SECONDS * 100), UINT32_MAX);
        snprintf(round->news, sizeof round->news,
                 "%s: %u of %u finished, the best in %u:%02u.%02u.", course->name,
                 standings.finishers, standings.pilots, hundredths / 6000, hundredths / 100 % 60,
                 hundredths % 100);
    }
}

/* Only where pairs have one separation are all moons alike, and times comparable. */
static void place_gates(World *world)
{
    Round *round = &world->round;
    const RaceCourse *course = race_course_of(round->number);
    if (round->phase == ROUND_WAITING) {
        world->fight_tick = world->tick + 1 + world->def.rules.round.warm_up_ticks;
        snprintf(round->course, sizeof round->course, "%s",
                 world->def.rules.arena.pair_separation > 0 ? course->name : "");
        tell_news(world, (Standings){0});
    }
    const double time_s = ((double)(world->tick + 1) - (double)world->fight_tick) * TICK_SECONDS;
    race_course_place(course, &world->physics.orbits, time_s, &world->objectives);
}

/* Every pilot is due a new ship, which is how they get to the grid. */
static void clear_the_course(World *world)
{
    Bodies *bodies = &world->physics.bodies;
    for (BodyId hull = bodies->first[BODY_HULL]; hull < bodies->first[BODY_SHOT]; hull++) {
        bodies->alive[hull] = false;
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        world->seats[seat].respawn_tick = world->tick;
    }
}

/* Keeping pace with a gate, facing the next, and upright. A ship that is too large for the gate is
 * that much higher. */
static Motion restart_at(const World *world, const Objective *gate, double ship_radius)
{
    Primary planet;
    primary_at(&world->physics.orbits, gate->position, &planet);
    const Vec3 up = vec3_normalize_or(vec3_sub(gate->position, planet.position), VEC3_UP);
    return (Motion){
        .position = vec3_add_scaled(gate->position, up, scalar_max(ship_radius - gate->radius, 0)),
        .velocity = gate->velocity,
        .orientation = quat_look_at(vec3_sub(gate[1].position, gate->position), up)};
}

static bool place_racer(World *world, SeatId id, Motion *motion)
{
    const Seat *seat = &world->seats[id];
    const Objective *gates = world->objectives.items;
    *motion = seat->progress.stage == 0 || has_finished(seat)
                  ? race_grid_place(&world->physics.orbits, gates, id)
                  : restart_at(world, &gates[seat->progress.stage - 1],
                               world->crafts[id].airframe.radius);
    point_at_next_gate(&world->seats[id]);
    return true;
}

static double fuel_for_the_rest(const World *world, SeatId id)
{
    const Seat *seat = &world->seats[id];
    const double left = 1 - (double)seat->progress.stage / world->objectives.count;
    return has_finished(seat) ? 1 : scalar_max(left, LEAST_FUEL);
}

/* At any moment of the last step, which is followed backward from its end. */
static bool went_through(const World *world, SeatId seat, const Objective *gate)
{
    const Motion ship = body_motion(&world->physics.bodies, world_ship_body(world, seat));
    Overlap overlap;
    return sweep_spheres(vec3_sub(ship.position, gate->position),
                         vec3_sub(gate->velocity, ship.velocity), gate->radius, TICK_SECONDS,
                         &overlap);
}

/* A clock starts with the pilot's first step in the race. Tick 0 would read as no start, and no
 * fight has begun by then. */
static void follow_racer(World *world, SeatId id)
{
    Seat *seat = &world->seats[id];
    StageProgress *progress = &seat->progress;
    if (progress->start_tick == 0) {
        progress->start_tick = world->tick;
    }
    if (went_through(world, id, &world->objectives.items[progress->stage])) {
        score_award(world, id, 1);
        if (++progress->stage >= world->objectives.count) {
            progress->time_ticks = (uint32_t)(world->tick + 1 - progress->start_tick);
        }
        point_at_next_gate(seat);
    }
}

static void follow_race(World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat) && !has_finished(&world->seats[seat])) {
            follow_racer(world, seat);
        }
    }
    const Standings standings = standings_of(world);
    tell_news(world, standings);
    if (standings.finishers > 0 && standings.finishers == standings.pilots) {
        referee_end_round(world);
    }
}

const ModeDef race_mode = {
    .goal = "Fly through the gates in order. The quickest time wins.",
    .unit = "gates",
    .stage = "gate",
    .time_limit_ticks = TIME_LIMIT_TICKS,
    .wreck_ticks = WRECK_TICKS,
    .endless = true,
    .solo = true,
    .peaceful = true,
    .timed = true,
    .needs_moon = true,
    .place_objectives = place_gates,
    .begin_fight = clear_the_course,
    .place_ship = place_racer,
    .launch_fuel = fuel_for_the_rest,
    .keep_score = follow_race,
};
