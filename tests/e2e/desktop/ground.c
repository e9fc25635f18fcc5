/* Reads back what is drawn of planets, rocks and shadows, and compares it with plain geometry.
 * Prints each disagreement, and fails if there is one. */
#include <stdio.h>

#include "client/render/shadows.h"
#include "shared/math/random.h"
#include "tests/support/designs.h"
#include "tests/support/test_window.h"

#define FIELD_OF_VIEW (15 * DEGREE) /* so that pixels are as fine as in a window 720 high */
#define NEAR 1.0                    /* m: the renderer's planes */
#define FAR 30000.0
#define PLANET_RADIUS 400.0

enum {
    SIDE = 160
};

static Renderer renderer;
static Stage stage;
static int failures;

static void begin(Vec3 eye, Vec3 target, double field_of_view, Vec3 to_star)
{
    const Quat view = quat_look_at(vec3_sub(target, eye), vec3(0.3, 0.2, 1));
    stage_begin(&stage, camera_create(eye, view, field_of_view, vec2(SIDE, SIDE)), QUALITY_LOW);
    stage_place_star(&stage, vec3_scale(to_star, 1e9), 0);
}

typedef struct {
    double surface; /* m that any drawn point is from the sphere */
    double outline; /* m that any ray passes within it and draws nothing */
    int drawn;      /* pixels */
} Mismatch;

/* Of the sphere about the origin. */
static Mismatch measure(double radius)
{
    static float depths[SIDE][SIDE];
    renderer_draw(&renderer, &stage);
    glReadPixels(0, 0, SIDE, SIDE, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    const Camera *camera = &stage.camera;
    Mismatch found = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const Vec3 ray = camera_ray(camera, vec2(x + 0.5, SIDE - y - 0.5));
            if (depths[y][x] < 1) {
                const double ahead = NEAR * FAR / (FAR - depths[y][x] * (FAR - NEAR));
                const double range = ahead / -quat_unrotate(camera->orientation, ray).z;
                const double off = vec3_length(vec3_add_scaled(camera->position, ray, range));
                found.surface = scalar_max(found.surface, fabs(off - radius));
                found.drawn++;
            } else if (vec3_dot(ray, camera->position) < 0) {
                found.outline = scalar_max(
                    found.outline, radius - vec3_length(vec3_reject(camera->position, ray)));
            }
        }
    }
    return found;
}

/* Looks at the horizon from each height. From afar, an error that a pixel or two hides is allowed.
 */
static void check_sphere(double radius, bool planet, double tolerance)
{
    static const double HEIGHTS[] = {2, 8, 30, 120, 500, 2000};
    Random random = {(uint64_t)radius};
    for (uint32_t i = 0; i < COUNT_OF(HEIGHTS); i++) {
        const double distance = radius + HEIGHTS[i];
        if (radius < distance / 200) {
            continue; /* a speck */
        }
        const Vec3 up = random_direction(&random);
        const double cosine = radius / distance;
        const Vec3 horizon =
            vec3_add_scaled(vec3_scale(up, radius * cosine), vec3_perpendicular(up),
                            radius * sqrt(1 - cosine * cosine));
        begin(vec3_scale(up, distance), horizon, FIELD_OF_VIEW, up);
        if (planet) {
            stage_add_globe(&stage, (Globe){VEC3_ZERO, .radius = radius});
        } else {
            stage_add_asteroid(&stage,
                               &(Motion){VEC3_ZERO, .orientation = random_orientation(&random)}, 0,
                               radius, i);
        }
        const Mismatch found = measure(radius);
        const double pixel =
            sqrt(distance * distance - radius * radius) / stage.camera.focal_length;
        if (found.drawn == 0 || found.surface > scalar_max(tolerance, 2 * pixel) ||
            found.outline > scalar_max(tolerance, pixel)) {
            printf("radius %g from %g m: %d pixels, surface %.2f m off, outline %.2f m\n", radius,
                   HEIGHTS[i], found.drawn, found.surface, found.outline);
            failures++;
        }
    }
}

typedef uint8_t Picture[SIDE][SIDE];

static void take(Picture picture)
{
    renderer_draw(&renderer, &stage);
    glReadPixels(0, 0, SIDE, SIDE, GL_RED, GL_UNSIGNED_BYTE, picture);
}

/* The brightness at a place, as a share of what it was, must be in a range. */
static void check_change(const char *what, Picture before, Picture after, Vec3 place, double least,
                         double most)
{
    Vec2 at = {0};
    camera_project(&stage.camera, place, &at);
    const int x = (int)scalar_clamp(at.x, 0, SIDE - 1);
    const int y = (int)scalar_clamp(SIDE - at.y, 0, SIDE - 1);
    const double share = after[y][x] / (before[y][x] + 0.01);
    if (share < least || share > most) {
        printf("%s: %d became %d\n", what, before[y][x], after[y][x]);
        failures++;
    }
}

/* Where a ray from a point, away from the light, meets the planet. */
static Vec3 fallen(Vec3 point, Vec3 to_light)
{
    const Vec3 across = vec3_reject(point, to_light);
    return vec3_add_scaled(across, to_light,
                           sqrt(PLANET_RADIUS * PLANET_RADIUS - vec3_length_squared(across)));
}

static void begin_over_planet(double height, Vec3 to_star)
{
    begin(vec3(0, PLANET_RADIUS + height, 0), VEC3_ZERO, 60 * DEGREE, to_star);
    stage_add_globe(&stage, (Globe){VEC3_ZERO, .radius = PLANET_RADIUS});
}

static void check_boulders_shadow(Vec3 to_star)
{
    static Picture before, after;
    const Vec3 boulder = vec3_add_scaled(vec3(20, PLANET_RADIUS, -30), to_star, 600);
    const Vec3 aside = vec3_perpendicular(to_star);
    begin_over_planet(300, to_star);
    take(before);
    stage_add_boulder(&stage, (Orb){boulder, 40});
    take(after);
    check_change("within a boulder's shadow", before, after,
                 fallen(vec3_add_scaled(boulder, aside, 30), to_star), 0.2, 0.6);
    check_change("beside it", before, after, fallen(vec3_add_scaled(boulder, aside, 52), to_star),
                 0.98, 1.02);
}

static void check_rock_in_planets_shadow(void)
{
    static Picture before, after;
    const Vec3 rock = {PLANET_RADIUS, -700, 0};
    begin(vec3(PLANET_RADIUS, -550, 0), rock, 60 * DEGREE, VEC3_UP);
    stage_add_asteroid(&stage, &(Motion){rock, .orientation = QUAT_IDENTITY}, 0, 70, 0);
    take(before);
    begin(stage.camera.position, rock, 60 * DEGREE, VEC3_UP);
    stage_add_globe(&stage, (Globe){VEC3_ZERO, .radius = PLANET_RADIUS});
    stage_add_asteroid(&stage, &(Motion){rock, .orientation = QUAT_IDENTITY}, 0, 70, 0);
    take(after);
    check_change("a rock's half behind a planet", before, after, vec3(365, -640, 0), 0.1, 0.6);
    check_change("its other half", before, after, vec3(435, -640, 0), 0.98, 1.02);
}

/* An L has no symmetry to hide a shadow that is turned or mirrored. It is not itself drawn. */
static void check_ships_shadow(Vec3 to_star, bool night)
{
    static Picture before, after;
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    for (int i = 1; i <= 5; i++) {
        design_add(&design, PART_HULL, i, 0, 0, MINUS_Z);
    }
    design_add(&design, PART_HULL, 0, 0, 1, MINUS_Z);
    design_add(&design, PART_HULL, 0, 0, 2, MINUS_Z);
    Airframe airframe = airframe_of(&design);
    const CraftLook ship = {&airframe, vec3(0, PLANET_RADIUS + 6, 0), quat_from_euler(0.6, 0, 0),
                            .team = {1, 1, 1, 1}};
    const Vec3 to_light = night ? VEC3_UP : to_star;
    begin_over_planet(35, to_star);
    take(before);
    stage_cast_craft_shadows(&stage, &ship);
    take(after);
    for (uint32_t i = 0; i < airframe.blocks.count; i++) {
        check_change("a part's shadow", before, after,
                     fallen(craft_point(&ship, airframe.blocks.items[i].centre), to_light), 0.1,
                     0.95);
    }
    const Vec3 gap = fallen(craft_point(&ship, vec3(3 * CELL_SIZE, 0, 2 * CELL_SIZE)), to_light);
    check_change("the gap in a ship's shadow", before, after, gap, night ? 1.3 : 0.8,
                 night ? 2 : 1.1);
    if (!night) {
        check_change("the mark below it", before, after, vec3(4, PLANET_RADIUS, -2), 0.6, 0.92);
    }
    airframe_free(&airframe);
}

int main(void)
{
    test_window_open(&renderer, QUALITY_LOW, SIDE, SIDE);
    check_sphere(2, false, 0.25);
    check_sphere(7, false, 0.85);
    check_sphere(20, false, 1);
    check_sphere(75, false, 1);
    check_sphere(150, true, 0.1);
    check_sphere(560, true, 0.1);

    const Vec3 to_star = {0.48, 0.64, 0.6};
    check_boulders_shadow(to_star);
    check_rock_in_planets_shadow();
    check_ships_shadow(to_star, false);
    check_ships_shadow(vec3(-0.48, 0.64, -0.6), false);
    check_ships_shadow(vec3_negate(to_star), true);
    stage_free(&stage);
    test_window_close(&renderer);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
