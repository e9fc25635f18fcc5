/* Each part's shape tells its job. Forward is -z, so nozzles open toward +z. */
#include "client/render/models.h"
#include "shared/ship/grid.h"

#define BEVEL 0.055
#define ON_AXIS ((Vec2){0, 0})

const Nozzle NOZZLES[SHAPE_COUNT] = {
    [SHAPE_SMALL_NOZZLE] = {0.2, 0.45},
    [SHAPE_NOZZLE] = {1, 0.76},
    [SHAPE_LARGE_NOZZLE] = {1, 1},
};

static const Material PAINTED = {{1, 1, 1}, .paint = 1, .gloss = 0.55F};
static const Material PLATE = {{0.72F, 0.72F, 0.72F}, .paint = 1, .gloss = 0.35F};
static const Material STEEL = {{0.3F, 0.31F, 0.33F}, .gloss = 0.7F};
static const Material DARK = {{0.045F, 0.048F, 0.056F}, .gloss = 0.5F};
static const Material COPPER = {{0.5F, 0.2F, 0.07F}, .gloss = 0.7F};
static const Material HAZARD = {{0.8F, 0.42F, 0.02F}, .gloss = 0.4F};
static const Material WARHEAD = {{0.85F, 0.05F, 0.03F}, .gloss = 0.6F, .glow = 0.25F};
static const Material RADOME = {{0.75F, 0.77F, 0.8F}, .gloss = 0.5F};
static const Material GLASS = {{0.01F, 0.05F, 0.09F}, .gloss = 0.95F, .glow = 1.2F};
static const Material LAMP = {{0.15F, 0.65F, 1}, .glow = 2.2F};
static const Material COIL = {{1, 0.3F, 0.06F}, .glow = 1.8F};
static const Material BELL = {{0.03F, 0.05F, 0.1F}, .gloss = 0.4F, .glow = 0.2F, .thrust_glow = 9};
static const Material THROAT = {{0.08F, 0.22F, 0.5F}, .glow = 0.7F, .thrust_glow = 12};

static void add_hull(Mesh *mesh)
{
    mesh_add_box(mesh, VEC3_ZERO, vec3(1, 1, 1), BEVEL, &PAINTED);
}

static void add_core(Mesh *mesh)
{
    const Section canopy[] = {
        {-0.96, 0.42, 0.1, 0.3, 0.05},
        {-0.25, 0.7, 0.1, 0.94, 0.3},
        {0.55, 0.74, 0.1, 1, 0.3},
    };
    const Section spine[] = {{0.5, 0.84, 0.1, 1.03, 0.3}, {1, 0.94, 0.1, 1, 0.2}};
    const Section hoop[] = {{-0.28, 0.72, 0.1, 0.96, 0.3}, {-0.2, 0.73, 0.1, 0.97, 0.3}};
    mesh_add_box(mesh, vec3(0, -0.38, 0), vec3(1, 0.62, 1), BEVEL, &PAINTED);
    mesh_add_box(mesh, vec3(0, -0.05, 0), vec3(1.01, 0.045, 0.7), 0, &LAMP);
    mesh_add_loft(mesh, canopy, COUNT_OF(canopy), &GLASS);
    mesh_add_loft(mesh, spine, COUNT_OF(spine), &PAINTED);
    mesh_add_loft(mesh, hoop, COUNT_OF(hoop), &STEEL);
}

/* A thick slab on each face. */
static void add_armour(Mesh *mesh)
{
    mesh_add_box(mesh, VEC3_ZERO, vec3(0.88, 0.88, 0.88), 0, &DARK);
    for (int axis = 0; axis < 3; axis++) {
        const Vec3 half_size = vec3_add(vec3(0.87, 0.87, 0.87), vec3_along(axis, 0.13));
        mesh_add_box(mesh, VEC3_ZERO, half_size, 0.13, &PLATE);
    }
}

static void add_tank(Mesh *mesh)
{
    const Ring drum[] = {
        {-0.8, 0.86, NULL}, {-0.64, 1, &PAINTED}, {-0.14, 1, &PAINTED},
        {0.14, 1, &HAZARD}, {0.64, 1, &PAINTED},  {0.8, 0.86, &PAINTED},
    };
    mesh_add_lathe(mesh, ON_AXIS, drum, COUNT_OF(drum));
    for (int end = -1; end <= 1; end += 2) {
        mesh_add_box(mesh, vec3(0, 0, end * 0.9), vec3(1, 1, 0.1), BEVEL, &PLATE);
        mesh_add_box(mesh, vec3(end * 0.86, 0.86, 0), vec3(0.06, 0.06, 0.8), 0, &STEEL);
        mesh_add_box(mesh, vec3(end * 0.86, -0.86, 0), vec3(0.06, 0.06, 0.8), 0, &STEEL);
    }
}

static void add_wedge(Mesh *mesh)
{
    const Section sections[] = {
        {-1, 1 - BEVEL, -1, -1 + BEVEL, 0},
        {-1 + 2 * BEVEL, 1, -1, -1 + 3 * BEVEL, BEVEL},
        {1 - BEVEL, 1, -1, 1, BEVEL},
        {1, 1 - BEVEL, -1 + BEVEL, 1 - BEVEL, 0},
    };
    mesh_add_loft(mesh, sections, COUNT_OF(sections), &PAINTED);
}

/* The 6 faces, 12 edges and 8 corners of a hull. Returns how many. */
static size_t bound_by_hull(HalfSpace *bounds)
{
    size_t count = 0;
    for (int i = 0; i < 27; i++) {
        const int x = i % 3 - 1;
        const int y = i / 3 % 3 - 1;
        const int z = i / 9 - 1;
        const int axes = abs(x) + abs(y) + abs(z);
        if (axes > 0) {
            bounds[count++] = (HalfSpace){vec3(x, y, z), axes - (axes - 1) * BEVEL};
        }
    }
    return count;
}

/* A hull cut down to x + y - z <= level. A level of -1 leaves a tetrahedron, and +1 all but one.
 * Either way the cut crosses the face x = level along y = z, as a wedge's slope crosses its sides.
 * Like that slope, the cut stands a bevel proud, and is chamfered down to each such diagonal. */
static void add_cut_hull(Mesh *mesh, double level)
{
    const Vec3 slope = {1, 1, -1};
    HalfSpace bounds[30];
    size_t count = bound_by_hull(bounds);
    bounds[count++] = (HalfSpace){slope, level + BEVEL};
    for (int axis = 0; axis < 3; axis++) {
        const Vec3 face = vec3_along(axis, level * vec3_component(slope, axis));
        bounds[count++] = (HalfSpace){vec3_add(slope, face), level + 1};
    }
    mesh_add_convex(mesh, bounds, count, &PAINTED);
}

static void add_corner(Mesh *mesh)
{
    add_cut_hull(mesh, -1);
}

static void add_inner_corner(Mesh *mesh)
{
    add_cut_hull(mesh, 1);
}

/* Of the eight, a bit for each axis. */
static Vec3 cube_corner(int index, double half_size)
{
    return vec3_scale(vec3(index & 1 ? 1 : -1, index & 2 ? 1 : -1, index & 4 ? 1 : -1), half_size);
}

/* One along each edge of a cube. */
static void add_girders(Mesh *mesh, double half_size, double half_width)
{
    for (int i = 0; i < 8; i++) {
        for (int bit = 1; bit < 8; bit *= 2) {
            if (!(i & bit)) {
                mesh_add_strut(mesh, cube_corner(i, half_size), cube_corner(i | bit, half_size),
                               half_width, &PAINTED);
            }
        }
    }
}

/* Its girders meet in nodes, and a brace runs from each node to the opposite one. */
static void add_truss(Mesh *mesh)
{
    const double node = 0.15; /* half of its width */
    add_girders(mesh, 1 - node, 0.11);
    for (int i = 0; i < 8; i++) {
        mesh_add_box(mesh, cube_corner(i, 1 - node), vec3(node, node, node), 0, &PLATE);
    }
    for (int i = 0; i < 4; i++) {
        mesh_add_strut(mesh, cube_corner(i, 1 - node), cube_corner(7 - i, 1 - node), 0.06, &STEEL);
    }
}

/* The full face at the front of the cell, tapering to a collar at `end`. */
static void add_cowling(Mesh *mesh, double shoulder, double end, double collar)
{
    const Section sections[] = {
        {-1, 1 - BEVEL, -1 + BEVEL, 1 - BEVEL, 0},
        {-1 + BEVEL, 1, -1, 1, BEVEL},
        {shoulder, 1, -1, 1, BEVEL},
        {end, collar, -collar, collar, collar * 0.4},
    };
    mesh_add_loft(mesh, sections, COUNT_OF(sections), &PAINTED);
}

static void add_nozzle(Mesh *mesh, double start, Nozzle nozzle)
{
    const double radius = nozzle.radius;
    const double length = nozzle.z - start;
    const Ring rings[] = {
        {start, radius * 0.62, NULL},
        {start + length * 0.2, radius * 0.62, &COPPER},
        {start + length * 0.55, radius * 0.9, &DARK},
        {nozzle.z, radius, &STEEL},
        {nozzle.z, radius * 0.88, &DARK},
        {start + length * 0.4, radius * 0.5, &BELL},
        {start + length * 0.4, 0, &THROAT},
    };
    mesh_add_lathe(mesh, ON_AXIS, rings, COUNT_OF(rings));
}

static void add_thruster(Mesh *mesh)
{
    add_cowling(mesh, -0.45, 0.05, 0.74);
    add_nozzle(mesh, 0.05, NOZZLES[SHAPE_NOZZLE]);
}

static void add_small_thruster(Mesh *mesh)
{
    add_cowling(mesh, -0.8, -0.3, 0.56);
    add_nozzle(mesh, -0.3, NOZZLES[SHAPE_SMALL_NOZZLE]);
}

static void add_large_thruster(Mesh *mesh)
{
    const Ring band[] = {{-0.6, 0.7, NULL},
                         {-0.5, 0.92, &DARK},
                         {-0.3, 0.92, &STEEL},
                         {-0.22, 0.9, &LAMP},
                         {0, 0.7, &DARK}};
    add_cowling(mesh, -0.75, -0.55, 0.9);
    mesh_add_lathe(mesh, ON_AXIS, band, COUNT_OF(band));
    add_nozzle(mesh, -0.3, NOZZLES[SHAPE_LARGE_NOZZLE]);
}

/* The full face at the back of the cell, tapering forward. */
static void add_breech(Mesh *mesh, double front, double half_height)
{
    const Section sections[] = {
        {front, 0.66, -half_height, half_height, 0.16},
        {0.72, 1, -1, 1, BEVEL},
        {1 - BEVEL, 1, -1, 1, BEVEL},
        {1, 1 - BEVEL, -1 + BEVEL, 1 - BEVEL, 0},
    };
    mesh_add_loft(mesh, sections, COUNT_OF(sections), &PAINTED);
}

static void add_gun(Mesh *mesh)
{
    const Ring barrel[] = {
        {-1, 0, NULL},       {-1, 0.15, &DARK},   {-0.8, 0.15, &DARK}, {-0.78, 0.1, &DARK},
        {-0.3, 0.1, &STEEL}, {-0.25, 0.2, &DARK}, {0.1, 0.22, &DARK},
    };
    add_breech(mesh, 0.1, 0.36);
    mesh_add_lathe(mesh, vec2(-0.3, 0), barrel, COUNT_OF(barrel));
    mesh_add_lathe(mesh, vec2(0.3, 0), barrel, COUNT_OF(barrel));
}

static void add_cannon(Mesh *mesh)
{
    const Ring barrel[] = {
        {-0.8, 0, NULL},       {-0.8, 0.22, &COIL}, {-1, 0.26, &DARK},    {-1, 0.42, &STEEL},
        {-0.62, 0.42, &STEEL}, {-0.56, 0.3, &DARK}, {-0.42, 0.3, &COIL},  {-0.38, 0.42, &DARK},
        {-0.22, 0.42, &DARK},  {-0.2, 0.34, &DARK}, {-0.06, 0.34, &COIL}, {0, 0.5, &DARK},
        {0.3, 0.52, &STEEL},
    };
    add_breech(mesh, 0.3, 0.64);
    mesh_add_lathe(mesh, ON_AXIS, barrel, COUNT_OF(barrel));
}

/* A pod with a striped collar, and a red nose in each of its two tubes. */
static void add_launcher(Mesh *mesh)
{
    const Ring tube[] = {
        {-1, 0, NULL},         {-0.84, 0.17, &WARHEAD}, {-0.62, 0.27, &WARHEAD},
        {-0.62, 0.33, &DARK},  {-0.86, 0.33, &DARK},    {-0.86, 0.4, &STEEL},
        {-0.45, 0.4, &RADOME},
    };
    mesh_add_box(mesh, vec3(0, 0, 0.35), vec3(1, 1, 0.65), BEVEL, &PAINTED);
    mesh_add_box(mesh, vec3(0, 0, -0.38), vec3(0.95, 0.95, 0.08), 0, &HAZARD);
    mesh_add_box(mesh, vec3(0, 0, -0.48), vec3(0.9, 0.9, 0.02), 0, &DARK);
    for (int side = -1; side <= 1; side += 2) {
        mesh_add_lathe(mesh, vec2(0.45 * side, 0), tube, COUNT_OF(tube));
    }
}

/* A dome, for the half of the sky that it covers, with a cluster of thin barrels. */
static void add_turret(Mesh *mesh)
{
    const Ring dome[] = {
        {-0.42, 0, NULL},     {-0.38, 0.26, &DARK}, {-0.24, 0.52, &RADOME}, {0.02, 0.74, &RADOME},
        {0.3, 0.82, &RADOME}, {0.38, 0.82, &LAMP},  {0.38, 0.92, &STEEL},   {0.6, 0.92, &DARK},
    };
    const Ring barrel[] = {{-1, 0, NULL}, {-1, 0.06, &DARK}, {-0.36, 0.06, &STEEL}};
    const Ring clamp[] = {
        {-0.86, 0, NULL}, {-0.86, 0.21, &DARK}, {-0.76, 0.21, &COPPER}, {-0.76, 0, &DARK}};
    const Vec2 axes[] = {{0, 0.12}, {-0.104, -0.06}, {0.104, -0.06}};
    mesh_add_box(mesh, vec3(0, 0, 0.8), vec3(1, 1, 0.2), BEVEL, &PAINTED);
    mesh_add_lathe(mesh, ON_AXIS, dome, COUNT_OF(dome));
    mesh_add_lathe(mesh, ON_AXIS, clamp, COUNT_OF(clamp));
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        mesh_add_lathe(mesh, axes[i], barrel, COUNT_OF(barrel));
    }
}

void part_mesh_add(Mesh *mesh, PartShape shape)
{
    static void (*const MAKERS[SHAPE_COUNT])(Mesh *) = {
        [SHAPE_COCKPIT] = add_core,
        [SHAPE_BLOCK] = add_hull,
        [SHAPE_PLATED] = add_armour,
        [SHAPE_DRUM] = add_tank,
        [SHAPE_NOZZLE] = add_thruster,
        [SHAPE_TWIN_BARRELS] = add_gun,
        [SHAPE_WEDGE] = add_wedge,
        [SHAPE_SMALL_NOZZLE] = add_small_thruster,
        [SHAPE_LARGE_NOZZLE] = add_large_thruster,
        [SHAPE_HEAVY_BARREL] = add_cannon,
        [SHAPE_TUBES] = add_launcher,
        [SHAPE_TURRET] = add_turret,
        [SHAPE_CORNER] = add_corner,
        [SHAPE_INNER_CORNER] = add_inner_corner,
        [SHAPE_TRUSS] = add_truss,
    };
    MAKERS[shape](mesh);
}

Model far_model(PartShape shape)
{
    return shape == SHAPE_WEDGE          ? MODEL_FAR_WEDGE
           : shape == SHAPE_CORNER       ? MODEL_FAR_CORNER
           : shape == SHAPE_INNER_CORNER ? MODEL_FAR_INNER_CORNER
           : shape == SHAPE_TRUSS        ? MODEL_FAR_TRUSS
                                         : MODEL_FAR_PART;
}

static void add_cut_box(Mesh *mesh, HalfSpace cut)
{
    HalfSpace bounds[DIRECTION_COUNT + 1] = {cut};
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        bounds[face + 1] = (HalfSpace){direction_vector(face), 1};
    }
    mesh_add_convex(mesh, bounds, COUNT_OF(bounds), &PAINTED);
}

void far_part_mesh_add(Mesh *mesh, Model model)
{
    if (model == MODEL_FAR_WEDGE) {
        add_cut_box(mesh, (HalfSpace){{0, 1, -1}, 0});
    } else if (model == MODEL_FAR_CORNER || model == MODEL_FAR_INNER_CORNER) {
        add_cut_box(mesh, (HalfSpace){{1, 1, -1}, model == MODEL_FAR_CORNER ? -1 : 1});
    } else if (model == MODEL_FAR_TRUSS) {
        add_girders(mesh, 0.82, 0.18);
    } else {
        mesh_add_box(mesh, VEC3_ZERO, vec3(1, 1, 1), 0, &PAINTED);
    }
}

void missile_mesh_add(Mesh *mesh)
{
    const Ring body[] = {
        {-1, 0, NULL},          {-0.84, 0.11, &WARHEAD}, {-0.6, 0.18, &WARHEAD}, {0, 0.18, &RADOME},
        {0.25, 0.18, &PAINTED}, {0.8, 0.18, &RADOME},    {1, 0.14, &DARK},       {1, 0, &COIL},
    };
    mesh_add_lathe(mesh, ON_AXIS, body, COUNT_OF(body));
    mesh_add_box(mesh, vec3(0, 0, 0.68), vec3(0.42, 0.02, 0.18), 0, &PAINTED);
    mesh_add_box(mesh, vec3(0, 0, 0.68), vec3(0.02, 0.42, 0.18), 0, &PAINTED);
}
