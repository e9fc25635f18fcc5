#include "client/flight/debris.h"

#include "client/flight/targeting.h"
#include "client/render/craft.h"

#define DEBRIS_RANGE 1000.0 /* m */
#define DEBRIS_LIFE_S 3.5
#define SHRINKING_S 0.7 /* at its end, so that it does not blink out */
#define DEBRIS_SCALE 0.8
#define CHARRING 0.7
#define LEAST_FLING 9.0 /* m/s */
#define MOST_FLING 17.0
#define TUMBLE 7.0 /* rad/s */

#define EMBER_INTERVAL_S 0.07
#define DEBRIS_BURNS_S 2.0
#define FRAGMENT_BURNS_S 3.5
#define EMBER_LAG 0.12    /* the share of a fragment's speed by which its embers fall behind */
#define EMBER_SCATTER 3.0 /* m/s */

#define FRAGMENT_FLASH_S 0.45
#define FRAGMENT_FLASH ((Vec3){5, 3.4, 1.6})

void debris_show(Debris *debris, const ClientEvent *event, Vec3 eye)
{
    if (event->type != CLIENT_EVENT_PART_LOST || !event->has_part ||
        vec3_distance(event->position, eye) > DEBRIS_RANGE) {
        return;
    }
    Random *random = &debris->random;
    const Vec3 outward = quat_rotate(event->orientation, cell_centre(event->part.at));
    const Vec3 way = vec3_add(vec3_normalize_or(outward, VEC3_ZERO), random_in_ball(random, 0.8));
    DebrisPiece *piece = &debris->pieces[debris->next++ % MOST_DEBRIS];
    *piece = (DebrisPiece){.part = event->part,
                           .owner = event->owner,
                           .position = event->position,
                           .velocity = event->velocity,
                           .orientation = quat_mul(event->orientation,
                                                   part_prop(event->part, (Colour){0}).orientation),
                           .left_s = DEBRIS_LIFE_S};
    piece->fling = vec3_scale(vec3_normalize_or(way, VEC3_UP),
                              random_between(random, LEAST_FLING, MOST_FLING));
    piece->spin = vec3_scale(random_direction(random), TUMBLE);
}

static void shed_embers(Debris *debris, Particles *particles, const Scene *scene)
{
    for (const DebrisPiece *piece = debris->pieces; piece < debris->pieces + MOST_DEBRIS; piece++) {
        if (piece->left_s > DEBRIS_LIFE_S - DEBRIS_BURNS_S) {
            particles_shed_ember(particles, piece->position, piece->velocity);
        }
    }
    uint32_t burning = 0;
    for (uint32_t i = 0; i < scene->craft_count && burning < MOST_BURNING; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        if (!craft->is_ship && craft->age_s < FRAGMENT_BURNS_S &&
            vec3_distance(craft->centre.position, particles->eye) < DEBRIS_RANGE) {
            const Vec3 velocity = vec3_add_scaled(random_in_ball(&debris->random, EMBER_SCATTER),
                                                  craft->centre.velocity, 1 - EMBER_LAG);
            particles_shed_ember(particles,
                                 motion_at_offset(craft->grid, craft->airframe->aim_point).position,
                                 velocity);
            burning++;
        }
    }
}

void debris_advance(Debris *debris, Particles *particles, const Scene *scene, double frame_s)
{
    for (DebrisPiece *piece = debris->pieces; piece < debris->pieces + MOST_DEBRIS; piece++) {
        if (piece->left_s > 0) {
            piece->left_s = scalar_max(piece->left_s - frame_s, 0);
            piece->velocity = vec3_add_scaled(piece->velocity,
                                              gravity_at(scene->gravity, piece->position), frame_s);
            piece->position =
                vec3_add_scaled(piece->position, vec3_add(piece->velocity, piece->fling), frame_s);
            piece->orientation = quat_normalize(
                quat_mul(quat_from_angular_velocity(piece->spin, frame_s), piece->orientation));
        }
    }
    debris->ember_due_s -= frame_s;
    if (debris->ember_due_s < 0) {
        debris->ember_due_s = scalar_max(debris->ember_due_s + EMBER_INTERVAL_S, 0);
        shed_embers(debris, particles, scene);
    }
}

static void stage_piece(const DebrisPiece *piece, Stage *stage, const Scene *scene)
{
    const SceneCraft *ship = scene_ship(scene, piece->owner);
    Prop prop =
        part_prop(piece->part,
                  pilot_colour(scene->mode, ship != NULL ? ship->team : TEAM_NONE, piece->owner));
    prop.position = piece->position;
    prop.orientation = piece->orientation;
    prop.scale *= DEBRIS_SCALE * scalar_min(piece->left_s / SHRINKING_S, 1);
    prop.damage = CHARRING;
    prop.shade = stage_shade_at(stage, piece->position);
    stage_add_solid(stage, (Model)scene->rules->catalogue.parts[piece->part.type].shape, &prop);
}

void debris_stage(const Debris *debris, Stage *stage, const Scene *scene, double flashes)
{
    for (const DebrisPiece *piece = debris->pieces; piece < debris->pieces + MOST_DEBRIS; piece++) {
        if (piece->left_s > 0 && frustum_reaches(&stage->frustum, piece->position, CELL_SIZE)) {
            stage_piece(piece, stage, scene);
        }
    }
    uint32_t flashing = 0;
    for (uint32_t i = 0; flashes > 0 && i < scene->craft_count && flashing < MOST_BURNING; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        const double left = 1 - craft->age_s / FRAGMENT_FLASH_S;
        if (!craft->is_ship && left > 0) {
            const Vec3 at = craft->centre.position;
            stage_add_spot(stage, at, 1.5 * CELL_SIZE * effect_magnification(&stage->camera, at),
                           vec3_scale(FRAGMENT_FLASH, left * flashes));
            flashing++;
        }
    }
}
