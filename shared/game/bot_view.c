#include "shared/game/bot_view.h"

#define SHIP_WATCH_RANGE 700.0 /* m; of those farther off it watches only the nearest enemy */
#define SLACK 60.0             /* m that an asteroid may gain between two looks */
#define LARGE_RADIUS 10.0      /* m: larger asteroids are few, and are watched from far off */

enum {
    LOOK_INTERVAL_TICKS = TICKS_PER_SECOND / 2
};

typedef struct {
    Watch *watch;
    const Bodies *bodies;
    Vec3 own;
} Look;

static void watch_if_near(const Look *look, BodyId body)
{
    const double range = bot_lookout_range(look->bodies->radius[body]) + SLACK;
    if (vec3_length_squared(vec3_sub(look->bodies->position[body], look->own)) < range * range) {
        LIST_APPEND(look->watch->bodies, body);
    }
}

static void watch_if_small_and_near(void *context, BodyId body)
{
    const Look *look = context;
    if (look->bodies->radius[body] <= LARGE_RADIUS) {
        watch_if_near(look, body);
    }
}

static void list_large_asteroids(Lookout *lookout, const World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    lookout->large.count = 0;
    lookout->listed_tick = world->tick + 1;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        if (bodies->radius[body] > LARGE_RADIUS) {
            LIST_APPEND(lookout->large, body);
        }
    }
}

/* In the order of their ids, which the index does not keep. */
static void look_for_asteroids(Lookout *lookout, Watch *watch, const World *world, Vec3 own)
{
    Look look = {watch, &world->physics.bodies, own};
    if (lookout->listed_tick != world->tick + 1) {
        list_large_asteroids(lookout, world);
    }
    for (uint32_t i = 0; i < lookout->large.count; i++) {
        watch_if_near(&look, lookout->large.items[i]);
    }
    physics_visit_asteroids(&world->physics,
                            box_widened((Box){own, own}, bot_lookout_range(LARGE_RADIUS) + SLACK),
                            watch_if_small_and_near, &look);
    bodies_sort_ids(watch->bodies.items, watch->bodies.count);
}

static void look_round(Lookout *lookout, Watch *watch, const World *world, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    const Vec3 own = bodies->position[world_ship_body(world, seat)];
    watch->bodies.count = 0;
    look_for_asteroids(lookout, watch, world, own);
    BodyId nearest = NO_BODY;
    double least = HUGE_VAL;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        const BodyId body = world_ship_body(world, other);
        const double squared = vec3_length_squared(vec3_sub(bodies->position[body], own));
        if (other == seat || !bodies->alive[body]) {
            continue;
        }
        if (squared < SHIP_WATCH_RANGE * SHIP_WATCH_RANGE) {
            LIST_APPEND(watch->bodies, body);
        } else if (squared < least && world_are_enemies(world, seat, other)) {
            least = squared;
            nearest = body;
        }
    }
    if (nearest != NO_BODY) {
        LIST_APPEND(watch->bodies, nearest);
    }
}

static const Watch *watch_of(Lookout *lookout, const World *world, SeatId seat)
{
    while (lookout->watches.count <= seat) {
        LIST_APPEND(lookout->watches, (Watch){0});
    }
    Watch *watch = &lookout->watches.items[seat];
    const uint32_t generation = world->generation[world_ship_body(world, seat)];
    const uint64_t look = (world->tick + seat) / LOOK_INTERVAL_TICKS;
    if (watch->generation != generation || watch->look != look) {
        watch->look = look;
        watch->generation = generation;
        look_round(lookout, watch, world, seat);
    }
    return watch;
}

static void spot_missiles(Lookout *lookout, const World *world, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    lookout->missiles.count = 0;
    for (uint32_t i = 0; world->ships[seat].threat == THREAT_MISSILE && i < world->missiles.count;
         i++) {
        const BodyId body = world->missiles.items[i].body;
        if (world->missiles.items[i].target == seat) {
            LIST_APPEND(lookout->missiles,
                        (Sighting){bodies->position[body], bodies->velocity[body],
                                   .radius = bodies->radius[body]});
        }
    }
}

BotView lookout_view(Lookout *lookout, const World *world, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    const Motion own = body_motion(bodies, world_ship_body(world, seat));
    const Watch *watch = watch_of(lookout, world, seat);
    lookout->enemies.count = 0;
    lookout->obstacles.count = 0;
    for (uint32_t i = 0; i < watch->bodies.count; i++) {
        const BodyId body = watch->bodies.items[i];
        const SeatId other = world_seat_of(world, body);
        Sighting seen = {bodies->position[body], bodies->velocity[body],
                         .radius = bodies->radius[body]};
        if (other != NO_SEAT) {
            seen.seat = other;
            seen.shielded = world_is_shielded(world, other);
            seen.airframe = &world->crafts[other].airframe;
            seen.orientation = bodies->orientation[body];
        }
        if (bodies->alive[body] && world_are_enemies(world, seat, other)) {
            LIST_APPEND(lookout->enemies, seen);
        } else if (bodies->alive[body]) {
            LIST_APPEND(lookout->obstacles, seen);
        }
    }
    spot_missiles(lookout, world, seat);
    return (BotView){
        .rules = &world->def.rules,
        .airframe = &world->crafts[seat].airframe,
        .motion = own,
        .landed = world->ships[seat].landed,
        .combat = world_combat_status(world, seat),
        .enemies = lookout->enemies.items,
        .enemy_count = lookout->enemies.count,
        .obstacles = lookout->obstacles.items,
        .obstacle_count = lookout->obstacles.count,
        .missiles = lookout->missiles.items,
        .missile_count = lookout->missiles.count,
        .orbits = &world->physics.orbits,
        .gravity = &world->physics.gravity,
        .seat = seat,
        .team = world->seats[seat].team,
        .round = &world->round,
        .objectives = world->objectives.items,
        .objective_count = world->objectives.count,
    };
}

void lookout_free(Lookout *lookout)
{
    for (uint32_t i = 0; i < lookout->watches.count; i++) {
        free(lookout->watches.items[i].bodies.items);
    }
    free(lookout->watches.items);
    free(lookout->large.items);
    free(lookout->enemies.items);
    free(lookout->obstacles.items);
    free(lookout->missiles.items);
}
