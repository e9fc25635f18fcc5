#include "shared/game/flight.h"

#include "shared/game/assist.h"
#include "shared/game/craft.h"

/* Between these heights the assist's idea of rest passes from the arena to the ground. */
#define GROUND_FRAME_LOW 50.0   /* m */
#define GROUND_FRAME_HIGH 200.0 /* m */

/* The velocity that the assist holds when the pilot lets go. */
static Vec3 velocity_at_rest(const World *world, const TickInputs *inputs, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    const uint16_t target = inputs->pilots[seat].target;
    if (target > 0 && target - 1U != seat && world_has_ship(world, target - 1U)) {
        return bodies->velocity[world_ship_body(world, target - 1U)];
    }
    if (target > 0 && inputs->absent_target_velocity != NULL) {
        return *inputs->absent_target_velocity;
    }
    const Orbits *orbits = &world->physics.orbits;
    Vec3 velocity = VEC3_ZERO;
    for (BodyId planet = orbits->anchor_first; planet < orbits->anchor_first + orbits->anchor_count;
         planet++) {
        const double height = vec3_distance(bodies->position[planet],
                                            bodies->position[world_ship_body(world, seat)]) -
                              bodies->radius[planet];
        const double share = (GROUND_FRAME_HIGH - height) / (GROUND_FRAME_HIGH - GROUND_FRAME_LOW);
        velocity = vec3_lerp(velocity, bodies->velocity[planet], scalar_clamp(share, 0, 1));
    }
    return velocity;
}

static void set_throttles(World *world, const TickInputs *inputs, SeatId seat)
{
    const Rules *rules = &world->def.rules;
    const PilotInput *input = &inputs->pilots[seat];
    const BodyId body = world_ship_body(world, seat);
    const Motion motion = body_motion(&world->physics.bodies, body);
    Airframe *airframe = &world->crafts[seat].airframe;
    Ship *ship = &world->ships[seat];
    Vec3 move = input_move(input);
    Vec3 turn = input_turn(input);
    const Vec3 aim = input_aim(input);

    /* On the ground with hands off, the ground does the holding. */
    const bool parked =
        ship->landed && vec3_length_squared(move) == 0 && vec3_length_squared(turn) == 0;
    const bool aiming = vec3_length_squared(aim) > 0;
    if (parked || !(input->assist || aiming)) {
        allocator_mix(airframe_allocator(airframe), move, turn, ship->throttles.items);
        return;
    }

    Vec3 rates = vec3_scale(turn, rules->assist_turn_rate);
    if (aiming) {
        const Vec3 steering = assist_aim_rates(airframe, &motion, aim, rules->assist_turn_rate);
        rates = vec3(steering.x, steering.y,
                     input->assist ? rates.z : quat_unrotate(motion.orientation, motion.spin).z);
    }
    const double raw_roll = input->assist ? 0 : turn.z;
    turn = vec3_add(assist_turn(airframe, &motion, rates), vec3(0, 0, raw_roll));
    if (input->assist) {
        const Vec3 wanted =
            quat_rotate(motion.orientation, vec3_scale(vec3_limit(move, 1), rules->assist_speed));
        move =
            assist_move(airframe, &motion, vec3_add(velocity_at_rest(world, inputs, seat), wanted),
                        world->physics.bodies.gravity[body]);
    }
    allocator_mix_turn_first(airframe_allocator(airframe), move, turn, ship->throttles.items);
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

/* The last of the fuel gives a weaker tick. */
static void burn_fuel(World *world, SeatId seat)
{
    Airframe *airframe = &world->crafts[seat].airframe;
    Ship *ship = &world->ships[seat];
    const double wanted = airframe_fuel_flow(airframe, ship->throttles.items) * TICK_SECONDS;
    const double fuel = airframe_fuel(airframe);
    for (uint32_t i = 0; wanted > fuel && i < ship->throttles.count; i++) {
        ship->throttles.items[i] *= fuel / wanted;
    }
    if (wanted > 0 && fuel > 0) {
        craft_set_fuel(world, world_ship_body(world, seat),
                       scalar_max(fuel - wanted, 0) / airframe->full_fuel.mass);
    }
}

void flight_fire_thrusters(World *world, const TickInputs *inputs)
{
    /* Every ship decides before any changes, so that the order of the seats favours nobody. */
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat)) {
            set_throttles(world, inputs, seat);
            fire_groups(&world->crafts[seat].airframe, inputs->pilots[seat].groups,
                        world->ships[seat].throttles.items);
        }
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat)) {
            burn_fuel(world, seat);
            body_hull(&world->physics.bodies, world_ship_body(world, seat))->thrust =
                airframe_wrench(&world->crafts[seat].airframe, world->ships[seat].throttles.items);
        }
    }
}
