#include "shared/game/missiles.h"

#include "shared/game/lock.h"
#include "shared/game/sight.h"

/* The time in which the guidance would remove its error. A target that keeps accelerating at a
 * across the line of sight is missed by about a times its square. */
#define GUIDANCE_RESPONSE_S 0.38

/* Of those that are clear and whose trigger is pulled, or NULL. */
static const Gun *next_launcher(const Airframe *airframe, const PilotInput *input, uint32_t turn)
{
    uint16_t ready[DESIGN_MAX_PARTS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (gun->kind == WEAPON_LAUNCHER && !gun->blocked && input_fires(input, gun->fire_group)) {
            ready[count++] = (uint16_t)i;
        }
    }
    return count > 0 ? &airframe->guns.items[ready[turn % count]] : NULL;
}

void missiles_launch(World *world, const TickInputs *inputs, ShotSlots *slots)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        Ship *ship = &world->ships[seat];
        if (!world_has_ship(world, seat) || ship->missiles == 0 || !lock_is_firm(world, seat) ||
            world->tick < ship->next_launch_tick) {
            continue;
        }
        const Gun *launcher =
            next_launcher(&world->crafts[seat].airframe, &inputs->pilots[seat], ship->missiles);
        const BodyId body = launcher != NULL
                                ? shots_fire(world, slots, seat, launcher, launcher->direction)
                                : NO_BODY;
        if (body != NO_BODY) {
            const Rules *rules = &world->def.rules;
            ship->missiles--;
            ship->next_launch_tick =
                world->tick + rules->catalogue.parts[launcher->type].reload_ticks;
            LIST_APPEND(world->missiles, (Missile){body, ++world->missiles_launched,
                                                   ship->lock.target, .fuel = rules->missile.fuel});
        }
    }
}

/* Two bodies collide if the line between them does not turn, which is when they have no relative
 * velocity across it. So the motor first takes that away, and spends what thrust is left on closing
 * faster. It never brakes. Both bodies fall alike, so gravity drops out. */
static Vec3 steer(Vec3 offset, Vec3 closing, double closing_speed, double most)
{
    const Vec3 line = vec3_normalize_or(offset, VEC3_FORWARD);
    const Vec3 across =
        vec3_limit(vec3_scale(vec3_reject(closing, line), -1 / GUIDANCE_RESPONSE_S), most);
    const double spare = sqrt(scalar_max(most * most - vec3_length_squared(across), 0));
    const double wanted = (closing_speed - vec3_dot(closing, line)) / GUIDANCE_RESPONSE_S;
    return vec3_add_scaled(across, line, scalar_clamp(wanted, 0, spare));
}

static bool still_sees_target(World *world, const Missile *missile)
{
    const Vec3 *positions = world->physics.bodies.position;
    return world_has_ship(world, missile->target) && missile->fuel > 0 &&
           ((world->tick + missile->serial) % SIGHT_INTERVAL_TICKS != 0 ||
            sight_is_clear(world, positions[missile->body],
                           positions[world_ship_body(world, missile->target)]));
}

static void guide(World *world, Missile *missile)
{
    const MissileRules *rules = &world->def.rules.missile;
    Bodies *bodies = &world->physics.bodies;
    const Motion target =
        motion_at_offset(world_grid_motion(world, world_ship_body(world, missile->target)),
                         world->crafts[missile->target].airframe.aim_point);
    const double mass = rules->dry_mass + missile->fuel;
    const double thrust =
        scalar_min(rules->thrust, missile->fuel * rules->exhaust_speed * TICKS_PER_SECOND);
    Vec3 *velocity = &bodies->velocity[missile->body];
    missile->acceleration =
        steer(vec3_sub(target.position, bodies->position[missile->body]),
              vec3_sub(*velocity, target.velocity), rules->closing_speed, thrust / mass);
    *velocity = vec3_add_scaled(*velocity, missile->acceleration, TICK_SECONDS);

    const double burnt =
        mass * vec3_length(missile->acceleration) * TICK_SECONDS / rules->exhaust_speed;
    missile->fuel = burnt < 0.999 * missile->fuel ? missile->fuel - burnt : 0;
    world->ships[missile->target].threat = THREAT_MISSILE;
}

void missiles_guide(World *world)
{
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        Missile *missile = &world->missiles.items[i];
        if (still_sees_target(world, missile)) {
            guide(world, missile);
        } else {
            missile->target = NO_SEAT;
            missile->acceleration = VEC3_ZERO;
        }
    }
}

void missiles_forget_ended(World *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        if (world->physics.bodies.alive[world->missiles.items[i].body]) {
            world->missiles.items[kept++] = world->missiles.items[i];
        }
    }
    world->missiles.count = kept;
}
