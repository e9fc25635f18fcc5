#include "shared/game/flight.h"

#include "shared/game/assist.h"
#include "shared/game/craft.h"

/* Between these heights the assist's idea of rest passes from the arena to the ground. */
#define GROUND_FRAME_LOW 50.0   /* m */
#define GROUND_FRAME_HIGH 200.0 /* m */

double flight_ground_share(double height)
{
    return scalar_clamp((GROUND_FRAME_HIGH - height) / (GROUND_FRAME_HIGH - GROUND_FRAME_LOW), 0,
                        1);
}

/* Near the ground, rest is over one spot of it, which swings round as the planet spins. */
static void rest_on_ground(const World *world, Situation *situation)
{
    const Bodies *bodies = &world->physics.bodies;
    const Orbits *orbits = &world->physics.orbits;
    const BodyId end =
        orbits->anchor_count > 0 ? orbits->anchor_first + orbits->anchor_count : orbits->count;
    for (BodyId planet = orbits->anchor_first; planet < end; planet++) {
        const Vec3 arm = vec3_sub(situation->motion.position, bodies->position[planet]);
        const double height = vec3_length(arm) - bodies->radius[planet];
        const double share = flight_ground_share(height);
        if (share > 0) {
            const Vec3 spin = bodies->spin[planet];
            const Vec3 swing = vec3_cross(spin, arm);
            situation->rest =
                vec3_lerp(situation->rest, vec3_add(bodies->velocity[planet], swing), share);
            situation->gravity =
                vec3_add_scaled(situation->gravity, vec3_cross(spin, swing), -share * share);
        }
    }
}

static Situation situation_of(const World *world, const TickInputs *inputs, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    const BodyId body = world_ship_body(world, seat);
    const PilotInput *input = &inputs->pilots[seat];
    const uint16_t target = input->target;
    Situation situation = {.motion = body_motion(bodies, body), .gravity = bodies->gravity[body]};
    if (input_hold(input) == HOLD_OBJECTIVE && input->hold_value < world->objectives.count) {
        const Objective *objective = &world->objectives.items[input->hold_value];
        situation.rest = objective->velocity;
        situation.gravity = vec3_sub(situation.gravity, objective->acceleration);
    } else if (target > 0 && target - 1U != seat && world_has_ship(world, target - 1U)) {
        situation.rest = bodies->velocity[world_ship_body(world, target - 1U)];
    } else if (target > 0 && inputs->absent_target_velocity != NULL) {
        situation.rest = *inputs->absent_target_velocity;
    } else {
        rest_on_ground(world, &situation);
    }
    return situation;
}

static void set_throttles(World *world, const TickInputs *inputs, SeatId seat)
{
    const PilotInput *input = &inputs->pilots[seat];
    Airframe *airframe = &world->crafts[seat].airframe;
    Ship *ship = &world->ships[seat];
    const Vec3 move = input_move(input);
    const Vec3 turn = input_turn(input);

    /* On the ground with hands off, the ground does the holding. */
    const Hold hold = input_hold(input);
    const bool parked = ship->landed && hold != HOLD_ORBIT && vec3_length_squared(move) == 0 &&
                        vec3_length_squared(turn) == 0;
    ship->boosting = input->boost;
    if (parked || !(input->assist || vec3_length_squared(input_aim(input)) > 0)) {
        allocator_mix(airframe_allocator(airframe), move, turn, ship->throttles.items);
    } else {
        Situation situation = situation_of(world, inputs, seat);
        Primary primary;
        if ((hold == HOLD_ORBIT || hold == HOLD_LANDING) &&
            primary_at(&world->physics.orbits, situation.motion.position, &primary)) {
            situation.primary = &primary;
        }
        ship->boosting =
            assist_fly(airframe, &world->def.rules, input, &situation, ship->throttles.items);
    }
}

static void fire_groups(const Airframe *airframe, unsigned groups, double *throttles)
{
    for (uint32_t i = 0; groups != 0 && i < airframe->thrusters.count; i++) {
        const unsigned group = airframe->thrusters.items[i].group;
        if (group > 0 && (groups >> (group - 1) & 1U) != 0) {
            throttles[i] = 1;
        }
    }
}

bool flight_is_exposed(const Rules *rules, const Orbits *orbits, Vec3 position)
{
    bool exposed = rules->arena.boil_off > 0 && orbits->anchor_count > 0;
    const ArenaFrame frame = orbits_arena_frame(orbits);
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        const Planet planet = planet_in_frame(orbits->planets[orbits->anchor_first + i], frame);
        exposed &=
            vec3_distance(position, planet.position) > planet.radius + rules->arena.shelter_height;
    }
    return exposed;
}

/* kg in this tick */
static double fuel_boiled_off(const World *world, SeatId seat)
{
    const Rules *rules = &world->def.rules;
    const Vec3 position = world->physics.bodies.position[world_ship_body(world, seat)];
    return flight_is_exposed(rules, &world->physics.orbits, position)
               ? rules->arena.boil_off * TICK_SECONDS * world->crafts[seat].airframe.full_fuel.mass
               : 0;
}

/* A boost takes every throttle past what was set. The last of the fuel gives a weaker tick. */
static void burn_fuel(World *world, SeatId seat)
{
    Airframe *airframe = &world->crafts[seat].airframe;
    Ship *ship = &world->ships[seat];
    const BoostRules boost = ship->boosting ? world->def.rules.boost : (BoostRules){1, 1};
    for (uint32_t i = 0; i < ship->throttles.count; i++) {
        ship->throttles.items[i] *= boost.thrust;
    }
    const double wanted =
        airframe_fuel_flow(airframe, ship->throttles.items) * TICK_SECONDS * boost.thirst;
    const double fuel = airframe_fuel(airframe);
    for (uint32_t i = 0; wanted > fuel && i < ship->throttles.count; i++) {
        ship->throttles.items[i] *= fuel / wanted;
    }
    const double spent = wanted + fuel_boiled_off(world, seat);
    if (spent > 0 && fuel > 0) {
        craft_set_fuel(world, world_ship_body(world, seat),
                       scalar_max(fuel - spent, 0) / airframe->full_fuel.mass);
    }
}

void flight_fire_thrusters(World *world, const TickInputs *inputs)
{
    /* Every ship decides before any changes, so that the order of the seats favours nobody. */
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat + 1)) {
            airframe_prefetch(&world->crafts[seat + 1].airframe);
            LIST_PREFETCH(world->ships[seat + 1].throttles);
        }
        if (world_has_ship(world, seat)) {
            set_throttles(world, inputs, seat);
            fire_groups(&world->crafts[seat].airframe, inputs->pilots[seat].groups,
                        world->ships[seat].throttles.items);
        }
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat + 1)) {
            LIST_PREFETCH(world->crafts[seat + 1].airframe.thrusters);
            LIST_PREFETCH(world->ships[seat + 1].throttles);
        }
        if (world_has_ship(world, seat)) {
            burn_fuel(world, seat);
            body_hull(&world->physics.bodies, world_ship_body(world, seat))->thrust =
                airframe_wrench(&world->crafts[seat].airframe, world->ships[seat].throttles.items);
        }
    }
}
