#include "shared/game/damage.h"

#include "shared/game/craft.h"
#include "shared/ship/clusters.h"

#define HARMLESS_SPEED 10.0    /* m/s */
#define ENERGY_PER_HEALTH 30e3 /* J */

enum {
    /* A ship that crashes or is left this soon after being hit is credited to the attacker. */
    CREDIT_TICKS = 10 * TICKS_PER_SECOND,
};

typedef struct {
    DeathCause cause;
    SeatId attacker; /* or NO_SEAT */
} Blow;

SeatId damage_recent_attacker(const World *world, SeatId seat, uint32_t ticks_ago)
{
    const Ship *ship = &world->ships[seat];
    return world->tick - ship->last_attacked_tick <= (uint64_t)CREDIT_TICKS + ticks_ago
               ? ship->last_attacker
               : NO_SEAT;
}

static void destroy_part(World *world, BodyId body, uint16_t part, Blow blow)
{
    Craft *craft = world_craft(world, body);
    const Vec3 place = cell_centre(craft->airframe.blueprint->parts[part].at);
    const Motion motion = motion_at_offset(world_grid_motion(world, body), place);
    craft->broken = true;
    Event *lost = world_add_event(world, EVENT_PART_LOST);
    lost->body = body;
    lost->part = part;
    lost->seat = blow.attacker;
    lost->position = motion.position;
    lost->velocity = motion.velocity;

    const SeatId seat = world_seat_of(world, body);
    if (seat != NO_SEAT && part == craft->airframe.blueprint->core) {
        Event *death = world_add_event(world, EVENT_DEATH);
        death->body = body;
        death->victim = seat;
        death->seat = blow.cause == DEATH_SELF_DESTRUCT ? world->ships[seat].last_attacker
                                                        : damage_recent_attacker(world, seat, 0);
        death->cause = blow.cause;
        death->position = motion.position;
        death->velocity = motion.velocity;
    }
}

static bool is_spared(const World *world, SeatId seat, Blow blow)
{
    if (seat == NO_SEAT || blow.cause == DEATH_SELF_DESTRUCT) {
        return false;
    }
    return world_is_shielded(world, seat) ||
           (blow.attacker != NO_SEAT &&
            teams_allied(world->seats[seat].team, world->seats[blow.attacker].team));
}

/* Returns the damage that is left over. */
static double hurt(World *world, BodyId body, uint16_t part, double damage, Blow blow)
{
    Craft *craft = world_craft(world, body);
    uint16_t *health = &craft->airframe.health.items[part];
    const uint16_t taken = (uint16_t)scalar_min(damage, *health);
    const SeatId seat = world_seat_of(world, body);
    if (taken == 0 || is_spared(world, seat, blow)) {
        return damage;
    }
    if (seat != NO_SEAT && blow.attacker != NO_SEAT && blow.attacker != seat) {
        world->ships[seat].last_attacker = blow.attacker;
        world->ships[seat].last_attacked_tick = world->tick;
    }
    craft->revision++;
    *health = (uint16_t)(*health - taken);
    if (*health == 0) {
        destroy_part(world, body, part, blow);
    }
    return damage - taken;
}

/* What the struck part cannot absorb passes to those joined to it, nearest first. */
static void crumple(World *world, BodyId body, uint16_t part, double damage, Blow blow)
{
    const Airframe *airframe = &world_craft(world, body)->airframe;
    uint16_t reached[DESIGN_MAX_PARTS];
    const uint16_t count =
        clusters_reach(airframe->blueprint, airframe->health.items, part, reached);
    for (uint16_t i = 0; i < count && damage >= 1; i++) {
        damage = hurt(world, body, reached[i], damage, blow);
    }
}

static void apply_collision(World *world, const Impact *impact)
{
    Bodies *bodies = &world->physics.bodies;
    if (body_is(bodies, impact->body[0], BODY_PLANET) &&
        body_is(bodies, impact->body[1], BODY_ASTEROID)) {
        bodies->alive[impact->body[1]] = false;
    }
    if (impact->speed <= HARMLESS_SPEED) {
        return;
    }
    /* The kinetic energy of the approach, less what the harmless speed carries. */
    const double mass =
        impact->impulse / ((1 + world->def.rules.physics.restitution) * impact->speed);
    const double energy =
        mass * (impact->speed * impact->speed - HARMLESS_SPEED * HARMLESS_SPEED) / 2;
    for (int side = 0; side < 2; side++) {
        if (impact->part[side] != NO_PART) {
            const Blow blow = {DEATH_CRASH, world_seat_of(world, impact->body[1 - side])};
            crumple(world, impact->body[side], impact->part[side], energy / ENERGY_PER_HEALTH,
                    blow);
        }
    }
}

static void apply_shot(World *world, const Impact *impact, int side)
{
    const BodyId body = impact->body[side];
    const Shot *shot = world_shot(world, body);
    Event *event = world_add_event(world, EVENT_SHOT_HIT);
    event->body = body;
    event->other = impact->body[1 - side];
    event->part = impact->part[1 - side];
    event->seat = shot->owner;
    event->victim = world_seat_of(world, event->other);
    event->position = impact->point;
    event->velocity = world->physics.bodies.velocity[event->other != NO_BODY ? event->other : body];
    event->speed = impact->speed;

    world->physics.bodies.alive[body] = false;
    if (world->def.rules.damage && impact->part[1 - side] != NO_PART) {
        const double damage = world->def.rules.catalogue.parts[shot->gun_type].shot_damage;
        hurt(world, impact->body[1 - side], impact->part[1 - side], damage,
             (Blow){DEATH_SHOT, shot->owner});
    }
}

static void apply_impact(World *world, const Impact *impact)
{
    const Bodies *bodies = &world->physics.bodies;
    const bool has_shot =
        body_is(bodies, impact->body[0], BODY_SHOT) || body_is(bodies, impact->body[1], BODY_SHOT);
    if (has_shot) {
        /* A match's boundary stops shots; elsewhere it reflects them like everything else. */
        const bool ends = impact->body[1] != NO_BODY || world->def.rules.match;
        for (int side = 0; ends && side < 2; side++) {
            if (body_is(bodies, impact->body[side], BODY_SHOT)) {
                apply_shot(world, impact, side);
            }
        }
        return;
    }
    Event *event = world_add_event(world, EVENT_IMPACT);
    event->body = impact->body[0];
    event->other = impact->body[1];
    event->position = impact->point;
    event->velocity = bodies->velocity[impact->body[0]];
    event->speed = impact->speed;
    if (world->def.rules.damage) {
        apply_collision(world, impact);
    }
}

static void count_down_self_destruct(World *world, SeatId seat, bool held)
{
    Ship *ship = &world->ships[seat];
    ship->self_destruct_ticks = held ? ship->self_destruct_ticks + 1 : 0;
    if (ship->self_destruct_ticks >= SELF_DESTRUCT_TICKS) {
        const uint16_t core = world->crafts[seat].airframe.blueprint->core;
        hurt(world, world_ship_body(world, seat), core, UINT16_MAX,
             (Blow){DEATH_SELF_DESTRUCT, NO_SEAT});
    }
}

void damage_apply(World *world, const TickInputs *inputs)
{
    const Bodies *bodies = &world->physics.bodies;
    for (uint32_t i = 0; i < world->physics.impacts.count; i++) {
        apply_impact(world, &world->physics.impacts.items[i]);
    }
    if (!world->def.rules.damage) {
        return;
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat)) {
            count_down_self_destruct(world, seat, inputs->pilots[seat].self_destruct);
        }
    }
    /* Only now, because new fragments take over slots that the impacts refer to. */
    for (BodyId body = bodies->first[BODY_HULL]; body < bodies->first[BODY_SHOT]; body++) {
        if (bodies->alive[body] && world_craft(world, body)->broken) {
            craft_break_up(world, body);
        }
    }
}
