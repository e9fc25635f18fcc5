/* Triangle meshes, and the few solids that every model is made from. */
#pragma once

#include "client/render/floats.h"
#include "client/view/screen.h"
#include "shared/base/memory.h"

typedef struct {
    float albedo[3];
    float paint;       /* the share of the instance's paint in the albedo */
    float gloss;       /* 0 is chalk, 1 is glass */
    float glow;        /* times the albedo */
    float thrust_glow; /* more of it, at full throttle */
} Material;

typedef struct {
    float position[3];
    float normal[3];
    Material material;
} Vertex;

/* Zeroed is empty. Triangles wind anticlockwise, seen from outside. */
typedef struct {
    LIST_OF(Vertex) vertices;
    LIST_OF(uint32_t) indices;
    uint32_t round_sides; /* of each lathed surface; set it before adding one */
} Mesh;

/* A rectangle across the z axis, with its corners cut off. */
typedef struct {
    double z;
    double half_width, bottom, top;
    double chamfer;
} Section;

/* A circle round an axis parallel to z. The material is that of the band that ends at it. */
typedef struct {
    double z;
    double radius;
    const Material *material;
} Ring;

/* The half of space in which normal . point <= limit. The normal may have any length. */
typedef struct {
    Vec3 normal;
    double limit;
} HalfSpace;

void mesh_free(Mesh *mesh);

/* Returns its index. */
uint32_t mesh_add_vertex(Mesh *mesh, Vec3 position, Vec3 normal, const Material *material);

/* A closed solid with flat faces, through sections in order of z. */
void mesh_add_loft(Mesh *mesh, const Section *sections, size_t count, const Material *material);

/* With a bevel of 0 it has twelve triangles. */
void mesh_add_box(Mesh *mesh, Vec3 centre, Vec3 half_size, double bevel, const Material *material);

/* What at most 32 half-spaces have in common, which must be within 4 of the origin. */
void mesh_add_convex(Mesh *mesh, const HalfSpace *bounds, size_t count, const Material *material);

/* A bar of square section, without ends: bury those in something else. */
void mesh_add_strut(Mesh *mesh, Vec3 from, Vec3 to, double half_width, const Material *material);

/* A smooth surface of revolution. It faces outward where z rises, and inward where z falls. */
void mesh_add_lathe(Mesh *mesh, Vec2 axis, const Ring *rings, size_t count);

/* A unit sphere of 8 * divisions^2 triangles. */
void mesh_add_sphere(Mesh *mesh, uint32_t divisions, const Material *material);
