#include "shared/game/guns.h"

static void retire_old_shots(World *world)
{
    Bodies *bodies = &world->physics.bodies;
    for (BodyId body = bodies->first[BODY_SHOT]; body < bodies->count; body++) {
        if (bodies->alive[body] && world->tick >= world_shot(world, body)->end_tick) {
            bodies->alive[body] = false;
        }
    }
}

static void fire(World *world, SeatId seat, const Gun *gun)
{
    const BodyId ship = world_ship_body(world, seat);
    const BodyId shot = world->physics.bodies.first[BODY_SHOT] + world->next_shot;
    world->next_shot = (world->next_shot + 1) % world->def.shot_capacity;

    const PartFigures *figures = &world->def.rules.catalogue.parts[gun->type];
    const Motion muzzle = motion_at_offset(world_grid_motion(world, ship), gun->muzzle);
    const Motion motion = {
        .position = muzzle.position,
        .velocity = vec3_add_scaled(
            muzzle.velocity, quat_rotate(muzzle.orientation, gun->direction), figures->shot_speed),
        .orientation = QUAT_IDENTITY,
    };
    physics_place_shot(&world->physics, shot, motion, SHOT_RADIUS, ship);
    world_note_birth(world, shot);
    *world_shot(world, shot) = (Shot){seat, gun->type, world->tick + figures->shot_life_ticks};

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
static void work_guns(World *world, SeatId seat, bool trigger)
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
        if (ready[gun->type] && !gun->blocked) {
            fire(world, seat, gun);
            reload[gun->type] = world->def.rules.catalogue.parts[gun->type].reload_ticks;
        }
    }
}

void guns_fire(World *world, const TickInputs *inputs)
{
    retire_old_shots(world);
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat)) {
            work_guns(world, seat, inputs->pilots[seat].fire && world->def.shot_capacity > 0);
        }
    }
}
