#include "shared/game/bot_view.h"

static Sighting sighting_of(const Bodies *bodies, BodyId body)
{
    return (Sighting){bodies->position[body], bodies->velocity[body], bodies->radius[body]};
}

BotView lookout_view(Lookout *lookout, const World *world, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    const Motion own = body_motion(bodies, world_ship_body(world, seat));
    lookout->enemies.count = 0;
    lookout->obstacles.count = 0;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        if (other == seat || !world_has_ship(world, other)) {
            continue;
        }
        const Sighting ship = sighting_of(bodies, world_ship_body(world, other));
        if (teams_allied(world->seats[seat].team, world->seats[other].team)) {
            LIST_APPEND(lookout->obstacles, ship);
        } else {
            LIST_APPEND(lookout->enemies, ship);
        }
    }
    for (BodyId body = 0; body < bodies->first[BODY_HULL]; body++) {
        const double range = bodies->radius[body] + BOT_LOOKOUT_RANGE;
        const bool near =
            vec3_length_squared(vec3_sub(bodies->position[body], own.position)) < range * range;
        if (bodies->alive[body] && (near || body_is(bodies, body, BODY_PLANET))) {
            LIST_APPEND(lookout->obstacles, sighting_of(bodies, body));
        }
    }
    return (BotView){
        .rules = &world->def.rules,
        .airframe = &world->crafts[seat].airframe,
        .motion = own,
        .enemies = lookout->enemies.items,
        .enemy_count = lookout->enemies.count,
        .obstacles = lookout->obstacles.items,
        .obstacle_count = lookout->obstacles.count,
    };
}

void lookout_free(Lookout *lookout)
{
    free(lookout->enemies.items);
    free(lookout->obstacles.items);
}
