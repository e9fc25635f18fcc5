#include "shared/game/modes/raiders.h"

#include "shared/game/craft.h"
#include "shared/game/modes/waves.h"
#include "shared/game/seating.h"
#include "shared/game/sight.h"
#include "shared/game/spawn.h"

#define FIGHTING_RANGE 1100.0 /* m from a pilot in its sight */
#define HUNTING_RANGE 500.0   /* m from one behind cover */
#define LEAST_FUEL 0.7        /* of its tanks: too much to land for, too little to boost on */
#define MOST_SALVAGE 6000.0

enum {
    LAUNCH_INTERVAL_TICKS = TICKS_PER_SECOND / 3,
    STRAY_TICKS = 15 * TICKS_PER_SECOND,

    /* In flight at once: so many, and so many more for each pilot. */
    LEAST_AT_ONCE = 2,
    AT_ONCE_PER_PILOT = 2,
};

static SeatId first_seat(const World *world)
{
    return world->def.seat_count > RAIDER_SEATS ? world->def.seat_count - RAIDER_SEATS : 0;
}

static bool is_flying(const World *world, SeatId seat)
{
    return world_has_ship(world, seat) && world->seats[seat].raid.is_raider;
}

static uint32_t count_flying(const World *world)
{
    uint32_t count = 0;
    for (SeatId seat = first_seat(world); seat < world->def.seat_count; seat++) {
        count += is_flying(world, seat);
    }
    return count;
}

uint32_t raiders_left(const World *world)
{
    return count_flying(world) + world->raid.waiting;
}

static void launch(World *world, SeatId seat)
{
    Raid *raid = &world->raid;
    const Catalogue *catalogue = &world->def.rules.catalogue;
    const Muster muster = wave_muster(world->round.stage, raid->pilots, &world->def.rules);
    const Squadron *squadron = muster_squadron(&muster, raid->launched);
    Design design;
    raider_design(squadron->design, catalogue, squadron->armament, &design);
    const uint32_t cost = design_cost(&design, catalogue);
    raid->waiting--;
    raid->launched++;
    world->seats[seat] = (Seat){.taken = true,
                                .team = TEAM_RAIDERS,
                                .blueprint = blueprint_create(&design, catalogue),
                                .raid = {.is_raider = true,
                                         .design = squadron->design,
                                         .number = raid->launched,
                                         .bounty = squadron->bounty,
                                         .cost = cost,
                                         .uncut = cost,
                                         .on_tick = world->tick}};
    seating_launch(world, seat);
}

static void launch_next(World *world)
{
    const Raid *raid = &world->raid;
    if (raid->waiting == 0 || world->tick % LAUNCH_INTERVAL_TICKS != 0 ||
        count_flying(world) >= LEAST_AT_ONCE + AT_ONCE_PER_PILOT * raid->pilots) {
        return;
    }
    for (SeatId seat = first_seat(world); seat < world->def.seat_count; seat++) {
        if (!world->seats[seat].taken) {
            launch(world, seat);
            return;
        }
    }
}

static bool is_in_the_fight(World *world, SeatId raider)
{
    const Vec3 *positions = &world->physics.bodies.position[world_ship_body(world, 0)];
    for (SeatId seat = 0; seat < world->def.seat_count && !world->ships[raider].landed; seat++) {
        if (!world_has_ship(world, seat) || !seat_is_pilot(&world->seats[seat])) {
            continue;
        }
        const double range = vec3_distance(positions[seat], positions[raider]);
        if (range < HUNTING_RANGE ||
            (range < FIGHTING_RANGE && sight_is_clear(world, positions[raider], positions[seat]))) {
            return true;
        }
    }
    return false;
}

/* It keeps its damage, but is rearmed. To clients it is a new body, so that they do
 * not draw it sliding across. */
static void jump_back(World *world, SeatId seat)
{
    const BodyId body = world_ship_body(world, seat);
    Craft *craft = &world->crafts[seat];
    physics_place_hull(&world->physics, body, spawn_choose(world, seat), &craft->airframe);
    craft_find_room(world, body);
    craft->revision++;
    world_note_birth(world, body);
    world->ships[seat].missiles = airframe_magazine(&craft->airframe);
    world->seats[seat].raid.on_tick = world->tick;
}

/* A raider that could run dry could be waited out, and a capital ship would be within two minutes.
 */
static void keep_fighting(World *world, SeatId seat)
{
    RaidSeat *raider = &world->seats[seat].raid;
    if (world->crafts[seat].airframe.fuel_share < LEAST_FUEL) {
        craft_set_fuel(world, world_ship_body(world, seat), LEAST_FUEL);
    }
    if ((world->tick + seat) % SIGHT_INTERVAL_TICKS != 0) {
        return;
    }
    if (is_in_the_fight(world, seat)) {
        raider->on_tick = world->tick;
    } else if (world->tick - raider->on_tick >= STRAY_TICKS) {
        jump_back(world, seat);
    }
}

/* A dead raider keeps its seat for a respawn's wait, in which its shots land and its death is told
 * under its name. Launching comes first, so that a freed seat is seen empty. */
void raiders_update(World *world)
{
    launch_next(world);
    for (SeatId id = first_seat(world); id < world->def.seat_count; id++) {
        if (is_flying(world, id)) {
            keep_fighting(world, id);
        } else if (world->seats[id].raid.is_raider &&
                   world->tick >= world->seats[id].respawn_tick) {
            seating_apply(world, &(Request){.type = REQUEST_LEAVE, .seat = id});
        }
    }
}

/* Its bounty in proportion to the cost that it has lost. A part that it regrows pays only once. */
static double salvage_parts(World *world, SeatId seat)
{
    const Airframe *airframe = &world->crafts[seat].airframe;
    RaidSeat *raider = &world->seats[seat].raid;
    uint32_t left = 0;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        left += airframe_figures(airframe, airframe->blocks.items[i].part)->cost;
    }
    if (left >= raider->uncut) {
        return 0;
    }
    const double share = (double)(raider->uncut - left) / raider->cost;
    raider->uncut = left;
    return share * raider->bounty;
}

static bool is_by_a_pilot(const World *world, const Event *event)
{
    return event->seat != NO_SEAT && seat_is_pilot(&world->seats[event->seat]);
}

void raiders_pay_salvage(World *world)
{
    double salvage = world->raid.salvage;
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_DEATH && is_by_a_pilot(world, event)) {
            salvage += world->seats[event->victim].raid.bounty;
        } else if (event->type == EVENT_PART_LOST && is_by_a_pilot(world, event) &&
                   is_flying(world, world_seat_of(world, event->body))) {
            salvage += salvage_parts(world, world_seat_of(world, event->body));
        }
    }
    world->raid.salvage = salvage > 0 ? scalar_min(salvage, MOST_SALVAGE) : 0;
    world->round.salvage = (uint32_t)world->raid.salvage;
}
