#include "client/flight/scenery.h"

#include "client/flight/running_lights.h"
#include "client/flight/trails.h"
#include "client/render/biomes.h"
#include "client/render/shadows.h"
#include "shared/game/belts.h"
#include "shared/game/match.h"
#include "shared/game/system.h"
#include "shared/math/random.h"
#include "shared/math/trig.h"

#define MOON_MASS_SHARE 0.4 /* of its planet's, at the most */
#define MOON_RANGE 15000.0  /* m */
#define PLANETSHINE 2.2
#define STARLIGHT ((Vec3){0.1, 0.12, 0.2})

#define TRACER_S 0.04
#define TRACER_RADIUS 0.22   /* m */
#define TRACER_SPREAD 0.0014 /* more radius per m of range, so that far fire can be seen */

#define PELLET_S 0.004 /* as TRACER_S, for point defence */

#define MISSILE_HALF_LENGTH 1.5 /* m */
#define MISSILE_FLAME 9.0       /* m, at full thrust */
#define MISSILE_SPREAD 0.005    /* as TRACER_SPREAD, for its beacon */

#define DUST_CELL 170.0 /* m: the motes repeat at this interval */
#define DUST_EXPOSURE_S 0.05
#define DUST_MOTES 420

#define CAMERA_CLEARANCE 3.0                     /* m above a planet or a boulder */
#define LARGE_ROCK (0.75 * LEAST_BOULDER_RADIUS) /* m of radius, between stones and boulders */

#define RING_MARGIN 25.0       /* m of dust on each side of the stones */
#define FLAT_BELT 0.05         /* rad; a belt that leans more is a cloud, and no ring */
#define PUFF_RADIUS 75.0       /* m, of the dust round every other stone of a cloud or a stream */
#define PUFF_CLEAR_RANGE 900.0 /* m; nearer ones are not drawn, so that they hide no fight */
#define PUFF_FULL_RANGE 1900.0 /* m */
#define PUFF_LIGHT ((Vec3){0.008, 0.0068, 0.0055})
#define STREAM_PUFF_SHARE 0.2 /* of that light, since a stream's stones are close together */

#define FENCE_SPACING 50.0 /* m */
#define FENCE_REACH 7      /* spacings */

CraftLook scene_craft_look(const Scene *scene, const SceneCraft *craft)
{
    return (CraftLook){craft->airframe, craft->grid.position, craft->grid.orientation,
                       craft->is_ship ? craft->throttles : NULL,
                       pilot_colour(scene->mode, craft->team, craft->owner)};
}

static void add_planets(Stage *stage, const Scene *scene)
{
    stage_place_star(stage, scene->planets[SYSTEM_STAR].position,
                     scene->planets[SYSTEM_STAR].radius);
    const uint32_t first_look = (uint32_t)(random_scramble(scene->seed) >> 40);
    for (uint32_t i = SYSTEM_STAR + 1; i < scene->planet_count; i++) {
        const Planet *planet = &scene->planets[i];
        const Planet *before = planet - 1;
        const bool moon = planet->mass < before->mass * MOON_MASS_SHARE &&
                          vec3_distance(planet->position, before->position) < MOON_RANGE;
        stage_add_globe(stage, (Globe){planet->position, planet->radius, first_look + i, moon});
    }
}

static void add_puff(Stage *stage, Vec3 position, double strength)
{
    const double range = vec3_distance(position, stage->camera.position);
    const double share =
        scalar_min((range - PUFF_CLEAR_RANGE) / (PUFF_FULL_RANGE - PUFF_CLEAR_RANGE), 1);
    if (share > 0) {
        stage_add_spot(stage, position, PUFF_RADIUS, vec3_scale(PUFF_LIGHT, strength * share));
    }
}

/* A flat belt of stones gets a ring of dust. Those of a cloud or a stream carry their own, and
 * have the slots after the boulders'. */
static void add_belt_dust(Stage *stage, const Scene *scene)
{
    if (scene->orbits == NULL || !scene->rules->arena.belts) {
        return;
    }
    const BeltLayout layout = belts_lay_out(scene->orbits);
    uint32_t dusty_slots = layout.stream_count;
    for (const Belt *belt = layout.belts; belt < layout.belts + layout.belt_count; belt++) {
        if (!belt->boulders && belt->tilt < FLAT_BELT && belt->planet < scene->planet_count) {
            const Planet *planet = &scene->planets[belt->planet];
            stage->ring = (DustRing){{planet->position, planet->radius},
                                     belt->inner - RING_MARGIN,
                                     belt->outer + RING_MARGIN,
                                     (uint32_t)random_scramble(scene->seed + belt->planet)};
            return;
        }
        dusty_slots += belt->count;
    }
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *asteroid = &scene->asteroids[i];
        if (asteroid->id < dusty_slots && asteroid->id % 2 == 0 && asteroid->radius < LARGE_ROCK) {
            add_puff(stage, asteroid->motion.position,
                     layout.stream_count > 0 ? STREAM_PUFF_SHARE : 1);
        }
    }
}

static void add_asteroids(Stage *stage, const Scene *scene)
{
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        if (rock->radius > LARGE_ROCK) {
            stage_add_boulder(stage, (Orb){rock->motion.position, rock->radius});
        }
    }
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        stage_add_asteroid(stage, &rock->motion, rock->spun_s, rock->radius, rock->id);
    }
    add_belt_dust(stage, scene);
}

void scenery_light_by_planets(Stage *stage)
{
    if (stage->globes.count == 0) {
        stage->fill_direction = vec3_negate(stage->to_star);
        stage->fill_light = STARLIGHT;
        return;
    }
    const Globe *nearest = &stage->globes.items[stage->globes.count - 1];
    const Vec3 offset = vec3_sub(nearest->position, stage->camera.position);
    const double size = scalar_min(nearest->radius / vec3_length(offset), 1);
    stage->fill_direction = vec3_normalize_or(offset, VEC3_UP);
    const double day_side = 0.5 - 0.5 * vec3_dot(stage->fill_direction, stage->to_star);
    stage->fill_light =
        vec3_add_scaled(STARLIGHT, globe_albedo(nearest), PLANETSHINE * size * size * day_side);
}

/* Point defence throws white beads, which nobody takes for fire that is meant for them. */
static void add_pellet(Stage *stage, const SceneShot *shot, Vec3 viewer_velocity)
{
    const double range = vec3_distance(shot->position, stage->camera.position);
    const double radius = TRACER_RADIUS + range * TRACER_SPREAD * 1.5;
    const Vec3 tail = vec3_add_scaled(shot->position, vec3_sub(viewer_velocity, shot->velocity),
                                      scalar_min(shot->age_s, PELLET_S));
    stage_add_glow(
        stage, (Glow){shot->position, tail, radius, radius, vec3(9, 11, 10), .tail_share = 0.6});
}

/* Its motor pushes in any direction, so the flame need not lie along the body. */
static void add_missile(Stage *stage, const Scene *scene, const SceneMissile *missile, Colour pilot,
                        double time_s)
{
    const Vec3 heading = vec3_normalize_or(missile->velocity, VEC3_FORWARD);
    const Vec3 motor = vec3_add_scaled(missile->position, heading, -MISSILE_HALF_LENGTH);
    if (frustum_reaches(&stage->frustum, missile->position, MISSILE_HALF_LENGTH)) {
        const Prop body = {missile->position, quat_look_at(heading, VEC3_UP), MISSILE_HALF_LENGTH,
                           colour_light(pilot), .shade = stage_shade_at(stage, missile->position)};
        stage_add_solid(stage, MODEL_MISSILE, &body);
    }
    const double spread = MISSILE_SPREAD * vec3_distance(motor, stage->camera.position);
    const double throttle = missile_throttle(missile, &scene->rules->missile);
    stage_add_spot(stage, motor, 0.5 + spread, vec3_scale(vec3(8, 3.5, 1), 0.4 + throttle));
    if (throttle > 0) {
        const double flicker = 1 + 0.15 * trig_bhaskara_sin(time_s * 71 + missile->serial % 64);
        const Vec3 tip = vec3_add_scaled(motor, vec3_normalize_or(missile->acceleration, heading),
                                         -MISSILE_FLAME * throttle * flicker);
        stage_add_glow(stage, (Glow){motor, tip, 0.9 + spread / 2, 0.4 + spread / 4,
                                     vec3_scale(vec3(9, 4, 1), sqrt(throttle)), .tail_share = 0.2});
    }
}

static void add_tracer(Stage *stage, const SceneShot *shot, Colour pilot, Vec3 viewer_velocity)
{
    const bool heavy = shot->gun_type == PART_CANNON;
    const double range = vec3_distance(shot->position, stage->camera.position);
    const double radius = (heavy ? 2.2 : 1) * (TRACER_RADIUS + range * TRACER_SPREAD);
    const Vec3 tail = vec3_add_scaled(shot->position, vec3_sub(viewer_velocity, shot->velocity),
                                      scalar_min(shot->age_s, TRACER_S));
    const Vec3 tint = heavy ? vec3(1, 0.25, 0.06) : colour_light(pilot);
    const Vec3 light = vec3_add_scaled(vec3(1.5, 1.5, 1.5), tint, 16);
    stage_add_glow(stage,
                   (Glow){shot->position, tail, radius, radius * 0.5, light, .tail_share = 0.1});
}

static Colour owner_colour(const Scene *scene, const Team *teams, SeatId owner)
{
    return pilot_colour(scene->mode, owner < MATCH_MAX_SEATS ? teams[owner] : TEAM_NONE, owner);
}

static void add_fire(Stage *stage, const Scene *scene, Vec3 viewer_velocity, double time_s)
{
    Team teams[MATCH_MAX_SEATS] = {TEAM_NONE};
    for (uint32_t i = 0; i < scene->craft_count && scene->crafts[i].is_ship; i++) {
        teams[scene->crafts[i].owner] = scene->crafts[i].team;
    }
    for (uint32_t i = 0; i < scene->shot_count; i++) {
        const SceneShot *shot = &scene->shots[i];
        if (part_weapon(&scene->rules->catalogue.parts[shot->gun_type]) == WEAPON_POINT_DEFENCE) {
            add_pellet(stage, shot, viewer_velocity);
        } else {
            add_tracer(stage, shot, owner_colour(scene, teams, shot->owner), viewer_velocity);
        }
    }
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        add_missile(stage, scene, missile, owner_colour(scene, teams, missile->owner), time_s);
    }
}

/* The arena's boundary shows from close by, as the points of a lattice moved onto it. */
static void add_fence(Stage *stage, double radius)
{
    const Vec3 eye = stage->camera.position;
    const double reach = FENCE_REACH * FENCE_SPACING;
    if (radius == 0 || radius - vec3_length(eye) > reach) {
        return;
    }
    const Vec3 middle =
        vec3(scalar_round(eye.x / FENCE_SPACING), scalar_round(eye.y / FENCE_SPACING),
             scalar_round(eye.z / FENCE_SPACING));
    for (int x = -FENCE_REACH; x <= FENCE_REACH; x++) {
        for (int y = -FENCE_REACH; y <= FENCE_REACH; y++) {
            for (int z = -FENCE_REACH; z <= FENCE_REACH; z++) {
                const Vec3 node = vec3_scale(vec3_add(middle, vec3(x, y, z)), FENCE_SPACING);
                const Vec3 post = vec3_scale(vec3_normalize_or(node, VEC3_UP), radius);
                const double nearness = 1 - vec3_distance(post, eye) / reach;
                if (nearness > 0 && vec3_distance(node, post) < FENCE_SPACING / 2) {
                    stage_add_spot(stage, post, 2, vec3_scale(vec3(6, 0.9, 0.5), nearness));
                }
            }
        }
    }
}

/* The equivalent of x that is nearest to 0. */
static double wrapped(double x)
{
    return x - DUST_CELL * scalar_round(x / DUST_CELL);
}

/* Motes at rest in the arena, which show how the viewer moves. */
static void add_dust(Stage *stage, Vec3 viewer_velocity)
{
    const Vec3 eye = stage->camera.position;
    const Vec3 streak = vec3_limit(vec3_scale(viewer_velocity, DUST_EXPOSURE_S), DUST_CELL / 8);
    const double brightness = scalar_min(0.25 + vec3_length(viewer_velocity) / 60, 1.3);
    Random random = {0};
    for (int i = 0; i < DUST_MOTES; i++) {
        Vec3 offset;
        offset.x = wrapped(random_between(&random, 0, DUST_CELL) - eye.x);
        offset.y = wrapped(random_between(&random, 0, DUST_CELL) - eye.y);
        offset.z = wrapped(random_between(&random, 0, DUST_CELL) - eye.z);
        const double nearness = 1 - vec3_length(offset) / (DUST_CELL / 2);
        if (nearness > 0) {
            const Vec3 mote = vec3_add(eye, offset);
            const Vec3 light = vec3_scale(vec3(0.7, 0.85, 1.1), nearness * brightness);
            stage_add_glow(
                stage, (Glow){mote, vec3_add(mote, streak), 0.07, 0.07, light, .tail_share = 0.2});
        }
    }
}

static Vec3 lifted_above(Vec3 position, Vec3 centre, double radius)
{
    const Vec3 offset = vec3_sub(position, centre);
    const double lift = radius + CAMERA_CLEARANCE - vec3_length(offset);
    return vec3_add_scaled(position, vec3_normalize_or(offset, VEC3_UP), scalar_max(lift, 0));
}

Vec3 scene_above_ground(const Scene *scene, Vec3 position)
{
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        if (rock->radius > LARGE_ROCK) {
            position = lifted_above(position, rock->motion.position, rock->radius);
        }
    }
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        position = lifted_above(position, scene->planets[i].position, scene->planets[i].radius);
    }
    return position;
}

void scenery_stage(Stage *stage, const Scene *scene, Vec3 viewer_velocity, double time_s)
{
    add_planets(stage, scene);
    scenery_light_by_planets(stage);
    add_asteroids(stage, scene);
    if (scene->own_ship != NULL) {
        const CraftLook own = scene_craft_look(scene, scene->own_ship);
        stage_shadow_craft(stage, &own);
    }
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        const CraftLook look = scene_craft_look(scene, &scene->crafts[i]);
        stage_add_craft(stage, &look, time_s);
        if (scene->crafts[i].is_ship) {
            stage_cast_craft_shadows(stage, &look);
        }
        if (scene->crafts[i].is_ship && &scene->crafts[i] != scene->own_ship) {
            running_lights_stage(stage, &look);
        }
    }
    add_fire(stage, scene, viewer_velocity, time_s);
    add_fence(stage, scene->rules->physics.boundary_radius);
    add_dust(stage, viewer_velocity);
}
