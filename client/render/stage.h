/* What one frame shows, as lists ready for instanced drawing. Things out of view are dropped as
 * they are added, levels of detail are chosen, and positions become floats only after the camera's
 * has been subtracted. No OpenGL here. */
#pragma once

#include "client/render/models.h"
#include "client/render/quality.h"
#include "client/view/camera.h"

/* As model.vert reads it. */
typedef struct {
    float model[16];
    float paint[3];
    float seed;
    float damage, throttle, sun_share;
} Instance;

/* As glow.vert reads it. */
typedef struct {
    float head[3], head_radius;
    float tail[3], tail_radius;
    float light[3], tail_share;
    float billow;
} GlowInstance;

typedef LIST_OF(Instance) InstanceList;
typedef LIST_OF(GlowInstance) GlowList;

typedef struct {
    Vec3 position; /* m */
    double radius;
    uint32_t look; /* equal numbers look alike, and neighbouring ones differ in kind */
    bool moon;
} Globe;

/* Zeroed is empty. */
typedef struct {
    Camera camera; /* its size in pixels */
    double detail;
    Vec3 star_position;
    double star_radius;  /* m; 0 for a light that is not seen */
    Vec3 fill_direction; /* unit, toward a second and fainter light */
    Vec3 fill_light;
    Vec3 shadowed_centre; /* parts within this sphere shade one another */
    double shadowed_radius;

    LIST_OF(Globe) globes;
    InstanceList solids[MODEL_COUNT];
    InstanceList ghosts[SHAPE_COUNT];
    GlowList glows;
} Stage;

typedef struct {
    Vec3 position;
    Quat orientation;
    double scale;
    Vec3 paint; /* albedo */
    uint32_t seed;
    double damage, throttle; /* 0 to 1 */
    double shade;            /* the share of the star that is hidden */
} Prop;

/* A soft streak of added light. With both ends in one place it is a round spot. */
typedef struct {
    Vec3 head, tail;
    double head_radius, tail_radius; /* m */
    Vec3 light;
    double tail_share; /* of the light */
    double billow;     /* above 0 it is ragged, like fire, in a pattern that changes with this */
} Glow;

/* Empties the stage. Set the star and add the globes before what they shade. */
void stage_begin(Stage *stage, Camera camera, Quality quality);
void stage_free(Stage *stage);

void stage_add_globe(Stage *stage, Globe globe);

/* Neither of these culls: a ship is tested once for all its parts. */
void stage_add_solid(Stage *stage, Model model, const Prop *prop);
void stage_add_ghost(Stage *stage, PartShape shape, const Prop *prop);

/* Its identity picks its shape and colour. */
void stage_add_asteroid(Stage *stage, Vec3 position, Quat orientation, double radius,
                        uint32_t identity);

void stage_add_glow(Stage *stage, Glow glow);
void stage_add_spot(Stage *stage, Vec3 position, double radius, Vec3 light);

/* The share of the star that the globes hide from a place. */
double stage_shade_at(const Stage *stage, Vec3 position);

Vec3 stage_star_direction(const Stage *stage);

/* For the renderer's own lists. */
Instance prop_instance(const Prop *prop, Vec3 eye);
void glow_list_add(GlowList *list, const Camera *camera, Glow glow);
