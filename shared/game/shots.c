#include "shared/game/shots.h"

#include <string.h>

#include "shared/game/missiles.h"

ShotSlots shots_retire(World *world)
{
    Bodies *bodies = &world->physics.bodies;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        world->ships[seat].shots_in_flight = 0;
    }
    FOR_EACH_LIVE_BODY (body, bodies, bodies->first[BODY_SHOT]) {
        const SeatId seat = world_seat_of(world, bodies->shooter[body - bodies->first[BODY_SHOT]]);
        bodies->alive[body] = world->tick < world_shot(world, body)->end_tick;
        if (bodies->alive[body] && seat != NO_SEAT) {
            world->ships[seat].shots_in_flight++;
        }
    }
    return (ShotSlots){bodies->first[BODY_SHOT]};
}

static bool find_slot(const World *world, SeatId seat, BodyId *slot)
{
    const Bodies *bodies = &world->physics.bodies;
    const WorldDef *def = &world->def;
    if (def->rules.match &&
        world->ships[seat].shots_in_flight >= def->shot_capacity / def->seat_count) {
        return false;
    }
    const bool *vacant = memchr(&bodies->alive[*slot], false, bodies->count - *slot);
    *slot = vacant != NULL ? (BodyId)(vacant - bodies->alive) : bodies->count;
    return vacant != NULL;
}

BodyId shots_fire(World *world, ShotSlots *slots, SeatId seat, const Gun *gun, Vec3 direction)
{
    if (!find_slot(world, seat, &slots->next)) {
        return NO_BODY;
    }
    const BodyId shot = slots->next;
    const BodyId ship = world_ship_body(world, seat);
    const PartFigures *figures = &world->def.rules.catalogue.parts[gun->type];
    const Motion muzzle = motion_at_offset(world_grid_motion(world, ship), gun->muzzle);
    const Motion motion = {
        .position = muzzle.position,
        .velocity = vec3_add_scaled(muzzle.velocity, quat_rotate(muzzle.orientation, direction),
                                    figures->shot_speed),
        .orientation = QUAT_IDENTITY,
    };
    physics_place_shot(&world->physics, shot, motion,
                       gun->kind == WEAPON_LAUNCHER ? MISSILE_RADIUS : SHOT_RADIUS, ship);
    *world_shot(world, shot) = (Shot){seat, gun->type, world->tick + figures->shot_life_ticks};

    world->ships[seat].shots_in_flight++;
    if (weapon_has_trigger(gun->kind)) {
        world->ships[seat].shield_end_tick = 0;
    }

    Event *event = world_add_event(world, EVENT_SHOT_FIRED);
    event->body = shot;
    event->other = ship;
    event->part = gun->part;
    event->seat = seat;
    event->position = motion.position;
    event->velocity = motion.velocity;
    return shot;
}
