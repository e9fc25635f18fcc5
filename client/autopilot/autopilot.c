#include "client/autopilot/autopilot.h"

#include "shared/game/missiles.h"

Autopilot autopilot_create(uint64_t seed)
{
    return (Autopilot){.pilot = bot_create(seed), .stride = 1, .ticks = seed};
}

void autopilot_free(Autopilot *autopilot)
{
    free(autopilot->enemies.items);
    free(autopilot->obstacles.items);
    free(autopilot->missiles.items);
}

static void spot_missiles(Autopilot *autopilot, const Scene *scene)
{
    autopilot->missiles.count = 0;
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        if (missile->target == scene->own_ship->id) {
            LIST_APPEND(autopilot->missiles,
                        (Sighting){missile->position, missile->velocity, .radius = MISSILE_RADIUS});
        }
    }
}

static BotView look(Autopilot *autopilot, const Scene *scene)
{
    autopilot->enemies.count = 0;
    autopilot->obstacles.count = 0;
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        const Sighting ship = {
            craft->centre.position, craft->centre.velocity, craft->airframe->radius,  craft->owner,
            craft->shielded,        craft->airframe,        craft->centre.orientation};
        if (craft == scene->own_ship || !craft->is_ship) {
            continue;
        }
        if (teams_allied(craft->team, scene->own_ship->team)) {
            LIST_APPEND(autopilot->obstacles, ship);
        } else {
            LIST_APPEND(autopilot->enemies, ship);
        }
    }
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        LIST_APPEND(autopilot->obstacles, (Sighting){rock->motion.position, rock->motion.velocity,
                                                     .radius = rock->radius});
    }
    spot_missiles(autopilot, scene);
    return (BotView){.rules = scene->rules,
                     .airframe = scene->own_ship->airframe,
                     .motion = scene->own_ship->centre,
                     .landed = scene->landed,
                     .combat = scene->combat,
                     .enemies = autopilot->enemies.items,
                     .enemy_count = autopilot->enemies.count,
                     .obstacles = autopilot->obstacles.items,
                     .obstacle_count = autopilot->obstacles.count,
                     .missiles = autopilot->missiles.items,
                     .missile_count = autopilot->missiles.count,
                     .orbits = scene->orbits,
                     .gravity = scene->gravity,
                     .seat = scene->own_ship->id,
                     .team = scene->own_ship->team,
                     .round = &scene->round,
                     .objectives = scene->objectives,
                     .objective_count = scene->objective_count};
}

void autopilot_fly(Autopilot *autopilot, Client *client)
{
    if (!bot_takes_turn(&autopilot->pilot, autopilot->stride, autopilot->ticks++)) {
        return;
    }
    const Scene *scene = client_bot_scene(client);
    PilotInput input = {0};
    if (scene != NULL && scene->own_ship != NULL) {
        const BotView view = look(autopilot, scene);
        input = bot_fly(&autopilot->pilot, &view);
    }
    client_set_input(client, &input);
}
