/* The lines of light round the design: the floor, the mirrors, the slice, and its outline. */
#include "client/screens/builder/tools.h"

#define PLANE_MARGIN 1.5 /* cells from the outermost parts' centres to a mirror's frame */
#define MOST_PLANE_LINES 40
#define SLICE_LIGHT ((Vec3){0.7, 0.8, 0.9})
#define OUTLINE_LIGHT ((Vec3){0.12, 0.3, 0.5})
#define FLOOR_MARGIN 6 /* cells round the design */
#define FLOOR_LINES 40 /* at most, each side of the focus */
#define NOSE_GAP 3.0   /* cells between the design and the mark that shows its front */

/* The lowest and the foremost cell, and how far the farthest is from the middle, in cells. */
typedef struct {
    double bottom, front, reach;
} Extent;

static Extent extent_of(const Design *design, Vec3 middle)
{
    Extent extent = {INFINITY, INFINITY, 0};
    for (const Part *part = design->parts; part < design->parts + design->part_count; part++) {
        extent.bottom = scalar_min(extent.bottom, part->at.y);
        extent.front = scalar_min(extent.front, part->at.z);
        extent.reach =
            scalar_max(extent.reach, vec3_distance(cell_centre(part->at), middle) / CELL_SIZE);
    }
    return extent;
}

/* A line that fades out both ways from its middle. */
static void add_rule(Stage *stage, Vec3 middle, Vec3 half_span, double radius, Vec3 light)
{
    stage_add_glow(
        stage, (Glow){middle, vec3_add(middle, half_span), radius, radius, light, .tail_share = 0});
    stage_add_glow(
        stage, (Glow){middle, vec3_sub(middle, half_span), radius, radius, light, .tail_share = 0});
}

/* A patch of the grid that fades out toward a circle. */
static void add_grid(Stage *stage, Vec3 middle, const Vec3 axes[2], double cells, Vec3 light)
{
    for (int line = -(int)cells; line < (int)cells; line++) {
        const double across = line + 0.5;
        const double along = sqrt(cells * cells - across * across);
        for (int axis = 0; axis < 2; axis++) {
            add_rule(stage, vec3_add_scaled(middle, axes[axis], across * CELL_SIZE),
                     vec3_scale(axes[1 - axis], along * CELL_SIZE), 0.04,
                     vec3_scale(light, 1 - fabs(across) / cells));
        }
    }
}

static void add_floor(const BuilderScreen *builder, Stage *stage)
{
    const Editor *editor = &builder->document.editor;
    const Vec3 centre = vec3_scale(builder->appraisal.report.mass.centre, 1 / CELL_SIZE);
    const Vec3 middle = vec3_scale(
        vec3(scalar_round(centre.x), scalar_round(centre.y), scalar_round(centre.z)), CELL_SIZE);
    const Extent extent = extent_of(&editor->design, middle);
    const double cells = scalar_min(extent.reach + FLOOR_MARGIN, FLOOR_LINES);
    const double floor_y = (extent.bottom - 0.55) * CELL_SIZE;
    add_grid(stage, vec3(middle.x, floor_y, middle.z), (Vec3[]){VEC3_RIGHT, VEC3_FORWARD}, cells,
             vec3(0.08, 0.2, 0.4));

    const Vec3 nose = {middle.x, floor_y, (extent.front - NOSE_GAP) * CELL_SIZE};
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 barb = vec3_add(nose, vec3(side * 1.4, 0, 1.4));
        stage_add_glow(stage,
                       (Glow){nose, barb, 0.16, 0.16, vec3(0.5, 1.6, 2.6), .tail_share = 0.6});
    }
}

static void add_line(Stage *stage, Vec3 from, Vec3 span, double radius, Vec3 light)
{
    stage_add_glow(stage,
                   (Glow){from, vec3_add(from, span), radius, radius, light, .tail_share = 1});
}

/* A frame round the design, square to an axis at so many cells along it. Its inside is ruled with
 * that share of the light. */
static void add_plane(Stage *stage, CellBox box, int axis, double cells, Vec3 light, double ruling)
{
    const Vec3 margin = vec3_scale(vec3(1, 1, 1), PLANE_MARGIN * CELL_SIZE);
    const Vec3 normal = vec3_along(axis, 1);
    const Vec3 low = vec3_sub(cell_centre(box.low), margin);
    const Vec3 corner = vec3_add_scaled(vec3_reject(low, normal), normal, cells * CELL_SIZE);
    const Vec3 size = vec3_sub(vec3_add(cell_centre(box.high), margin), low);
    for (int step = 1; step < AXIS_COUNT; step++) {
        const int across = (axis + step) % AXIS_COUNT;
        const int along = AXIS_COUNT - axis - across;
        const double width = vec3_component(size, across);
        const int gaps = ruling > 0 ? (int)scalar_min(width / CELL_SIZE, MOST_PLANE_LINES) : 1;
        for (int line = 0; line <= gaps; line++) {
            const bool rim = line == 0 || line == gaps;
            add_line(stage, vec3_add(corner, vec3_along(across, width * line / gaps)),
                     vec3_along(along, vec3_component(size, along)), rim ? 0.07 : 0.04,
                     vec3_scale(light, rim ? 1 : ruling));
        }
    }
}

Colour mirror_colour(int axis)
{
    static const uint32_t COLOURS[AXIS_COUNT] = {0xe58cff, 0x8ce66b, 0xffb057};
    return colour_from_hex(COLOURS[axis]);
}

/* The edges of a cell that stick out: those between two faces that are both bare. */
static void add_bare_edges(Stage *stage, const CellIndex *cells, Cell at)
{
    unsigned bare = 0;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        bare |= (unsigned)(cell_index_find(cells, cell_neighbour(at, face)) == NO_PART) << face;
    }
    for (Direction a = 0; a < DIRECTION_COUNT; a++) {
        for (Direction b = (Direction)(a / 2 * 2 + 2); b < DIRECTION_COUNT; b++) {
            if (faces_have(bare, a) && faces_have(bare, b)) {
                const Vec3 along = vec3_cross(direction_vector(a), direction_vector(b));
                const Vec3 end =
                    vec3_sub(vec3_add(direction_vector(a), direction_vector(b)), along);
                add_line(stage, vec3_add_scaled(cell_centre(at), end, CELL_SIZE / 2),
                         vec3_scale(along, CELL_SIZE), 0.04, OUTLINE_LIGHT);
            }
        }
    }
}

/* So that the ship keeps its shape where the slice or the X-ray has taken its skin away. */
static void add_outline(const Design *design, const Cutaway *cutaway, Stage *stage)
{
    CellIndex cells = {.parts = design->parts};
    for (uint16_t i = 0; i < design->part_count; i++) {
        cell_index_add(&cells, i);
    }
    for (const Part *part = design->parts; part < design->parts + design->part_count; part++) {
        if (cutaway_hides(cutaway, part->at) || cutaway_shrinks(cutaway, *part)) {
            add_bare_edges(stage, &cells, part->at);
        }
    }
}

void builder_stage_guides(const BuilderScreen *builder, Stage *stage)
{
    const Design *design = &builder->document.editor.design;
    const Mirrors *mirrors = &builder->brush.mirrors;
    const Cutaway *cutaway = &builder->cutaway;
    const CellBox box = design_box(design);
    add_floor(builder, stage);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (mirrors->on[axis]) {
            add_plane(stage, box, axis, mirrors->half_cells[axis] / 2.0,
                      colour_light(mirror_colour(axis)), 0.15);
        }
    }
    if (cutaway->sliced) {
        add_plane(stage, box, cutaway->axis, cutaway->layer + cutaway->side / 2.0, SLICE_LIGHT, 0);
    }
    add_outline(design, cutaway, stage);
}
