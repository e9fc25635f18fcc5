/* What one frame shows, as lists ready for instanced drawing. Things out of view are dropped as
 * they are added, levels of detail are chosen, and positions become floats only after the camera's
 * has been subtracted. No OpenGL here. */
#pragma once

#include "client/render/models.h"
#include "client/render/occluders.h"
#include "client/render/quality.h"
#include "client/view/camera.h"
#include "shared/physics/motion.h"

/* As model.vert reads it. */
typedef struct {
    float model[16];
    float paint[3];
    float seed;
    float damage, throttle, sun_share;
    float rim[3];
} Instance;

/* As glow.vert reads it. */
typedef struct {
    float head[3], head_radius;
    float tail[3], tail_radius;
    float light[3], tail_share;
    float billow;
} GlowInstance;

/* As ground.vert reads it. A sphere is its centre, then its radius. */
typedef struct {
    float sphere[4];
    float turn[4];
    float occluder[4]; /* of a rock */
    float paint[3], lumps;
} GroundInstance;

/* As shadow.vert reads it. */
typedef struct {
    float receiver[4];
    float caster[4];
    float to_light[3], sun_share;
    float outline[4];
    float hides_star, hides_night, darkening, lamp;
} ShadowInstance;

enum {
    DISC_LEVELS = 8, /* of detail, coarsest first */
    SHADOW_DISC_LEVEL = 3,
    RING_DISC_LEVEL = 6,
    FIRST_NEAR_LEVEL = 5, /* below it, a rock is too small for the fine grain to show */
    ATLAS_TILES_ACROSS = 4,
};

typedef struct {
    uint32_t sides, rings;
    double most_pixels; /* of radius, for a sphere that is drawn with it */
} DiscLevel;

extern const DiscLevel DISC_LEVEL_FIGURES[DISC_LEVELS];

typedef LIST_OF(Instance) InstanceList;
typedef LIST_OF(GlowInstance) GlowList;

typedef struct {
    Vec3 position; /* m */
    double radius;
    uint32_t look; /* equal numbers look alike, and neighbouring ones differ in kind */
    bool moon;
} Globe;

/* Level, round a planet. */
typedef struct {
    Orb planet;
    double inner, outer; /* m from its centre; 0 for no ring */
    uint32_t look;
} DustRing;

/* Zeroed is empty. */
typedef struct {
    Camera camera; /* its size in pixels */
    Frustum frustum;
    double detail;
    double star_radius;  /* m; 0 for a light that is not seen */
    Vec3 to_star;        /* unit, from the camera */
    Vec3 fill_direction; /* unit, toward a second and fainter light */
    Vec3 fill_light;
    Vec3 shadowed_centre; /* parts within this sphere shade one another */
    double shadowed_radius;

    LIST_OF(Globe) globes;
    Occluders occluders; /* the star; and the globes, then the boulders */
    DustRing ring;
    LIST_OF(GroundInstance) rocks[DISC_LEVELS];
    LIST_OF(ShadowInstance) shadows;
    InstanceList outlines[MODEL_COUNT]; /* the parts that make the shadows' atlas */
    uint32_t outline_count;             /* tiles of it */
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
    Vec3 rim;                /* light of its own, strongest where it turns from the eye */
} Prop;

/* A soft streak of added light. With both ends in one place it is a round spot. */
typedef struct {
    Vec3 head, tail;
    double head_radius, tail_radius; /* m */
    Vec3 light;
    double tail_share; /* of the light */
    double billow;     /* above 0 it is ragged, like fire, in a pattern that changes with this */
} Glow;

/* Empties the stage. Place the star, add the globes and boulders, and then what they shade. */
void stage_begin(Stage *stage, Camera camera, Quality quality);
void stage_free(Stage *stage);

void stage_place_star(Stage *stage, Vec3 position, double radius);
void stage_add_globe(Stage *stage, Globe globe);

/* Lets an asteroid cast and take shadows, whether or not it is in view. It does not draw it. */
void stage_add_boulder(Stage *stage, Orb boulder);

/* Neither of these culls: a ship is tested once for all its parts. */
void stage_add_solid(Stage *stage, Model model, const Prop *prop);
void stage_add_ghost(Stage *stage, PartShape shape, const Prop *prop);

/* Its identity picks its lumps and colour. The lumps keep within ROCK_LUMPS of its radius, and
 * within MOST_ROCK_LUMP. */
#define ROCK_LUMPS 0.1
#define MOST_ROCK_LUMP 0.7 /* m */
void stage_add_asteroid(Stage *stage, const Motion *motion, double spun_s, double radius,
                        uint32_t identity);

void stage_add_glow(Stage *stage, Glow glow);
void stage_add_spot(Stage *stage, Vec3 position, double radius, Vec3 light);

/* The share of the star that the globes and boulders hide from a place. */
double stage_shade_at(const Stage *stage, Vec3 position);

/* Roughly, the share of the view that globes and boulders fill. */
double stage_ground_cover(const Stage *stage);

Vec3 stage_star_direction_at(const Stage *stage, Vec3 position);

/* For the renderer's own lists. */
float instance_seed(uint32_t seed);
Instance prop_instance(const Prop *prop, Vec3 eye);
uint32_t stage_disc_level(const Stage *stage, Orb sphere);
void store_orb(float stored[4], Orb sphere, Vec3 eye);
void glow_list_add(GlowList *list, const Frustum *frustum, Glow glow);
