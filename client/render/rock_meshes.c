/* Asteroids: spheres with lumps, flat breaks and craters. They stay close to the sphere that the
 * physics collides, and every level of detail samples the same surface. */
#include "client/render/models.h"
#include "shared/math/random.h"
#include "shared/math/trig.h"

enum {
    WAVES = 14,
    BREAKS = 12,
    CRATERS = 14,
};

static const uint32_t DIVISIONS[ROCK_LEVELS] = {1, 2, 4, 9, 22};

/* The distance from the centre to the surface. */
static double rock_radius(uint32_t shape, Vec3 direction)
{
    Random random = {shape};
    double radius = 1.1;
    for (int i = 0; i < BREAKS; i++) {
        const double facing = vec3_dot(direction, random_direction(&random));
        const double depth = random_between(&random, 0.72, 0.98);
        if (facing * radius > depth) {
            radius = depth / facing;
        }
    }
    for (int i = 0; i < WAVES; i++) {
        const double frequency = 2.5 + i * 1.2;
        const double along = vec3_dot(direction, random_direction(&random));
        radius += 0.15 / frequency * trig_bhaskara_sin(along * frequency + i);
    }
    for (int i = 0; i < CRATERS; i++) {
        const Vec3 centre = random_direction(&random);
        const double size = random_between(&random, 0.12, 0.36);
        const double off = vec3_distance(direction, centre) / size;
        const double bowl = scalar_min(off * off - 1, 0);
        const double rim = scalar_max(1 - fabs(off - 1) * 3, 0);
        radius += size * (0.24 * bowl + 0.05 * rim);
    }
    return radius;
}

static Vec3 rock_point(uint32_t shape, Vec3 toward)
{
    const Vec3 direction = vec3_normalize_or(toward, VEC3_UP);
    return vec3_scale(direction, rock_radius(shape, direction));
}

void rock_mesh_add(Mesh *mesh, uint32_t shape, uint32_t level)
{
    const uint32_t first = mesh->vertices.count;
    mesh_add_sphere(mesh, DIVISIONS[level], &(Material){.paint = 1});

    const double step = 0.6 / DIVISIONS[level];
    for (uint32_t i = first; i < mesh->vertices.count; i++) {
        Vertex *vertex = &mesh->vertices.items[i];
        const Vec3 up = load_vec3(vertex->position);
        const Vec3 east = vec3_perpendicular(up);
        const Vec3 north = vec3_cross(up, east);
        const Vec3 across = vec3_sub(rock_point(shape, vec3_add_scaled(up, east, step)),
                                     rock_point(shape, vec3_add_scaled(up, east, -step)));
        const Vec3 along = vec3_sub(rock_point(shape, vec3_add_scaled(up, north, step)),
                                    rock_point(shape, vec3_add_scaled(up, north, -step)));
        const double radius = rock_radius(shape, up);
        const double shade = scalar_clamp(radius * 2 - 1, 0.45, 1.2); /* hollows are darker */
        store_vec3(vertex->position, vec3_scale(up, radius));
        store_vec3(vertex->normal, vec3_normalize_or(vec3_cross(across, along), up));
        store_vec3(vertex->material.albedo, vec3(shade, shade, shade));
    }
}
