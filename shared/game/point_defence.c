#include "shared/game/point_defence.h"

#include "shared/game/lead.h"

/* m: the most that a shot strays by the time that it arrives. An angle would make the last shot
 * certain, and so two guns a wall. */
#define SCATTER 4.5

/* A missile whose pilot has left is a danger to everyone. */
static bool is_hostile(const World *world, SeatId seat, SeatId owner)
{
    return owner == NO_SEAT || world_are_enemies(world, seat, owner);
}

/* The nearest enemy missile that is closing and within its range and arc, or NO_BODY. */
static BodyId choose_missile(const World *world, SeatId seat, const Gun *gun, Motion muzzle)
{
    const Bodies *bodies = &world->physics.bodies;
    const Vec3 facing = quat_rotate(muzzle.orientation, gun->direction);
    const double range = world->def.rules.catalogue.parts[gun->type].tracking_range;
    double least = range * range;
    BodyId nearest = NO_BODY;
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        const BodyId body = world->missiles.items[i].body;
        const Vec3 offset = vec3_sub(world->missiles.items[i].position, muzzle.position);
        if (vec3_length_squared(offset) < least && vec3_dot(offset, facing) > -CELL_SIZE &&
            vec3_dot(offset, vec3_sub(bodies->velocity[body], muzzle.velocity)) < 0 &&
            is_hostile(world, seat, world_shot(world, body)->owner)) {
            least = vec3_length_squared(offset);
            nearest = body;
        }
    }
    return nearest;
}

static void work_gun(World *world, SeatId seat, const Gun *gun, ShotSlots *slots)
{
    const Bodies *bodies = &world->physics.bodies;
    const Motion muzzle =
        motion_at_offset(world_grid_motion(world, world_ship_body(world, seat)), gun->muzzle);
    const BodyId missile = choose_missile(world, seat, gun, muzzle);
    Vec3 point;
    if (missile != NO_BODY &&
        lead_point(vec3_sub(bodies->position[missile], muzzle.position),
                   vec3_sub(bodies->velocity[missile], muzzle.velocity),
                   world->def.rules.catalogue.parts[gun->type].shot_speed, &point)) {
        const Vec3 aim = vec3_add(point, random_in_ball(&world->random, SCATTER));
        shots_fire(world, slots, seat, gun,
                   vec3_normalize_or(quat_unrotate(muzzle.orientation, aim), gun->direction));
    }
}

/* Each fires on its own beat of the clock, so it needs no reload that a client would have to
 * predict, and looks at the missiles only that often. */
void point_defence_fire(World *world, ShotSlots *slots)
{
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        Missile *missile = &world->missiles.items[i];
        missile->position = world->physics.bodies.position[missile->body];
    }
    for (SeatId seat = 0; world->missiles.count > 0 && seat < world->def.seat_count; seat++) {
        const Airframe *airframe = &world->crafts[seat].airframe;
        for (uint32_t i = 0; world_has_ship(world, seat) && i < airframe->guns.count; i++) {
            const Gun *gun = &airframe->guns.items[i];
            const uint8_t beat = world->def.rules.catalogue.parts[gun->type].reload_ticks;
            if (gun->kind == WEAPON_POINT_DEFENCE && !gun->blocked &&
                (beat == 0 || (world->tick + seat + gun->part) % beat == 0)) {
                work_gun(world, seat, gun, slots);
            }
        }
    }
}
