#include "client/flight/landmarks.h"

#include "client/render/craft.h"

#define UNHELD ((Colour){0.86, 0.9, 0.95, 1})
#define SHELL_COLOUR ((Colour){0.8, 0.66, 1, 1}) /* unlike the green path within it */
#define GATE_COLOUR ((Colour){0.4, 1, 0.75, 1})

#define SATELLITE_SCALE 2.6 /* m: half of its body's length */
#define SATELLITE_SPIN 0.25 /* rad/s */
#define BEACON_SPREAD 0.006 /* more radius per m of range, so that it is seen from afar */
#define GATE_TUBE 0.5       /* m */
#define GATE_SPREAD 0.001   /* as BEACON_SPREAD */

enum {
    PANEL_TILES = 4, /* along each wing */
    GATE_SEGMENTS = 64,
    GATE_LAMP_EVERY = 8,
    MOST_LANDMARKS = 24, /* that are staged, of the many that a server may send */
};

Colour objective_colour(const Scene *scene, const Objective *objective)
{
    return objective->holder != TEAM_NONE ? pilot_colour(scene->mode, objective->holder, 0)
           : objective->kind == OBJECTIVE_SATELLITE ? UNHELD
           : objective->kind == OBJECTIVE_SHELL     ? SHELL_COLOUR
                                                    : GATE_COLOUR;
}

Colour objective_taker_colour(const Scene *scene, const Objective *objective)
{
    return objective->taker != TEAM_NONE ? pilot_colour(scene->mode, objective->taker, 0)
                                         : objective_colour(scene, objective);
}

GateTurn gate_turn(const Scene *scene, uint32_t index)
{
    const uint32_t next = scene->combat.task.objective; /* from 1 */
    return next == 0           ? GATE_WATCHED
           : index + 1 == next ? GATE_NEXT
           : index == next     ? GATE_AFTER_NEXT
                               : GATE_LATER;
}

/* Zero unless both are gates. */
static Vec3 leg_direction(const Scene *scene, uint32_t from, uint32_t to)
{
    const Objective *gates = scene->objectives;
    return from < to && to < scene->objective_count && gates[from].kind == gates[to].kind
               ? vec3_normalize_or(vec3_sub(gates[to].position, gates[from].position), VEC3_ZERO)
               : VEC3_ZERO;
}

Vec3 gate_axis(const Scene *scene, uint32_t index)
{
    /* The way in counts double, so that a ring at a hairpin is not met edge on. */
    return vec3_normalize_or(vec3_add_scaled(leg_direction(scene, index, index + 1),
                                             leg_direction(scene, index - 1, index), 2),
                             VEC3_FORWARD);
}

Hoop hoop_about(Vec3 centre, Vec3 unit_axis, double radius)
{
    const Vec3 across = vec3_normalize_or(vec3_cross(unit_axis, VEC3_UP), vec3(1, 0, 0));
    return (Hoop){centre, vec3_scale(across, radius),
                  vec3_scale(vec3_cross(across, unit_axis), radius)};
}

Vec3 hoop_point(const Hoop *hoop, double share)
{
    return vec3_add_scaled(vec3_add_scaled(hoop->centre, hoop->across, cos(2 * PI * share)),
                           hoop->up, sin(2 * PI * share));
}

static void add_gate(Stage *stage, const Scene *scene, uint32_t index)
{
    static const double BRIGHTNESS[] = {
        [GATE_NEXT] = 5, [GATE_AFTER_NEXT] = 0.7, [GATE_LATER] = 0.12, [GATE_WATCHED] = 1.5};
    const Objective *gate = &scene->objectives[index];
    const Hoop ring = hoop_about(gate->position, gate_axis(scene, index), gate->radius);
    const Vec3 light = vec3_scale(colour_light(objective_colour(scene, gate)),
                                  BRIGHTNESS[gate_turn(scene, index)]);
    const double tube =
        GATE_TUBE + GATE_SPREAD * vec3_distance(gate->position, stage->camera.position);
    for (int i = 0; i < GATE_SEGMENTS; i++) {
        const Vec3 from = hoop_point(&ring, (double)i / GATE_SEGMENTS);
        const Vec3 to = hoop_point(&ring, (i + 1.0) / GATE_SEGMENTS);
        stage_add_glow(stage, (Glow){from, to, 2 * tube, 2 * tube, light, .tail_share = 1});
        if (i % GATE_LAMP_EVERY == 0) {
            stage_add_spot(stage, from, 5 * tube, light);
        }
    }
}

/* A drum between two wings of tiles, in its holder's colour, under a beacon. */
static void add_satellite(Stage *stage, const Scene *scene, uint32_t index, double time_s)
{
    const Objective *satellite = &scene->objectives[index];
    const Vec3 livery = colour_light(objective_colour(scene, satellite));
    const Quat turn = quat_from_euler(SATELLITE_SPIN * time_s + index, 0.4, 0);
    Prop prop = {satellite->position,  turn,  SATELLITE_SCALE,
                 vec3(0.6, 0.5, 0.25), index, .shade = stage_shade_at(stage, satellite->position)};
    stage_add_solid(stage, (Model)SHAPE_DRUM, &prop);
    prop.scale = SATELLITE_SCALE / 2;
    prop.paint = vec3_scale(livery, 0.7);
    for (int i = 0; i < 4 * PANEL_TILES; i++) {
        const int along = i / 4;
        const Vec3 tile = {(i % 2 == 0 ? 1 : -1) * (3 + 2.15 * along), 0, i % 4 < 2 ? 1.05 : -1.05};
        prop.position = vec3_add_scaled(satellite->position, quat_rotate(turn, tile), prop.scale);
        stage_add_solid(stage, (Model)SHAPE_BLOCK, &prop);
    }
    const Vec3 mast =
        vec3_add_scaled(satellite->position, quat_rotate(turn, VEC3_UP), 1.6 * SATELLITE_SCALE);
    stage_add_spot(stage, mast, 1.5 + BEACON_SPREAD * vec3_distance(mast, stage->camera.position),
                   vec3_scale(livery, 6 + 3 * sin(4 * time_s)));
}

void landmarks_stage(Stage *stage, const Scene *scene, double time_s)
{
    uint32_t staged = 0;
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        const Objective *objective = &scene->objectives[i];
        if (!frustum_reaches(&stage->frustum, objective->position, objective->radius)) {
            continue;
        }
        const bool has_room = staged++ < MOST_LANDMARKS;
        if (objective->kind == OBJECTIVE_GATE && (has_room || gate_turn(scene, i) == GATE_NEXT)) {
            add_gate(stage, scene, i);
        } else if (objective->kind == OBJECTIVE_SATELLITE && has_room) {
            add_satellite(stage, scene, i, time_s);
        }
    }
}
