#include "shared/game/world.h"

#include "shared/game/damage.h"
#include "shared/game/flight.h"
#include "shared/game/guns.h"
#include "shared/game/landing.h"
#include "shared/game/lock.h"
#include "shared/game/match.h"
#include "shared/game/missiles.h"
#include "shared/game/modes/mode.h"
#include "shared/game/point_defence.h"
#include "shared/game/shots.h"

enum {
    USUAL_MISSILES_PER_SEAT = 8, /* room made ahead, so that ordinary play allocates nothing */

    /* In a larger match a shot can strike a missile but not another shot. That seldom happens, and
     * looking for it would take a tenth of the tick. */
    MOST_SEATS_WITH_SOLID_SHOTS = 64 + RAIDER_SEATS,
};

World *world_create(const WorldDef *def)
{
    const uint32_t counts[BODY_KIND_COUNT] = {
        [BODY_PLANET] = def->planet_count,
        [BODY_ASTEROID] = def->asteroid_count,
        [BODY_HULL] = def->seat_count + def->fragment_capacity,
        [BODY_SHOT] = def->shot_capacity,
    };
    World *world = memory_allocate(1, sizeof *world);
    world->def = *def;
    world->tick = def->start_tick;
    world->random = (Random){def->seed};
    world->round.winner = NO_SEAT;
    world->next_round_rules = def->rules.round;
    physics_init(&world->physics, def->rules.physics, counts);
    if (def->rules.match && def->seat_count > MOST_SEATS_WITH_SOLID_SHOTS) {
        world->physics.bodies.ghostly_radius = MISSILE_RADIUS;
    }
    world->generation =
        memory_allocate(world->physics.bodies.first[BODY_SHOT], sizeof *world->generation);
    world->seats = memory_allocate(def->seat_count, sizeof *world->seats);
    world->ships = memory_allocate(def->seat_count, sizeof *world->ships);
    world->crafts = memory_allocate(counts[BODY_HULL], sizeof *world->crafts);
    world->shots = memory_allocate(def->shot_capacity, sizeof *world->shots);
    LIST_RESERVE(world->missiles, USUAL_MISSILES_PER_SEAT * def->seat_count);
    for (BodyId planet = 0; planet < def->planet_count; planet++) {
        world_note_birth(world, planet);
    }
    return world;
}

void world_destroy(World *world)
{
    if (world == NULL) {
        return;
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        blueprint_release(world->seats[seat].blueprint);
        blueprint_release(world->seats[seat].raid.fallback);
        free(world->ships[seat].throttles.items);
    }
    for (uint32_t i = 0; i < world->def.seat_count + world->def.fragment_capacity; i++) {
        airframe_free(&world->crafts[i].airframe);
    }
    physics_free(&world->physics);
    free(world->generation);
    free(world->seats);
    free(world->ships);
    free(world->crafts);
    free(world->shots);
    free(world->missiles.items);
    free(world->events.items);
    free(world);
}

Event *world_add_event(World *world, EventType type)
{
    LIST_APPEND(world->events, (Event){.type = type,
                                       .body = NO_BODY,
                                       .other = NO_BODY,
                                       .part = NO_PART,
                                       .seat = NO_SEAT,
                                       .victim = NO_SEAT});
    return &world->events.items[world->events.count - 1];
}

CombatStatus world_combat_status(const World *world, SeatId seat)
{
    const Ship *ship = &world->ships[seat];
    return (CombatStatus){
        .missiles = ship->missiles,
        .lock_target = ship->lock.target,
        .lock_share = ship->lock.ticks / scalar_max(world->def.rules.missile.lock_ticks, 1),
        .threat = ship->threat,
        .disablement = ship->disablement,
        .lost_in_ticks =
            ship->lost_tick > world->tick ? (uint32_t)(ship->lost_tick - world->tick) : 0,
        .mends_in_ticks = landing_mending_pause(world, seat),
        .task = world->seats[seat].task,
    };
}

static void work_weapons(World *world, const TickInputs *inputs)
{
    ShotSlots slots = shots_retire(world);
    missiles_forget_ended(world);
    if (!world_mode(world)->peaceful) {
        locks_track(world);
    }
    guns_fire(world, inputs, &slots);
    missiles_launch(world, inputs, &slots);
    point_defence_fire(world, &slots);
    missiles_guide(world);
}

void world_step(World *world, const TickInputs *inputs)
{
    world->events.count = 0;
    match_prepare(world, inputs);
    work_weapons(world, inputs);
    flight_fire_thrusters(world, inputs);
    world->physics.bodies.ghostly_hulls = world_mode(world)->peaceful;
    physics_step(&world->physics);
    landing_detect(world);
    damage_apply(world, inputs);
    missiles_forget_ended(world);
    if (world->def.rules.match) {
        match_update(world);
    }
    world->tick++;
}
