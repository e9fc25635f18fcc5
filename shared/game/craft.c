#include "shared/game/craft.h"

#include <string.h>

#include "shared/game/credit.h"
#include "shared/ship/clusters.h"

/* A copy of a craft as it came apart. Its own slot may be reused before all its pieces are made. */
typedef struct {
    Blueprint *blueprint;
    uint16_t health[DESIGN_MAX_PARTS];
    Clusters clusters;
    Motion grid;
    double fuel_share;
    SeatId owner;
} Wreck;

void craft_place(World *world, BodyId body, Motion grid)
{
    const Airframe *airframe = &world_craft(world, body)->airframe;
    physics_place_hull(&world->physics, body, motion_at_offset(grid, airframe->mass.centre),
                       airframe);
}

static void lift_out_of_planet(World *world, BodyId body, BodyId planet)
{
    Bodies *bodies = &world->physics.bodies;
    const Airframe *airframe = &world_craft(world, body)->airframe;
    const Vec3 centre = bodies->position[planet];
    const Vec3 offset = vec3_sub(bodies->position[body], centre);
    const double ground = bodies->radius[planet] + CELL_SIZE / 2;
    if (vec3_length(offset) > ground + airframe->radius) {
        return;
    }
    const Vec3 up = vec3_normalize_or(offset, VEC3_UP);
    const Motion grid = world_grid_motion(world, body);
    double lift = 0;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 part =
            vec3_sub(motion_at_offset(grid, airframe->blocks.items[i].centre).position, centre);
        const double rise_squared = ground * ground - vec3_length_squared(vec3_reject(part, up));
        lift = rise_squared > 0 ? scalar_max(lift, sqrt(rise_squared) - vec3_dot(part, up)) : lift;
    }
    if (lift > CELL_SIZE / 4) {
        bodies->position[body] = vec3_add_scaled(bodies->position[body], up, lift);
    }
}

void craft_find_room(World *world, BodyId body)
{
    Bodies *bodies = &world->physics.bodies;
    const double boundary = world->def.rules.physics.boundary_radius;
    if (!world->def.rules.match || boundary == 0) {
        return;
    }
    if (vec3_length(bodies->position[body]) > boundary - CELL_SIZE / 2) {
        bodies->position[body] =
            vec3_limit(bodies->position[body], scalar_max(boundary - bodies->radius[body], 0));
    }
    for (BodyId planet = 0; planet < bodies->first[BODY_ASTEROID]; planet++) {
        lift_out_of_planet(world, body, planet);
    }
    bodies->gravity[body] = gravity_at(&world->physics.gravity, bodies->position[body]);
}

void craft_reset_throttles(World *world, SeatId seat)
{
    Ship *ship = &world->ships[seat];
    ship->throttles.count = 0;
    LIST_RESERVE(ship->throttles, world->crafts[seat].airframe.thrusters.count);
    while (ship->throttles.count < world->crafts[seat].airframe.thrusters.count) {
        LIST_APPEND(ship->throttles, 0);
    }
}

void craft_set_owner(World *world, BodyId body, SeatId owner)
{
    world_craft(world, body)->owner = owner;
    if (world->def.rules.match) {
        physics_set_owner(&world->physics, body, owner + 1); /* NO_SEAT wraps to NO_OWNER */
    }
}

static void begin_life(World *world, BodyId body, SeatId owner)
{
    Craft *craft = world_craft(world, body);
    craft_set_owner(world, body, owner);
    craft->born_tick = world->tick;
    craft->broken = false;
    craft->revision++;
    world_note_birth(world, body);
}

static void build_piece(World *world, BodyId body, const Wreck *wreck, uint16_t cluster)
{
    uint16_t health[DESIGN_MAX_PARTS];
    for (uint16_t part = 0; part < wreck->blueprint->part_count; part++) {
        health[part] = wreck->clusters.of_part[part] == cluster ? wreck->health[part] : 0;
    }
    airframe_build(&world_craft(world, body)->airframe, &world->def.rules.catalogue,
                   wreck->blueprint, health, wreck->fuel_share);
    craft_place(world, body, wreck->grid);
    craft_find_room(world, body);
}

static bool is_older(const World *world, BodyId body, BodyId other)
{
    return other == NO_BODY ||
           world_craft(world, body)->born_tick < world_craft(world, other)->born_tick;
}

/* A seat that has its share gives up its own oldest, so it cannot clear away everyone else's. */
static BodyId slot_in_match(const World *world, SeatId owner)
{
    const uint32_t capacity = world->def.fragment_capacity;
    BodyId vacant = NO_BODY;
    BodyId oldest = NO_BODY;
    BodyId own_oldest = NO_BODY;
    uint32_t owned = 0;
    for (uint32_t i = 0; i < capacity; i++) {
        const BodyId body = world_first_fragment(world) + (world->next_fragment + i) % capacity;
        if (!world->physics.bodies.alive[body]) {
            vacant = vacant == NO_BODY ? body : vacant;
            continue;
        }
        oldest = is_older(world, body, oldest) ? body : oldest;
        if (world_craft(world, body)->owner == owner) {
            own_oldest = is_older(world, body, own_oldest) ? body : own_oldest;
            owned++;
        }
    }
    return owned >= MOST_FRAGMENTS_PER_SEAT ? own_oldest : vacant != NO_BODY ? vacant : oldest;
}

static void shed_fragments(World *world, const Wreck *wreck, uint16_t first_cluster)
{
    const bool match = world->def.rules.match;
    const uint32_t capacity = world->def.fragment_capacity;
    const uint32_t most =
        match && capacity > MOST_FRAGMENTS_PER_SEAT ? MOST_FRAGMENTS_PER_SEAT : capacity;
    for (uint16_t cluster = first_cluster;
         cluster < wreck->clusters.count && cluster < first_cluster + most; cluster++) {
        const BodyId body = match ? slot_in_match(world, wreck->owner)
                                  : world_first_fragment(world) + world->next_fragment;
        world->next_fragment = (body - world_first_fragment(world) + 1) % capacity;
        begin_life(world, body, wreck->owner);
        build_piece(world, body, wreck, cluster);
    }
}

void craft_launch_ship(World *world, SeatId seat, Blueprint *blueprint, Motion motion)
{
    const BodyId body = world_ship_body(world, seat);
    const Catalogue *catalogue = &world->def.rules.catalogue;
    Airframe *airframe = &world_craft(world, body)->airframe;
    begin_life(world, body, seat);
    airframe_build(airframe, catalogue, blueprint, NULL, 1);
    physics_place_hull(&world->physics, body, motion, airframe);
    craft_find_room(world, body);
    Ship *ship = &world->ships[seat];
    *ship = (Ship){.throttles = ship->throttles,
                   .credit = CREDIT_NONE,
                   .missiles = airframe_magazine(airframe),
                   .lock.target = NO_SEAT};
    craft_reset_throttles(world, seat);

    if (airframe->blocks.count < blueprint->part_count) {
        Wreck wreck = {.blueprint = blueprint,
                       .grid = world_grid_motion(world, body),
                       .fuel_share = 1,
                       .owner = seat};
        for (uint16_t part = 0; part < blueprint->part_count; part++) {
            wreck.health[part] = airframe_figures(airframe, part)->health;
        }
        clusters_find(blueprint, NULL, &wreck.clusters);
        shed_fragments(world, &wreck, 1);
    }
}

void craft_break_up(World *world, BodyId body)
{
    Craft *craft = world_craft(world, body);
    const Airframe *airframe = &craft->airframe;
    Wreck wreck = {
        .blueprint = blueprint_retain(airframe->blueprint),
        .grid = world_grid_motion(world, body),
        .fuel_share = airframe->fuel_share,
        .owner = craft->owner,
    };
    memcpy(wreck.health, airframe->health.items, airframe->health.count * sizeof *wreck.health);
    clusters_find(wreck.blueprint, wreck.health, &wreck.clusters);

    const SeatId seat = world_seat_of(world, body);
    const bool survives = seat != NO_SEAT ? wreck.clusters.has_core : wreck.clusters.count > 0;
    craft->broken = false;
    world->physics.bodies.alive[body] = survives;
    if (survives) {
        build_piece(world, body, &wreck, 0);
        if (seat != NO_SEAT) {
            craft_reset_throttles(world, seat);
        }
    }
    shed_fragments(world, &wreck, survives ? 1 : 0);
    blueprint_release(wreck.blueprint);
}

void craft_set_fuel(World *world, BodyId body, double fuel_share)
{
    Airframe *airframe = &world_craft(world, body)->airframe;
    const Vec3 old_centre = airframe->mass.centre;
    airframe_set_fuel(airframe, fuel_share);
    const Motion motion = body_motion(&world->physics.bodies, body);
    physics_place_hull(&world->physics, body,
                       motion_at_offset(motion, vec3_sub(airframe->mass.centre, old_centre)),
                       airframe);
}
