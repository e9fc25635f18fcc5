#include "server/soak/conduct.h"

#include <inttypes.h>

/* In the units of shared/physics/budget.h: 8 ms at worst and 2 ms at the mean for a default match,
 * and more in proportion for a larger one. */
#define MOST_WORK 800e3
#define MOST_MEAN_WORK 200e3
#define USUAL_SEATS (32.0 + RAIDER_SEATS)
#define USUAL_ASTEROIDS 10e3
#define MEAN_SPAN_S 5.0

#define WISHED_SPEED_MARGIN 1.5 /* over the assist's top speed, for ground that moves */
#define MOST_SPEED_ADDED 100.0  /* m/s */
#define LEAST_USEFUL_LEVER 0.1  /* m */

#define HELPLESS_COSINE 0.5

enum {
    MOST_HELPLESS_TICKS = 40 * TICKS_PER_SECOND
};

bool conduct_check_work(ConductWatch *watch, const World *world, Error *violation)
{
    const double size = scalar_max(1, scalar_max(world->def.seat_count / USUAL_SEATS,
                                                 world->def.asteroid_count / USUAL_ASTEROIDS));
    const double work = (double)world->physics.work;
    watch->mean_work += (work - watch->mean_work) * TICK_SECONDS / MEAN_SPAN_S;
    if (work > size * MOST_WORK) {
        return error_set(violation, "work: one tick took %.0f units, and the budget is %.0f", work,
                         size * MOST_WORK);
    }
    return watch->mean_work <= size * MOST_MEAN_WORK ||
           error_set(violation, "work: ticks take %.0f units on average, and the budget is %.0f",
                     watch->mean_work, size * MOST_MEAN_WORK);
}

/* Thrust that stops a tumble may fairly add speed. */
static void note_speed_added(ShipWatch *ship, const World *world, BodyId body,
                             const PilotInput *input)
{
    const Bodies *bodies = &world->physics.bodies;
    const double speed = vec3_length(bodies->velocity[body]);
    const Rules *rules = &world->def.rules;
    if (!input->assist || input->groups != 0 || input->target != 0 ||
        speed < WISHED_SPEED_MARGIN * rules->assist_speed * input_boost(input, rules).thrust) {
        ship->speed_added = 0;
        return;
    }
    const Hull *hull = body_hull(bodies, body);
    const Vec3 force = quat_rotate(bodies->orientation[body], hull->thrust.force);
    const Vec3 torque = quat_rotate(bodies->orientation[body], hull->thrust.torque);
    const double despin = -vec3_dot(torque, vec3_normalize_or(hull->angular_momentum, VEC3_ZERO));
    if (despin <= LEAST_USEFUL_LEVER * vec3_length(force)) {
        const double gain = vec3_dot(force, bodies->velocity[body]) / speed / bodies->mass[body];
        ship->speed_added = scalar_max(ship->speed_added + gain * TICK_SECONDS, 0);
    }
}

/* Damaged, and pointing nowhere near where it wants to. One on the ground is right to wait, even
 * under fire, since it will be mended. On its way there the assist steers, and not the aim. A racer
 * turns by wishes, and gives no aim to judge by. */
static bool is_helpless(const World *world, BodyId body, const PilotInput *input)
{
    const Airframe *airframe = &world_craft(world, body)->airframe;
    const Vec3 nose = quat_rotate(world->physics.bodies.orientation[body], VEC3_FORWARD);
    const Vec3 aim = input_aim(input);
    return airframe->blocks.count < airframe->health.count && vec3_length_squared(aim) > 0 &&
           !world->ships[world_seat_of(world, body)].landed && input_hold(input) != HOLD_LANDING &&
           vec3_dot(nose, aim) < HELPLESS_COSINE;
}

bool conduct_check_ship(ConductWatch *watch, const World *world, SeatId seat,
                        const PilotInput *input, bool flown_by_bot, Error *violation)
{
    while (watch->ships.count <= seat) {
        LIST_APPEND(watch->ships, (ShipWatch){0});
    }
    ShipWatch *ship = &watch->ships.items[seat];
    const BodyId body = world_ship_body(world, seat);
    if (ship->generation != world->generation[body]) {
        *ship = (ShipWatch){.generation = world->generation[body]};
    }
    note_speed_added(ship, world, body, input);
    if (ship->speed_added > MOST_SPEED_ADDED) {
        return error_set(violation,
                         "assist: it has sped up the ship of seat %" PRIu32 " to %.0f m/s", seat,
                         vec3_length(world->physics.bodies.velocity[body]));
    }
    if (!flown_by_bot) {
        ship->helpless_ticks = 0;
    } else if (is_helpless(world, body, input)) {
        ship->helpless_ticks++;
    } else {
        ship->helpless_ticks -= ship->helpless_ticks > 0;
    }
    return ship->helpless_ticks <= MOST_HELPLESS_TICKS ||
           error_set(violation,
                     "helpless: the bot of seat %" PRIu32 " cannot steer, and keeps its ship",
                     seat);
}
