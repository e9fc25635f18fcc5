#include "shared/game/landing.h"

#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "shared/game/disabling.h"

#define MOST_GROUND_SPEED 3.0 /* m/s */
#define REFUEL_RATE 0.125     /* of the tanks, each second */

enum {
    REPAIR_INTERVAL_TICKS = 15,
    REARM_INTERVAL_TICKS = TICKS_PER_SECOND,
    REPAIRS_TO_FULL_HEALTH = 16,
};

/* A planet that spins carries its ground along. */
static double ground_speed(const Bodies *bodies, BodyId planet, BodyId ship)
{
    const Vec3 arm = vec3_sub(bodies->position[ship], bodies->position[planet]);
    const Vec3 ground = vec3_add(bodies->velocity[planet], vec3_cross(bodies->spin[planet], arm));
    return vec3_distance(ground, bodies->velocity[ship]);
}

void landing_detect(World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        world->ships[seat].landed = false;
    }
    for (uint32_t i = 0; i < world->physics.impacts.count; i++) {
        const Impact *impact = &world->physics.impacts.items[i];
        const SeatId seat = world_seat_of(world, impact->body[1]);
        if (impact->resting && seat != NO_SEAT && body_is(bodies, impact->body[0], BODY_PLANET) &&
            ground_speed(bodies, impact->body[0], impact->body[1]) < MOST_GROUND_SPEED) {
            world->ships[seat].landed = true;
        }
    }
}

/* The first lost part that has something to be fixed to, or NO_PART. */
static uint16_t next_to_replace(const Airframe *airframe)
{
    const Blueprint *blueprint = airframe->blueprint;
    const uint16_t *health = airframe->health.items;
    for (uint16_t part = 0; part < blueprint->part_count; part++) {
        for (Direction face = 0; health[part] == 0 && face < DIRECTION_COUNT; face++) {
            if (faces_have(blueprint->joints[part], face) &&
                health[blueprint->neighbours[part][face]] > 0) {
                return part;
            }
        }
    }
    return NO_PART;
}

static bool mend_parts(Airframe *airframe)
{
    bool mended = false;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const uint16_t part = airframe->blocks.items[i].part;
        const int full = airframe_figures(airframe, part)->health;
        uint16_t *health = &airframe->health.items[part];
        const int better = *health + full / REPAIRS_TO_FULL_HEALTH + 1;
        mended |= *health < full;
        *health = (uint16_t)(better < full ? better : full);
    }
    return mended;
}

static void repair(World *world, SeatId seat)
{
    const BodyId body = world_ship_body(world, seat);
    Craft *craft = world_craft(world, body);
    Airframe *airframe = &craft->airframe;
    const uint16_t replaced = next_to_replace(airframe);
    if (replaced != NO_PART) {
        const Motion grid = world_grid_motion(world, body);
        const Abilities before = disabling_abilities(world, seat);
        airframe->health.items[replaced] = 1;
        airframe_build(airframe, airframe->catalogue, airframe->blueprint, airframe->health.items,
                       airframe->fuel_share);
        craft_place(world, body, grid);
        craft_find_room(world, body);
        craft_reset_throttles(world, seat);
        disabling_note_change(world, seat, before);
    }
    if (mend_parts(airframe) || replaced != NO_PART) {
        craft->revision++;
    } else {
        world->ships[seat].credit = CREDIT_NONE; /* nothing of their work is left */
    }
}

uint32_t landing_mending_pause(const World *world, SeatId seat)
{
    const Credit *credit = &world->ships[seat].credit;
    const uint64_t end_tick = credit->last_attacked_tick + world->def.rules.mending_pause_ticks;
    return credit->damage > 0 && end_tick > world->tick ? (uint32_t)(end_tick - world->tick) : 0;
}

void landing_service(World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (!world_has_ship(world, seat) || !world->ships[seat].landed) {
            continue;
        }
        const double fuel_share = world->crafts[seat].airframe.fuel_share;
        if (fuel_share < 1) {
            craft_set_fuel(world, world_ship_body(world, seat),
                           scalar_min(fuel_share + REFUEL_RATE * TICK_SECONDS, 1));
        }
        if (landing_mending_pause(world, seat) > 0) {
            continue;
        }
        if (world->tick % REPAIR_INTERVAL_TICKS == 0) {
            repair(world, seat);
        }
        if (world->tick % REARM_INTERVAL_TICKS == 0) {
            world->ships[seat].missiles +=
                world->ships[seat].missiles < airframe_magazine(&world->crafts[seat].airframe);
        }
    }
}
