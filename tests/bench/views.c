/* Times the views that cost most to draw, in a real arena, without the HUD or a server. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "client/flight/framing.h"
#include "client/flight/scenery.h"
#include "client/view/chase_camera.h"
#include "shared/game/belts.h"
#include "shared/game/match.h"
#include "shared/game/system.h"
#include "shared/platform/cli/command.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/test_window.h"

#define TARGET_FPS 30.0
#define SUN_ELEVATION 0.7 /* rad, for the views by day */

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    SETTLING_TICKS = 40 * TICKS_PER_SECOND /* for a binary's stream to fill */
};

typedef struct {
    const char *name;
    Vec3 position; /* of the ship */
    Vec3 forward, up;
} Viewpoint;

typedef struct {
    World *world;
    Planet planets[SYSTEM_MAX_PLANETS];
    LIST_OF(SceneAsteroid) asteroids;
    Airframe airframe;
    SceneCraft ship;
    Scene scene;
} Setting;

static void set_up(Setting *setting, uint64_t seed, uint32_t asteroid_count)
{
    static const ModeBriefing NO_TEAMS;
    static const PilotInput IDLE;
    World *world = match_create(&(MatchDef){rules_standard(), seed, 0, 1, asteroid_count});
    for (int tick = 0; tick < SETTLING_TICKS; tick++) {
        world_step(world, &(TickInputs){.pilots = &IDLE});
    }
    const Orbits *orbits = &world->physics.orbits;
    for (uint32_t i = 0; i < orbits->count; i++) {
        setting->planets[i] = planet_in_frame(orbits->planets[i], orbits_arena_frame(orbits));
    }
    const Bodies *bodies = &world->physics.bodies;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        if (bodies->alive[body]) {
            LIST_APPEND(setting->asteroids,
                        (SceneAsteroid){body - bodies->first[BODY_ASTEROID], 0,
                                        body_motion(bodies, body), bodies->radius[body], 0});
        }
    }
    Design design;
    stock_design(STOCK_CONDOR, &design); /* what a new player flies */
    setting->world = world;
    setting->airframe = airframe_of(&design);
    setting->ship = (SceneCraft){.is_ship = true, .airframe = &setting->airframe};
    setting->scene = (Scene){.seed = seed,
                             .rules = &world->def.rules,
                             .mode = &NO_TEAMS,
                             .planets = setting->planets,
                             .planet_count = orbits->count,
                             .orbits = orbits,
                             .asteroids = setting->asteroids.items,
                             .asteroid_count = setting->asteroids.count,
                             .crafts = &setting->ship,
                             .craft_count = 1,
                             .own_ship = &setting->ship};
}

/* Over a sphere, where the star is so high, with the star to the right and the nose so far down. */
static Viewpoint over(const char *name, Vec3 centre, double distance, Vec3 to_star,
                      double elevation, double dive)
{
    const Vec3 side = vec3_normalize_or(vec3_cross(VEC3_UP, to_star), VEC3_RIGHT);
    const Vec3 up = vec3_add_scaled(vec3_scale(to_star, sin(elevation)), side, cos(elevation));
    const Vec3 level = vec3_normalize_or(vec3_cross(up, to_star), VEC3_UP);
    return (Viewpoint){name, vec3_add_scaled(centre, up, distance),
                       vec3_add_scaled(vec3_scale(level, cos(dive)), up, -sin(dive)),
                       vec3_add_scaled(vec3_scale(up, cos(dive)), level, sin(dive))};
}

static Viewpoint facing(const char *name, Vec3 target, Vec3 offset)
{
    return (Viewpoint){name, vec3_add(target, offset),
                       vec3_normalize_or(vec3_negate(offset), VEC3_FORWARD), VEC3_UP};
}

/* The largest that is on the day side of the planet. */
static SceneAsteroid sunlit_boulder(const Scene *scene, Vec3 planet, Vec3 to_star)
{
    SceneAsteroid best = {0};
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        if (rock->radius > best.radius &&
            vec3_dot(vec3_sub(rock->motion.position, planet), to_star) > 0) {
            best = *rock;
        }
    }
    return best;
}

static Camera place_ship(Setting *setting, const Viewpoint *viewpoint)
{
    const Quat heading = quat_look_at(viewpoint->forward, viewpoint->up);
    setting->ship.centre = (Motion){.position = viewpoint->position, .orientation = heading};
    setting->ship.grid =
        motion_at_offset(setting->ship.centre, vec3_negate(setting->airframe.mass.centre));
    const Camera lens =
        camera_create(VEC3_ZERO, heading, STANDARD_FIELD_OF_VIEW, vec2(WIDTH, HEIGHT));
    const ChaseCamera chase = chase_camera_create(
        &(ChaseSubject){.position = viewpoint->position,
                        .heading = heading,
                        .boom = framing_boom(&setting->airframe, QUAT_IDENTITY, &lens)});
    return chase_camera_view(&chase, vec2(WIDTH, HEIGHT));
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void save_picture(const char *folder, const char *name)
{
    static uint8_t rows[HEIGHT][WIDTH * 3];
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.ppm", folder, name);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, rows);
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int row = HEIGHT - 1; row >= 0; row--) {
        fwrite(rows[row], sizeof rows[row], 1, file);
    }
    fclose(file);
}

typedef struct {
    uint32_t seed, asteroids, frames;
    int quality;
    const char *only, *pictures;
} Choices;

static void draw(Renderer *renderer, Stage *stage, const Scene *scene, Camera camera)
{
    renderer->gpu.draw_calls = 0;
    stage_begin(stage, camera, renderer->gpu.quality);
    scenery_stage(stage, scene, VEC3_ZERO, 0);
    renderer_draw(renderer, stage);
}

/* The first two frames paint maps and compile, so they are left out. Returns frames a second. */
static double time_view(Renderer *renderer, Setting *setting, const Viewpoint *viewpoint,
                        const Choices *choices)
{
    Stage stage = {0};
    const Camera camera = place_ship(setting, viewpoint);
    draw(renderer, &stage, &setting->scene, camera);
    if (choices->pictures != NULL) {
        save_picture(choices->pictures, viewpoint->name);
    }
    test_window_show();
    draw(renderer, &stage, &setting->scene, camera);
    test_window_show();
    const double cpu_s = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    const double wall_s = seconds_on(CLOCK_MONOTONIC);
    for (uint32_t frame = 0; frame < choices->frames; frame++) {
        draw(renderer, &stage, &setting->scene, camera);
        test_window_show();
    }
    const double fps = choices->frames / (seconds_on(CLOCK_MONOTONIC) - wall_s);
    printf("| %s | %.1f | %.0f | %u |\n", viewpoint->name,
           1e3 * (seconds_on(CLOCK_PROCESS_CPUTIME_ID) - cpu_s) / choices->frames, fps,
           renderer->gpu.draw_calls);
    stage_free(&stage);
    return fps;
}

static double time_views(Renderer *renderer, Setting *setting, const Choices *choices)
{
    const Orbits *orbits = setting->scene.orbits;
    const Planet *planet = &setting->planets[orbits->anchor_first];
    const Vec3 centre = planet->position;
    const Vec3 sun =
        vec3_normalize_or(vec3_sub(setting->planets[SYSTEM_STAR].position, centre), VEC3_UP);
    const Vec3 side = vec3_cross(VEC3_UP, sun);
    const SceneAsteroid rock = sunlit_boulder(&setting->scene, centre, sun);
    const BeltLayout layout = belts_lay_out(orbits);
    const Belt *last = &layout.belts[layout.belt_count - 1];
    const Viewpoint viewpoints[] = {
        over("landed", centre, planet->radius + 4, sun, SUN_ELEVATION, 0),
        over("descending", centre, planet->radius + 14, sun, SUN_ELEVATION, 0.7),
        over("night", centre, planet->radius + 8, sun, -SUN_ELEVATION, 0.4),
        over("diving", centre, planet->radius + 90, sun, SUN_ELEVATION, 1.5),
        over("orbiting", centre, planet->radius + 200, sun, 0.4, 1.0),
        over("boulder", rock.motion.position, rock.radius + 4, sun, SUN_ELEVATION, 0.9),
        facing("cover", rock.motion.position,
               vec3_scale(vec3_add(vec3_add(sun, side), vec3(0, 0.5, 0)), 1.8 * rock.radius)),
        facing("ring", setting->planets[last->planet].position,
               vec3_add_scaled(vec3(0, 60, 0), side, last->outer)),
        facing("afar", VEC3_ZERO,
               vec3_add_scaled(vec3_add_scaled(vec3(0, 1100, 0), side, 2200), sun, 900)),
    };
    printf("| View | CPU a frame, ms | Frames a second | Draw calls |\n|---|---|---|---|\n");
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(viewpoints); i++) {
        if (choices->only == NULL || strcmp(choices->only, viewpoints[i].name) == 0) {
            least = scalar_min(least, time_view(renderer, setting, &viewpoints[i], choices));
        }
    }
    if (least == HUGE_VAL) {
        fprintf(stderr, "There is no view called '%s'.\n", choices->only);
        return 0;
    }
    return least;
}

int main(int argc, char **argv)
{
    const char *const qualities[] = {QUALITIES[QUALITY_LOW].name, QUALITIES[QUALITY_MEDIUM].name,
                                     QUALITIES[QUALITY_HIGH].name, NULL};
    Choices choices = {.seed = 4, .asteroids = MATCH_DEFAULT_ASTEROIDS, .frames = 100};
    const Option options[] = {
        {"quality", "LEVEL", "low, medium or high", .choice = &choices.quality,
         .choices = qualities},
        {"seed", "N", "of the arena", .count = &choices.seed},
        {"asteroids", "N", "in the arena", .count = &choices.asteroids,
         .min = MATCH_DEFAULT_ASTEROIDS, .max = MATCH_MAX_ASTEROIDS},
        {"frames", "N", "to time in each view", .count = &choices.frames, .min = 1, .max = 100000},
        {"only", "VIEW", "the one view to time", .text = &choices.only},
        {"pictures", "FOLDER", "where to save each view", .text = &choices.pictures},
    };
    const Command command = {.name = "bench_views",
                             .summary = "Times the views that cost most to draw.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    static Setting setting;
    static Renderer renderer;
    set_up(&setting, choices.seed, choices.asteroids);
    test_window_open(&renderer, (Quality)choices.quality, WIDTH, HEIGHT);
    printf("%s\n\n", (const char *)glGetString(GL_RENDERER));
    const double least_fps = time_views(&renderer, &setting, &choices);
    test_window_close(&renderer);
    airframe_free(&setting.airframe);
    free(setting.asteroids.items);
    world_destroy(setting.world);
    return least_fps >= TARGET_FPS ? EXIT_SUCCESS : EXIT_FAILURE;
}
