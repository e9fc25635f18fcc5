#include "client/render/mesh.h"

#include <assert.h>

#include "shared/math/trig.h"

#define CONVEX_REACH 4.0

enum {
    SECTION_CORNERS = 8,
    MAX_BOUNDS = 32,
};

/* Convex. It starts as a square, and each cut adds at most one corner. */
typedef struct {
    Vec3 corners[4 + MAX_BOUNDS];
    uint32_t count;
} Winding;

void mesh_free(Mesh *mesh)
{
    free(mesh->vertices.items);
    free(mesh->indices.items);
    *mesh = (Mesh){.round_sides = mesh->round_sides};
}

uint32_t mesh_add_vertex(Mesh *mesh, Vec3 position, Vec3 normal, const Material *material)
{
    Vertex vertex = {.material = *material};
    store_vec3(vertex.position, position);
    store_vec3(vertex.normal, normal);
    return LIST_APPEND(mesh->vertices, vertex);
}

static void add_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    LIST_APPEND(mesh->indices, a);
    LIST_APPEND(mesh->indices, b);
    LIST_APPEND(mesh->indices, c);
}

/* A convex polygon. Corners that coincide are merged, and a face with no area is left out. */
static void add_face(Mesh *mesh, const Vec3 *corners, uint32_t count, const Material *material)
{
    Vec3 area = VEC3_ZERO;
    for (uint32_t i = 0; i < count; i++) {
        area = vec3_add(area, vec3_cross(corners[i], corners[(i + 1) % count]));
    }
    if (vec3_length(area) < 1e-9) {
        return;
    }
    const uint32_t first = mesh->vertices.count;
    for (uint32_t i = 0; i < count; i++) {
        if (vec3_distance(corners[i], corners[(i + 1) % count]) > 1e-9) {
            const uint32_t added =
                mesh_add_vertex(mesh, corners[i], vec3_normalize_or(area, VEC3_UP), material);
            if (added >= first + 2) {
                add_triangle(mesh, first, added - 1, added);
            }
        }
    }
}

/* Anticlockwise, seen from +z. */
static Vec3 section_corner(const Section *s, int corner)
{
    const double w = s->half_width;
    const double c = s->chamfer;
    const Vec2 corners[SECTION_CORNERS] = {
        {w, s->bottom + c}, {w, s->top - c},     {w - c, s->top},    {c - w, s->top},
        {-w, s->top - c},   {-w, s->bottom + c}, {c - w, s->bottom}, {w - c, s->bottom},
    };
    return vec3(corners[corner % SECTION_CORNERS].x, corners[corner % SECTION_CORNERS].y, s->z);
}

void mesh_add_loft(Mesh *mesh, const Section *sections, size_t count, const Material *material)
{
    Vec3 front[SECTION_CORNERS];
    Vec3 back[SECTION_CORNERS];
    for (int i = 0; i < SECTION_CORNERS; i++) {
        front[i] = section_corner(&sections[0], SECTION_CORNERS - i);
        back[i] = section_corner(&sections[count - 1], i);
        for (const Section *s = sections; s + 1 < sections + count; s++) {
            const Vec3 side[] = {section_corner(s, i), section_corner(s, i + 1),
                                 section_corner(s + 1, i + 1), section_corner(s + 1, i)};
            add_face(mesh, side, COUNT_OF(side), material);
        }
    }
    add_face(mesh, front, SECTION_CORNERS, material);
    add_face(mesh, back, SECTION_CORNERS, material);
}

void mesh_add_box(Mesh *mesh, Vec3 centre, Vec3 half_size, double bevel, const Material *material)
{
    const Vec3 inner = vec3_sub(half_size, vec3(bevel, bevel, bevel));
    const Section sections[] = {
        {-half_size.z, inner.x, -inner.y, inner.y, 0},
        {-inner.z, half_size.x, -half_size.y, half_size.y, bevel},
        {inner.z, half_size.x, -half_size.y, half_size.y, bevel},
        {half_size.z, inner.x, -inner.y, inner.y, 0},
    };
    const uint32_t first = mesh->vertices.count;
    mesh_add_loft(mesh, sections, COUNT_OF(sections), material);
    for (uint32_t i = first; i < mesh->vertices.count; i++) {
        float *position = mesh->vertices.items[i].position;
        store_vec3(position, vec3_add(load_vec3(position), centre));
    }
}

/* Anticlockwise about a unit normal. Two of its sides lie along a design axis, if any can. */
static Winding square_across(Vec3 centre, Vec3 normal, double half_width)
{
    const Vec3 across = vec3_normalize_or(vec3_cross(VEC3_UP, normal), vec3(1, 0, 0));
    const Vec3 u = vec3_scale(across, half_width);
    const Vec3 v = vec3_cross(normal, u);
    return (Winding){{vec3_add(centre, vec3_add(u, v)), vec3_sub(centre, vec3_sub(u, v)),
                      vec3_sub(centre, vec3_add(u, v)), vec3_add(centre, vec3_sub(u, v))},
                     4};
}

/* One step of Sutherland and Hodgman's clipping. */
static Winding clipped(const Winding *winding, HalfSpace bound)
{
    Winding kept = {0};
    for (uint32_t i = 0; i < winding->count; i++) {
        const Vec3 from = winding->corners[i];
        const Vec3 to = winding->corners[(i + 1) % winding->count];
        const double from_excess = vec3_dot(bound.normal, from) - bound.limit;
        const double to_excess = vec3_dot(bound.normal, to) - bound.limit;
        if (from_excess <= 0) {
            kept.corners[kept.count++] = from;
        }
        if ((from_excess <= 0) != (to_excess <= 0)) {
            kept.corners[kept.count++] =
                vec3_lerp(from, to, from_excess / (from_excess - to_excess));
        }
    }
    return kept;
}

/* Each face is a large square on its plane, cut down by all the other planes. */
void mesh_add_convex(Mesh *mesh, const HalfSpace *bounds, size_t count, const Material *material)
{
    assert(count <= MAX_BOUNDS);
    for (size_t i = 0; i < count; i++) {
        const double length = vec3_length(bounds[i].normal);
        const Vec3 normal = vec3_scale(bounds[i].normal, 1 / length);
        Winding face =
            square_across(vec3_scale(normal, bounds[i].limit / length), normal, CONVEX_REACH);
        for (size_t other = 0; other < count; other++) {
            face = other == i ? face : clipped(&face, bounds[other]);
        }
        add_face(mesh, face.corners, face.count, material);
    }
}

void mesh_add_strut(Mesh *mesh, Vec3 from, Vec3 to, double half_width, const Material *material)
{
    const Vec3 span = vec3_sub(to, from);
    const Winding end = square_across(from, vec3_normalize_or(span, VEC3_UP), half_width);
    for (uint32_t i = 0; i < end.count; i++) {
        const Vec3 a = end.corners[i];
        const Vec3 b = end.corners[(i + 1) % end.count];
        add_face(mesh, (Vec3[]){a, b, vec3_add(b, span), vec3_add(a, span)}, 4, material);
    }
}

static void add_band(Mesh *mesh, Vec2 axis, const Ring *from, const Ring *to)
{
    const Vec2 slope = vec2_direction(vec2(to->z - from->z, from->radius - to->radius));
    const uint32_t first = mesh->vertices.count;
    for (uint32_t side = 0; side < mesh->round_sides; side++) {
        const double angle = 2 * PI * side / mesh->round_sides;
        const Vec3 out = vec3(trig_bhaskara_cos(angle), trig_bhaskara_sin(angle), 0);
        const Vec3 normal = vec3(out.x * slope.x, out.y * slope.x, slope.y);
        mesh_add_vertex(mesh, vec3_add_scaled(vec3(axis.x, axis.y, from->z), out, from->radius),
                        normal, to->material);
        mesh_add_vertex(mesh, vec3_add_scaled(vec3(axis.x, axis.y, to->z), out, to->radius), normal,
                        to->material);

        const uint32_t here = first + 2 * side;
        const uint32_t next = first + 2 * ((side + 1) % mesh->round_sides);
        if (from->radius > 0) {
            add_triangle(mesh, here, next, next + 1);
        }
        if (to->radius > 0) {
            add_triangle(mesh, here, next + 1, here + 1);
        }
    }
}

void mesh_add_lathe(Mesh *mesh, Vec2 axis, const Ring *rings, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        add_band(mesh, axis, &rings[i - 1], &rings[i]);
    }
}

/* The sines spread an octahedron's evenly spaced points evenly over the sphere. */
static double octant_weight(uint32_t steps, uint32_t divisions)
{
    return trig_bhaskara_sin(PI / 2 * steps / divisions);
}

static void add_octant(Mesh *mesh, const Vec3 corners[3], uint32_t divisions,
                       const Material *material)
{
    for (uint32_t row = 0; row <= divisions; row++) {
        for (uint32_t column = 0; column <= row; column++) {
            Vec3 point = vec3_scale(corners[0], octant_weight(divisions - row, divisions));
            point = vec3_add_scaled(point, corners[1], octant_weight(row - column, divisions));
            point = vec3_add_scaled(point, corners[2], octant_weight(column, divisions));
            point = vec3_normalize_or(point, VEC3_UP);

            const uint32_t added = mesh_add_vertex(mesh, point, point, material);
            if (column > 0) {
                add_triangle(mesh, added - row - 1, added - 1, added);
            }
            if (column > 0 && column < row) {
                add_triangle(mesh, added - row - 1, added, added - row);
            }
        }
    }
}

void mesh_add_sphere(Mesh *mesh, uint32_t divisions, const Material *material)
{
    const Vec3 equator[] = {{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}};
    for (int i = 0; i < 4; i++) {
        add_octant(mesh, (Vec3[]){{0, 1, 0}, equator[i], equator[i + 1]}, divisions, material);
        add_octant(mesh, (Vec3[]){{0, -1, 0}, equator[i + 1], equator[i]}, divisions, material);
    }
}
