#include "server/core/script_runner.h"

#include <assert.h>

#include "shared/math/trig.h"

#define PATROL_PERIOD_S 24.0 /* there and back, so it swings 3.8 m each way for each m/s */
#define HOMING_S 2.0         /* to take up an error in its place */
#define LOW_FUEL_SHARE 0.25
#define LAUNCH_ROOM 20.0 /* m between a returning ship and any other */
#define ROOKIE_PACE 0.3  /* of the speed that a bot would ask for */

enum {
    ROOKIE_BURST_TICKS = TICKS_PER_SECOND,
    ROOKIE_CYCLE_TICKS = 3 * TICKS_PER_SECOND,
    PILOT_SEAT = 0,
    LEFT_ALONE_TICKS = 8 * TICKS_PER_SECOND,
};

static SeatId seat_of(const ScriptRunner *runner, uint32_t index)
{
    return runner->seats->pilot_count + index;
}

void script_runner_free(ScriptRunner *runner)
{
    lookout_free(&runner->lookout);
}

static void start_afresh(ScriptRunner *runner)
{
    for (uint32_t i = 0; i < runner->script.ship_count; i++) {
        runner->lives[i].due = true;
    }
}

void script_runner_start(ScriptRunner *runner, const Script *script)
{
    Seats *seats = runner->seats;
    assert(script->ship_count <= SCRIPT_MAX_SHIPS &&
           seat_of(runner, script->ship_count) <= seats->first_raider);
    for (uint32_t i = 0; i < runner->script.ship_count; i++) {
        /* A fresh ship leaves quietly, where one under fire would be announced as a death. */
        const Placement start = runner->script.ships[i].start;
        seats_request(seats, (Request){REQUEST_LAUNCH, seat_of(runner, i), .placement = start});
        seats_vacate(seats, seat_of(runner, i), 0);
    }
    *runner = (ScriptRunner){seats, *script, .pilot_is_due = true, .lookout = runner->lookout};
    for (uint32_t i = 0; i < script->ship_count; i++) {
        const ScriptedShip *ship = &script->ships[i];
        seats_request(
            seats, (Request){REQUEST_JOIN, seat_of(runner, i), &ship->design, .team = ship->team});
        seats_show_unlisted(seats, seat_of(runner, i), ship->name);
    }
    start_afresh(runner);
}

static bool wait_is_over(const World *world, SeatId seat)
{
    return !world_has_ship(world, seat) && world->tick >= world->seats[seat].respawn_tick;
}

/* The seat is kept on standby, so that the match does not launch it at a place of its own. */
static void place_pilot(ScriptRunner *runner)
{
    Seats *seats = runner->seats;
    PilotInput *input = &seats->pilots[PILOT_SEAT];
    if (seats->occupants[PILOT_SEAT].news.present &&
        (runner->pilot_is_due || (!input->standby && wait_is_over(seats->world, PILOT_SEAT)))) {
        seats_request(
            seats, (Request){REQUEST_LAUNCH, PILOT_SEAT, .placement = runner->script.pilot_start});
        runner->pilot_is_due = false;
        start_afresh(runner);
    }
    input->standby = true;
}

static bool is_worn(const World *world, SeatId seat, const ScriptedShip *ship)
{
    const Airframe *airframe = &world->crafts[seat].airframe;
    const Vec3 position = world->physics.bodies.position[world_ship_body(world, seat)];
    return airframe_condition(airframe) < 1 || airframe->fuel_share < LOW_FUEL_SHARE ||
           (ship->range > 0 && vec3_distance(position, ship->start.position) > ship->range);
}

static bool should_return(const ScriptRunner *runner, uint32_t index)
{
    const World *world = runner->seats->world;
    const ScriptedShip *ship = &runner->script.ships[index];
    const SeatId seat = seat_of(runner, index);
    if (!ship->returns || !world_has_ship(world, seat)) {
        return ship->returns && wait_is_over(world, seat);
    }
    return ship->behaviour != BEHAVIOUR_BOT &&
           world->tick - runner->lives[index].last_hit_tick >= LEFT_ALONE_TICKS &&
           is_worn(world, seat, ship);
}

static bool has_room(const World *world, SeatId seat, Vec3 place)
{
    const Bodies *bodies = &world->physics.bodies;
    const double room = world->crafts[seat].airframe.radius + LAUNCH_ROOM;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        const BodyId body = world_ship_body(world, other);
        if (other != seat && bodies->alive[body] &&
            vec3_distance(bodies->position[body], place) < room + bodies->radius[body]) {
            return false;
        }
    }
    return true;
}

/* With the assist on, a move is a share of its top speed. That is set to the goal's own velocity,
 * and enough more to reach the goal in HOMING_S. */
static PilotInput keep_station(const World *world, SeatId seat, const ScriptedShip *ship)
{
    const double rate = 360 * DEGREE / PATROL_PERIOD_S; /* rad/s */
    const double phase =
        rate * (double)(world->tick - world->crafts[seat].born_tick) * TICK_SECONDS;
    const Vec3 swing = ship->behaviour == BEHAVIOUR_PATROL ? ship->start.velocity : VEC3_ZERO;
    const Vec3 goal = vec3_add_scaled(ship->start.position, swing, trig_sin(phase) / rate);
    const Motion motion = body_motion(&world->physics.bodies, world_ship_body(world, seat));
    const Vec3 velocity = vec3_add_scaled(vec3_scale(swing, trig_cos(phase)),
                                          vec3_sub(goal, motion.position), 1 / HOMING_S);
    const Vec3 move = vec3_scale(velocity, 1 / world->def.rules.assist_speed);
    PilotInput input = {.assist = true};
    input_set_wishes(&input, vec3_limit(quat_unrotate(motion.orientation, move), 1), VEC3_ZERO);
    input_set_aim(&input, vec3_normalize_or(ship->start.heading, VEC3_FORWARD));
    return input;
}

static PilotInput as_a_rookie(PilotInput input, uint64_t tick)
{
    input_set_wishes(&input, vec3_scale(input_move(&input), ROOKIE_PACE), input_turn(&input));
    input.fire &= tick % ROOKIE_CYCLE_TICKS < ROOKIE_BURST_TICKS;
    input.boost = false;
    return input;
}

static PilotInput fly_ship(ScriptRunner *runner, uint32_t index)
{
    const World *world = runner->seats->world;
    const ScriptedShip *ship = &runner->script.ships[index];
    ScriptedLife *life = &runner->lives[index];
    const SeatId seat = seat_of(runner, index);
    if ((life->due || should_return(runner, index)) &&
        has_room(world, seat, ship->start.position)) {
        seats_request(runner->seats, (Request){REQUEST_LAUNCH, seat, .placement = ship->start});
        *life = (ScriptedLife){.pilot = bot_create(random_scramble(world->tick) + seat)};
        life->pilot.skill = ship->skill;
        return (PilotInput){0};
    }
    if (!world_has_ship(world, seat) || ship->behaviour == BEHAVIOUR_COASTING) {
        return (PilotInput){0};
    }
    if (ship->behaviour == BEHAVIOUR_BOT) {
        const BotView view = lookout_view(&runner->lookout, world, seat);
        const PilotInput input = bot_fly(&life->pilot, &view);
        return ship->rookie ? as_a_rookie(input, world->tick) : input;
    }
    PilotInput input = keep_station(world, seat, ship);
    input.self_destruct = airframe_condition(&world->crafts[seat].airframe) < ship->scuttles_below;
    return input;
}

void script_runner_fly(ScriptRunner *runner)
{
    if (runner->script.places_pilot) {
        place_pilot(runner);
    }
    for (uint32_t i = 0; i < runner->script.ship_count; i++) {
        PilotInput *input = &runner->seats->pilots[seat_of(runner, i)];
        *input = fly_ship(runner, i);
        input->standby = true;
    }
}

static bool is_aimed(const World *world, uint8_t gun_type)
{
    return part_weapon(&world->def.rules.catalogue.parts[gun_type]) != WEAPON_POINT_DEFENCE;
}

/* Of something that a person did. */
static void score_event(ScriptRunner *runner, const Event *event)
{
    const World *world = runner->seats->world;
    const bool is_shot = event->type == EVENT_SHOT_FIRED || event->type == EVENT_SHOT_HIT;
    if (is_shot && !is_aimed(world, world_shot(world, event->body)->gun_type)) {
        return;
    }
    runner->score.shots += event->type == EVENT_SHOT_FIRED;
    const uint32_t index = event->victim - seat_of(runner, 0); /* earlier seats wrap round */
    if (index >= runner->script.ship_count) {
        return;
    }
    ScriptedLife *life = &runner->lives[index];
    ScriptedShipScore *score = &runner->score.ships[index];
    if (event->type == EVENT_SHOT_HIT) {
        runner->score.hits++;
        score->hits++;
        life->first_hit_tick = life->first_hit_tick != 0 ? life->first_hit_tick : world->tick;
        life->last_hit_tick = world->tick;
    } else if (event->type == EVENT_DEATH && !event->victim_left) {
        const uint64_t ticks = life->first_hit_tick != 0 ? world->tick - life->first_hit_tick : 0;
        score->kills++;
        score->kill_s = (double)ticks * TICK_SECONDS;
    }
}

static uint32_t damage_by_people(const ScriptRunner *runner, SeatId victim)
{
    const Credit *credit = &runner->seats->world->ships[victim].credit;
    uint32_t damage = 0;
    for (size_t i = 0; i < ATTACKERS_KEPT; i++) {
        const Attacker attacker = credit->attackers[i];
        damage += seats_has_person(runner->seats, attacker.seat) ? attacker.damage : 0;
    }
    return damage;
}

void script_runner_follow_step(ScriptRunner *runner)
{
    const World *world = runner->seats->world;
    for (uint32_t i = 0; i < world->events.count && runner->script.ship_count > 0; i++) {
        if (seats_has_person(runner->seats, world->events.items[i].seat)) {
            score_event(runner, &world->events.items[i]);
        }
    }
    for (uint32_t i = 0; i < runner->script.ship_count; i++) {
        ScriptedLife *life = &runner->lives[i];
        const uint32_t damage = damage_by_people(runner, seat_of(runner, i));
        if (!life->due && damage > life->damage) {
            runner->score.ships[i].damage += damage - life->damage;
        }
        life->damage = damage;
    }
}
