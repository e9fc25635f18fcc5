#include "server/tools/duel_pilots.h"

#include <assert.h>
#include <inttypes.h>

bool duel_pilots_start(DuelPilots *pilots, const char *const commands[DUELLISTS], double timeout_s,
                       Error *error)
{
    *pilots = (DuelPilots){0};
    for (int side = 0; side < DUELLISTS; side++) {
        if (commands[side] != NULL &&
            (pilots->sides[side] = outside_pilot_start(commands[side], timeout_s, error)) == NULL) {
            pilots->failed_side = side;
            return false;
        }
    }
    return true;
}

void duel_pilots_stop(DuelPilots *pilots)
{
    for (int side = 0; side < DUELLISTS; side++) {
        if (pilots->sides[side] != NULL) {
            outside_pilot_destroy(pilots->sides[side]);
        }
    }
    observation_free(&pilots->observation);
}

static SeenShip see_ship(const World *world, SeatId seat)
{
    const BodyId body = world_ship_body(world, seat);
    return (SeenShip){seat,
                      world->generation[body],
                      world->seats[seat].team,
                      world_is_shielded(world, seat),
                      body_motion(&world->physics.bodies, body),
                      world_has_ship(world, seat) ? &world->crafts[seat].airframe : NULL};
}

static void see_surroundings(Observation *seen, const World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    const Orbits *orbits = &world->physics.orbits;
    const ArenaFrame frame = orbits_arena_frame(orbits);
    for (uint32_t i = 0; i < orbits->count; i++) {
        observation_offer_planet(seen, planet_in_frame(orbits->planets[i], frame));
    }
    const BodyId first_rock = bodies->first[BODY_ASTEROID];
    for (BodyId body = first_rock; body < bodies->first[BODY_HULL]; body++) {
        if (bodies->alive[body] &&
            observation_reaches(seen, bodies->position[body], bodies->radius[body])) {
            observation_offer_rock(seen, (SeenRock){body - first_rock, bodies->position[body],
                                                    bodies->velocity[body],
                                                    .radius = bodies->radius[body]});
        }
    }
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        const Missile *missile = &world->missiles.items[i];
        LIST_APPEND(seen->missiles,
                    (SeenMissile){bodies->position[missile->body], bodies->velocity[missile->body],
                                  world_shot(world, missile->body)->owner, missile->target});
    }
    seen->objectives = world->objectives.items;
    seen->objective_count = world->objectives.count;
}

static SeenResult see_result(const Duel *duel, int side)
{
    const int winner = duel->result.winner;
    const char *outcome = winner == DUEL_DRAW ? "draw" : winner == side ? "win" : "loss";
    return (SeenResult){duel->over ? outcome : NULL, duel->damage[side].defeat,
                        duel->damage[!side].defeat, duel->result.seconds};
}

static void observe(Observation *seen, const Duel *duel, int side)
{
    const World *world = duel->world;
    const SeatId seat = duel->seats[side];
    observation_clear(seen);
    seen->tick = world->tick;
    seen->seed = world->def.seed;
    seen->rules = &world->def.rules;
    seen->round = &world->round;
    seen->score = world->seats[seat].score;
    seen->result = see_result(duel, side);
    seen->own = see_ship(world, seat);
    if (seen->own.airframe != NULL) {
        seen->landed = world->ships[seat].landed;
        seen->combat = world_combat_status(world, seat);
        seen->gravity = gravity_at(&world->physics.gravity, seen->own.motion.position);
    }
    if (world_has_ship(world, duel->seats[!side])) {
        LIST_APPEND(seen->ships, see_ship(world, duel->seats[!side]));
    }
    see_surroundings(seen, world);
}

/* Both are shown before either is waited for, so that they think at the same time. */
static bool consult(DuelPilots *pilots, const Duel *duel, Error *error)
{
    for (int side = 0; side < DUELLISTS; side++) {
        if (pilots->sides[side] != NULL) {
            observe(&pilots->observation, duel, side);
            outside_pilot_show(pilots->sides[side], &pilots->observation);
        }
    }
    for (int side = 0; side < DUELLISTS; side++) {
        if (pilots->sides[side] != NULL && !outside_pilot_await(pilots->sides[side], error)) {
            pilots->failed_side = side;
            return error_prefix(error, "seed %" PRIu64 ", tick %" PRIu64, duel->world->def.seed,
                                duel->world->tick);
        }
    }
    return true;
}

/* The ships appear in the first step. Until the first line their pilots' hands are off, so that
 * nothing carries over from the duel before. */
bool duel_pilots_fly(DuelPilots *pilots, Duel *duel, Error *error)
{
    const uint64_t tick = duel->world->tick;
    const bool begun = tick >= PILOT_INTERVAL_TICKS;
    if (begun && tick % PILOT_INTERVAL_TICKS == 0 && !consult(pilots, duel, error)) {
        return false;
    }
    for (int side = 0; side < DUELLISTS; side++) {
        if (pilots->sides[side] != NULL) {
            duel->pilots[duel->seats[side]] =
                begun ? outside_pilot_input(pilots->sides[side]) : (PilotInput){0};
        }
    }
    return true;
}

bool duel_pilots_debrief(DuelPilots *pilots, const Duel *duel, Error *error)
{
    assert(duel->over);
    return consult(pilots, duel, error);
}
