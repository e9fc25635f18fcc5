#include "shared/game/seating.h"

#include <assert.h>

#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "shared/game/modes/mode.h"
#include "shared/game/referee.h"
#include "shared/game/spawn.h"
#include "shared/ship/classes.h"

enum {
    LAUNCHES_AT_ONCE = 32 /* about 1 ms */
};

void seating_launch(World *world, SeatId seat)
{
    Blueprint *blueprint = world->seats[seat].blueprint;
    Airframe *airframe = &world->crafts[seat].airframe;
    airframe_build(airframe, &world->def.rules.catalogue, blueprint, NULL, 1); /* for its size */
    const ModeDef *mode = world_mode(world);
    Motion motion;
    if (mode->place_ship == NULL || !mode->place_ship(world, seat, &motion)) {
        motion = spawn_choose(world, seat);
    }
    craft_launch_ship(world, seat, blueprint, motion);
    if (mode->launch_fuel != NULL) {
        craft_set_fuel(world, world_ship_body(world, seat), mode->launch_fuel(world, seat));
    }
    world->ships[seat].shield_end_tick = world->tick + world->def.rules.shield_ticks;
}

void seating_refit(World *world, SeatId seat)
{
    Blueprint *next = world->seats[seat].blueprint;
    const BodyId body = world_ship_body(world, seat);
    if (next->fingerprint != world->crafts[seat].airframe.blueprint->fingerprint) {
        craft_launch_ship(world, seat, next, body_motion(&world->physics.bodies, body));
    }
}

static void launch_at(World *world, SeatId seat, Placement placement)
{
    const Vec3 heading = vec3_normalize_or(placement.heading, VEC3_FORWARD);
    craft_launch_ship(world, seat, world->seats[seat].blueprint,
                      (Motion){placement.position, placement.velocity,
                               .orientation = quat_look_at(heading, VEC3_UP)});
}

/* Nothing hurts a ship in a break, and one that missed the break would miss the wave. */
static bool may_launch(const World *world, SeatId seat)
{
    const ModeDef *mode = world_mode(world);
    return (!world->seats[seat].standby || world->raid.in_break) &&
           (mode->may_launch == NULL || mode->may_launch(world, seat));
}

/* One who joins in a ship that needs salvage falls back on the class's all-rounder. */
static void keep_fallback(const World *world, Seat *seat, const Design *next)
{
    const Rules *rules = &world->def.rules;
    if (world->round.salvage == 0 || design_cost(next, &rules->catalogue) <= rules->max_cost) {
        blueprint_release(seat->raid.fallback);
        seat->raid.fallback = NULL;
    } else if (seat->raid.fallback == NULL && seat->blueprint != NULL) {
        seat->raid.fallback = blueprint_retain(seat->blueprint);
    } else if (seat->raid.fallback == NULL) {
        Design stock;
        stock_design(stock_fleet(&rules->catalogue, rules->max_parts, rules->max_cost).stocks[0],
                     &stock);
        seat->raid.fallback = blueprint_create(&stock, &rules->catalogue);
    }
}

static void set_design(World *world, Seat *seat, const Design *design)
{
    keep_fallback(world, seat, design);
    blueprint_release(seat->blueprint);
    seat->blueprint = blueprint_create(design, &world->def.rules.catalogue);
}

/* A ship that is left under fire counts as self-destructed, so that leaving dodges no death. */
static void forfeit(World *world, SeatId seat, uint32_t absent_ticks)
{
    const SeatId attacker = credit_killer(world, seat, absent_ticks);
    if (world->round.phase == ROUND_FIGHT && world_has_ship(world, seat) && attacker != NO_SEAT) {
        credit_death(world, seat, attacker, DEATH_SELF_DESTRUCT);
    }
}

/* Takes the ship away, with the credit for whatever it has set in motion. */
static void withdraw(World *world, const Request *request)
{
    const SeatId seat = request->seat;
    forfeit(world, seat, request->absent_ticks);
    world->physics.bodies.alive[world_ship_body(world, seat)] = false;
    for (uint32_t i = 0; i < world->events.count; i++) { /* the forfeits of this step */
        Event *death = &world->events.items[i];
        death->victim_left |= death->victim == seat && !world->seats[seat].taken;
        death->seat = death->seat == seat ? NO_SEAT : death->seat;
    }
    credit_forget(world, seat);
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        if (world->ships[other].lock.target == seat) {
            world->ships[other].lock = (Lock){.target = NO_SEAT};
        }
    }
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        Missile *missile = &world->missiles.items[i];
        if (missile->target == seat || world_shot(world, missile->body)->owner == seat) {
            missile->target = NO_SEAT;
        }
    }
    const Bodies *bodies = &world->physics.bodies;
    FOR_EACH_LIVE_BODY (shot, bodies, bodies->first[BODY_SHOT]) {
        if (world_shot(world, shot)->owner == seat) {
            world_shot(world, shot)->owner = NO_SEAT;
        }
    }
}

static void await_respawn(World *world, SeatId seat)
{
    const uint32_t penalty = world->round.phase == ROUND_FIGHT ? world_mode(world)->wreck_ticks : 0;
    world->seats[seat].respawn_tick = world->tick + 1 + world->def.rules.respawn_ticks + penalty;
}

void seating_apply(World *world, const Request *request)
{
    assert(request->seat < world->def.seat_count);
    Seat *seat = &world->seats[request->seat];
    const Team team = referee_choose_team(world, request->seat, request->team);
    if (request->type == REQUEST_JOIN && !seat->taken) {
        *seat = (Seat){.taken = true, .team = team, .standby = seat->standby};
        set_design(world, seat, request->design);
        if (may_launch(world, request->seat)) {
            seating_launch(world, request->seat);
        }
    } else if (request->type == REQUEST_DESIGN && seat->taken) {
        set_design(world, seat, request->design);
    } else if (request->type == REQUEST_REFIT && seat->taken) {
        set_design(world, seat, request->design);
        if (world_has_ship(world, request->seat)) {
            seating_launch(world, request->seat);
        }
    } else if (request->type == REQUEST_TEAM && seat->taken && team != seat->team) {
        seat->team = team;
        withdraw(world, request);
        await_respawn(world, request->seat);
    } else if (request->type == REQUEST_SCORE && seat->taken && world->round.phase >= ROUND_FIGHT) {
        /* The team has had its share already. A timed run begins again in a new seat. */
        seat->score += world_mode(world)->timed ? 0 : request->card.score;
        seat->kills += request->card.kills;
        seat->deaths += request->card.deaths;
        seat->assists += request->card.assists;
    } else if (request->type == REQUEST_LAUNCH && seat->taken) {
        launch_at(world, request->seat, request->placement);
    } else if (request->type == REQUEST_LEAVE) {
        blueprint_release(seat->blueprint);
        blueprint_release(seat->raid.fallback);
        *seat = (Seat){.standby = seat->standby};
        withdraw(world, request);
    }
}

static void launch_those_due(World *world)
{
    uint32_t launched = 0;
    for (SeatId seat = 0; seat < world->def.seat_count && launched < LAUNCHES_AT_ONCE; seat++) {
        if (world->seats[seat].taken && !world_has_ship(world, seat) &&
            world->tick + 1 >= world->seats[seat].respawn_tick && may_launch(world, seat)) {
            seating_launch(world, seat);
            launched++;
        }
    }
}

void seating_respawn(World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        if (world->events.items[i].type == EVENT_DEATH && !world->events.items[i].victim_left) {
            await_respawn(world, world->events.items[i].victim);
        }
    }
    for (SeatId seat = 0; seat < world->def.seat_count && world->round.phase == ROUND_WARM_UP;
         seat++) {
        if (world->seats[seat].taken && world_has_ship(world, seat)) {
            seating_refit(world, seat);
        }
    }
    launch_those_due(world);
}

void seating_close_round(World *world)
{
    for (SeatId id = 0; id < world->def.seat_count && world_mode(world)->cooperative; id++) {
        Seat *seat = &world->seats[id];
        if (seat->raid.is_raider) {
            seating_apply(world, &(Request){.type = REQUEST_LEAVE, .seat = id});
        } else if (seat->raid.fallback != NULL) {
            blueprint_release(seat->blueprint);
            seat->blueprint = seat->raid.fallback;
        }
        seat->raid = (RaidSeat){0};
        seat->team = TEAM_NONE;
    }
}

void seating_open_round(World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        world->seats[seat].respawn_tick = world->tick;
    }
    launch_those_due(world);
}
