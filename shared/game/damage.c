#include "shared/game/damage.h"

#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "shared/game/disabling.h"
#include "shared/game/modes/mode.h"
#include "shared/game/terminal.h"
#include "shared/ship/clusters.h"

#define HARMLESS_SPEED 10.0    /* m/s */
#define ENERGY_PER_HEALTH 30e3 /* J */

typedef struct {
    DeathCause cause;
    SeatId attacker; /* or NO_SEAT */
} Blow;

/* The pilot's own doing, from which nothing shields a ship. */
static bool is_scuttling(Blow blow)
{
    return blow.cause == DEATH_SELF_DESTRUCT || blow.cause == DEATH_DISABLED;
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
        SeatId killer = credit_killer(world, seat, 0);
        if (killer == NO_SEAT && is_scuttling(blow)) {
            killer = world->ships[seat].credit.last_attacker; /* however long ago */
        }
        Event *death = credit_death(world, seat, killer, blow.cause);
        death->position = motion.position;
        death->velocity = motion.velocity;
    }
}

static bool is_spared(const World *world, SeatId seat, Blow blow)
{
    if (seat == NO_SEAT || is_scuttling(blow)) {
        return false;
    }
    return world_is_shielded(world, seat) ||
           (blow.attacker != NO_SEAT &&
            (world_mode(world)->peaceful ||
             teams_allied(world->seats[seat].team, world->seats[blow.attacker].team)));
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
        credit_note_damage(world, seat, blow.attacker, taken);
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

/* Returns the damage that is left over. */
static double strike(World *world, BodyId body, uint16_t part, double damage, Blow blow)
{
    const double plating = airframe_plating(&world_craft(world, body)->airframe, part);
    return hurt(world, body, part, scalar_max(damage - plating, 0), blow);
}

/* In design axes. The craft has moved on since the impact, by up to a tick. */
static Vec3 point_on_part(const World *world, BodyId body, const Impact *impact)
{
    const Motion grid = world_grid_motion(world, body);
    const Vec3 now = vec3_add_scaled(impact->point, world->physics.bodies.velocity[body],
                                     TICK_SECONDS - impact->time_s);
    return quat_unrotate(grid.orientation, vec3_sub(now, grid.position));
}

static void shoot_craft(World *world, const Impact *impact)
{
    const BodyId body = impact->body[0];
    const uint16_t part = impact->part[0];
    const BodyId shot = impact->body[1];
    const PartFigures *weapon =
        &world->def.rules.catalogue.parts[world_shot(world, shot)->gun_type];
    const Airframe *airframe = &world_craft(world, body)->airframe;
    const Blow blow = {DEATH_SHOT, world_shot(world, shot)->owner};
    const Vec3 entry = point_on_part(world, body, impact);
    if (weapon->blast_radius > 0) {
        for (uint32_t i = 0; i < airframe->blocks.count; i++) {
            const Block *block = &airframe->blocks.items[i];
            const double share = blast_share(block, entry, weapon->blast_radius);
            if (share > 0) {
                strike(world, body, block->part, share * weapon->shot_damage, blow);
            }
        }
        return;
    }
    double left = strike(world, body, part, weapon->shot_damage, blow);
    if (weapon->pierce_depth > 0) {
        const Motion own = body_motion(&world->physics.bodies, body);
        const Vec3 way = quat_unrotate(
            own.orientation, vec3_sub(world->physics.bodies.velocity[shot], own.velocity));
        uint16_t behind[MOST_PARTS_PIERCED];
        const uint32_t count =
            parts_pierced(airframe, part, entry, vec3_normalize_or(way, VEC3_FORWARD),
                          weapon->pierce_depth, behind);
        for (uint32_t i = 0; i < count && left >= 1; i++) {
            left = strike(world, body, behind[i], left, blow);
        }
    }
}

static uint32_t total_health(const Airframe *airframe)
{
    uint32_t total = 0;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        total += airframe->health.items[airframe->blocks.items[i].part];
    }
    return total;
}

/* Completes the newest event, which is the hit's. */
static void hit_craft(World *world, const Impact *impact)
{
    const uint32_t index = world->events.count - 1;
    const Airframe *airframe = &world_craft(world, impact->body[0])->airframe;
    const Shot *shot = world_shot(world, impact->body[1]);
    const uint32_t before = total_health(airframe);
    const bool stopped =
        2 * airframe_plating(airframe, impact->part[0]) >=
            world->def.rules.catalogue.parts[shot->gun_type].shot_damage ||
        is_spared(world, world_seat_of(world, impact->body[0]), (Blow){DEATH_SHOT, shot->owner});
    shoot_craft(world, impact);
    world->events.items[index].stopped = stopped;
    world->events.items[index].damage = before - total_health(airframe);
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
        hit_craft(world, impact);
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

static void scuttle(World *world, SeatId seat, DeathCause cause)
{
    const uint16_t core = world->crafts[seat].airframe.blueprint->core;
    hurt(world, world_ship_body(world, seat), core, UINT16_MAX, (Blow){cause, NO_SEAT});
}

/* A disabled ship's pilot ejects by the same control, with no wait. */
static void count_down(World *world, SeatId seat, bool self_destruct)
{
    Ship *ship = &world->ships[seat];
    ship->self_destruct_ticks = self_destruct ? ship->self_destruct_ticks + 1 : 0;
    if (disabling_update(world, seat) || (self_destruct && ship->disablement != NOT_DISABLED)) {
        scuttle(world, seat, DEATH_DISABLED);
    } else if (ship->self_destruct_ticks >= SELF_DESTRUCT_TICKS) {
        scuttle(world, seat, DEATH_SELF_DESTRUCT);
    }
}

static void break_up(World *world, BodyId body)
{
    const SeatId seat = world_seat_of(world, body);
    const Airframe *airframe = &world_craft(world, body)->airframe;
    const bool lives = seat != NO_SEAT && airframe->health.items[airframe->blueprint->core] > 0;
    const Abilities before = lives ? disabling_abilities(world, seat) : 0;
    craft_break_up(world, body);
    if (world_has_ship(world, seat)) {
        Ship *ship = &world->ships[seat];
        ship->missiles =
            (uint32_t)scalar_min(ship->missiles, airframe_magazine(&world->crafts[seat].airframe));
        disabling_note_change(world, seat, before);
        disabling_update(world, seat); /* now, before another's hit can take the credit */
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
            count_down(world, seat, inputs->pilots[seat].self_destruct);
        }
    }
    /* Only now, because new fragments take over slots that the impacts refer to. */
    for (BodyId body = bodies->first[BODY_HULL]; body < bodies->first[BODY_SHOT]; body++) {
        if (bodies->alive[body] && world_craft(world, body)->broken) {
            break_up(world, body);
        }
    }
}
