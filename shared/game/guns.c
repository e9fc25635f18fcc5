#include "shared/game/guns.h"

#include <string.h>

static void retire_and_count_shots(World *world)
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
}

/* Moves `slot` on to the next that is free, so the shots keep to as little memory as they can. */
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

static void fire(World *world, SeatId seat, const Gun *gun, BodyId shot)
{
    const BodyId ship = world_ship_body(world, seat);
    const PartFigures *figures = &world->def.rules.catalogue.parts[gun->type];
    const Motion muzzle = motion_at_offset(world_grid_motion(world, ship), gun->muzzle);
    const Motion motion = {
        .position = muzzle.position,
        .velocity = vec3_add_scaled(
            muzzle.velocity, quat_rotate(muzzle.orientation, gun->direction), figures->shot_speed),
        .orientation = QUAT_IDENTITY,
    };
    physics_place_shot(&world->physics, shot, motion, SHOT_RADIUS, ship);
    *world_shot(world, shot) = (Shot){seat, gun->type, world->tick + figures->shot_life_ticks};

    world->ships[seat].shots_in_flight++;
    world->ships[seat].shield_end_tick = 0;

    Event *event = world_add_event(world, EVENT_SHOT_FIRED);
    event->body = shot;
    event->other = ship;
    event->part = gun->part;
    event->seat = seat;
    event->position = motion.position;
    event->velocity = motion.velocity;
}

/* The guns of one type fire together. */
static void work_guns(World *world, SeatId seat, bool trigger, BodyId *slot)
{
    uint8_t *reload = world->ships[seat].reload;
    bool ready[MAX_PART_TYPES];
    for (uint32_t type = 0; type < world->def.rules.catalogue.count; type++) {
        reload[type] = (uint8_t)(reload[type] - (reload[type] > 0));
        ready[type] = reload[type] == 0;
    }
    const Airframe *airframe = &world->crafts[seat].airframe;
    for (uint32_t i = 0; trigger && i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (ready[gun->type] && !gun->blocked && find_slot(world, seat, slot)) {
            fire(world, seat, gun, *slot);
            reload[gun->type] = world->def.rules.catalogue.parts[gun->type].reload_ticks;
        }
    }
}

void guns_fire(World *world, const TickInputs *inputs)
{
    retire_and_count_shots(world);
    BodyId slot = world->physics.bodies.first[BODY_SHOT];
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat)) {
            work_guns(world, seat, inputs->pilots[seat].fire, &slot);
        }
    }
}
