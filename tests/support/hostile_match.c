#include "tests/support/hostile_match.h"

#include "shared/game/craft.h"
#include "shared/game/match.h"
#include "shared/ship/stock.h"

enum {
    TICKS_PER_KEY = 2 * TICKS_PER_SECOND, /* both on average */
    TICKS_PER_MISHAP = 3 * TICKS_PER_SECOND,
};

void hostile_match_start(HostileMatch *hostile, uint64_t seed, const Design *design, uint32_t count)
{
    MatchDef def = {rules_standard(), seed, 0, HOSTILE_SEATS, MATCH_DEFAULT_ASTEROIDS};
    def.rules.round.warm_up_ticks = 0;
    def.rules.round.score_limit = 0;
    *hostile = (HostileMatch){.match = {.world = match_create(&def), .bot_count = HOSTILE_BOTS},
                              .count = count,
                              .random = {~seed}};
    BotMatch *match = &hostile->match;
    for (SeatId seat = 0; seat < HOSTILE_BOTS + count; seat++) {
        Design stock;
        stock_design((int)(seat % CLASSIC_STOCK_COUNT), &stock);
        match->bots[seat] = bot_create(seed + seat);
        const Request join = {REQUEST_JOIN, seat, .design = seat < HOSTILE_BOTS ? &stock : design};
        world_step(match->world,
                   &(TickInputs){.pilots = match->inputs, .requests = &join, .request_count = 1});
    }
}

static PilotInput random_keys(Random *random)
{
    const uint64_t bits = random_next(random);
    PilotInput input = {
        .groups = (bits & 3) != 0, .fire = (bits & 12) != 0, .assist = (bits & 16) != 0};
    const Vec3 move = random_in_ball(random, (bits & 32) != 0);
    input_set_wishes(&input, move, random_in_ball(random, (bits & 64) != 0));
    input_set_aim(&input, (bits & 384) == 0 ? random_direction(random) : VEC3_ZERO);
    return input;
}

/* So that the bounding spheres all but touch. */
static void throw_at(World *world, Random *random, BodyId ship, BodyId target)
{
    Bodies *bodies = &world->physics.bodies;
    const Vec3 way = random_direction(random);
    const double range = bodies->radius[target] + bodies->radius[ship] + 1;
    bodies->position[ship] = vec3_add_scaled(bodies->position[target], way, -range);
    bodies->velocity[ship] =
        vec3_add_scaled(bodies->velocity[target], way, random_between(random, 1, 40));
    craft_find_room(world, ship);
}

static void break_parts(World *world, Random *random, BodyId ship)
{
    Airframe *airframe = &world_craft(world, ship)->airframe;
    for (uint32_t left = 1 + random_below(random, 8); left > 0; left--) {
        airframe->health.items[random_below(random, airframe->health.count)] = 0;
    }
    world_craft(world, ship)->broken = true;
}

static void mishap(HostileMatch *hostile, BodyId ship)
{
    World *world = hostile->match.world;
    const SeatId other = random_below(&hostile->random, HOSTILE_BOTS + hostile->count);
    const uint32_t choice = random_below(&hostile->random, 3);
    if (choice == 0) {
        throw_at(world, &hostile->random, ship, world->physics.orbits.anchor_first);
    } else if (choice == 1 && world_has_ship(world, other) &&
               world_ship_body(world, other) != ship) {
        throw_at(world, &hostile->random, ship, world_ship_body(world, other));
    } else {
        break_parts(world, &hostile->random, ship);
    }
}

void hostile_match_think(HostileMatch *hostile)
{
    BotMatch *match = &hostile->match;
    bot_match_think(match);
    for (SeatId seat = HOSTILE_BOTS; seat < HOSTILE_BOTS + hostile->count; seat++) {
        if (!hostile->hold_keys && random_below(&hostile->random, TICKS_PER_KEY) == 0) {
            match->inputs[seat] = random_keys(&hostile->random);
        }
        if (hostile->rough && world_has_ship(match->world, seat) &&
            random_below(&hostile->random, TICKS_PER_MISHAP) == 0) {
            mishap(hostile, world_ship_body(match->world, seat));
        }
    }
}
