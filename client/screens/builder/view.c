/* The builder's picture: the design, the ghost and the floor. */
#include "client/screens/builder/builder_screen.h"

#define GHOST_GOOD ((Vec3){0.08, 0.85, 0.4})
#define GHOST_DOUBTFUL ((Vec3){0.9, 0.5, 0.05})
#define GHOST_BAD ((Vec3){0.9, 0.06, 0.04})
#define HIGHLIGHT_SCALE 1.04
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

static void add_guides(const BuilderScreen *builder, Stage *stage)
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
    if (editor->mirror) {
        add_grid(stage, vec3(0, middle.y, middle.z), (Vec3[]){VEC3_UP, VEC3_FORWARD},
                 cells - FLOOR_MARGIN / 2.0, vec3(0.4, 0.14, 0.45));
    }

    const Vec3 nose = {middle.x, floor_y, (extent.front - NOSE_GAP) * CELL_SIZE};
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 barb = vec3_add(nose, vec3(side * 1.4, 0, 1.4));
        stage_add_glow(stage,
                       (Glow){nose, barb, 0.16, 0.16, vec3(0.5, 1.6, 2.6), .tail_share = 0.6});
    }
}

static void add_ghost(Stage *stage, Part part, Vec3 tint, double scale)
{
    Prop prop = part_prop(part, COLOUR_TEXT);
    prop.paint = tint;
    prop.scale *= scale;
    stage_add_ghost(stage, STANDARD_CATALOGUE.parts[part.type].shape, &prop);
}

/* Parts with a fault glow red. The showpiece has all that are attached; this adds the rest. */
static void add_faults(const BuilderScreen *builder, Stage *stage)
{
    const Design *design = &builder->document.editor.design;
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        if (builder->appraisal.report.faults[i] & FAULT_DETACHED) {
            const Prop prop = part_prop(part, team_colour(0));
            stage_add_solid(stage, (Model)STANDARD_CATALOGUE.parts[part.type].shape, &prop);
        }
        if (builder->appraisal.report.faults[i] != 0) {
            add_ghost(stage, part, GHOST_BAD, HIGHLIGHT_SCALE);
        }
    }
}

static Vec3 ghost_tint(const BuilderScreen *builder, Part part)
{
    const Editor *editor = &builder->document.editor;
    const Fit fit = editor_fit(editor, part);
    const Obstruction obstruction =
        appraisal_obstruction(&builder->appraisal, &editor->design, part);
    const bool clear = obstruction.blocks == NO_PART && obstruction.blocked_by == NO_PART;
    return !fit_allows_placing(fit)   ? GHOST_BAD
           : fit == FIT_GOOD && clear ? GHOST_GOOD
                                      : GHOST_DOUBTFUL;
}

static void add_cursor(const BuilderScreen *builder, Stage *stage)
{
    const Editor *editor = &builder->document.editor;
    const Brush *brush = &builder->brush;
    const Part touched = editor->design.parts[builder->touch.part];
    if (brush->tool == TOOL_PAINT) {
        add_ghost(stage, touched, colour_light(paint_colour(brush->paint, team_colour(0))),
                  HIGHLIGHT_SCALE);
    } else if (brush->tool == TOOL_GROUP) {
        add_ghost(stage, touched,
                  part_takes_group(touched, brush->group) ? GHOST_GOOD : GHOST_DOUBTFUL,
                  HIGHLIGHT_SCALE);
    } else {
        const Part part = brush_part(brush, &editor->design, builder->touch);
        add_ghost(stage, part, ghost_tint(builder, part), 1);
        Part twin;
        if (fit_allows_placing(editor_fit(editor, part)) && editor_twin(editor, part, &twin)) {
            add_ghost(stage, twin, ghost_tint(builder, twin), 1);
        }
    }
}

/* Returns whether any thrusters are meant to be firing. */
static bool fire_thrusters(BuilderScreen *builder)
{
    if (builder->hovered_push != NO_PUSH) {
        showpiece_fire_push(&builder->showpiece, builder->hovered_push);
    } else if (builder->brush.tool == TOOL_GROUP && builder->brush.group != 0) {
        return showpiece_fire_group(&builder->showpiece, builder->brush.group);
    } else {
        showpiece_fire_push(&builder->showpiece,
                            builder->shows_forces ? builder->chosen_push : NO_PUSH);
        return builder->shows_forces;
    }
    return true;
}

void builder_stage(BuilderScreen *builder, Shell *shell, const Camera *camera)
{
    Stage *stage = &shell->stage;
    shell_begin_stage(shell, camera);

    /* The lights go round with the camera, so that no side of the ship is in the dark. */
    stage->star_position = quat_rotate(camera->orientation, vec3(-6e6, 6e6, 5e6));
    stage->fill_direction = quat_rotate(camera->orientation, vec3(0.8, -0.6, 0));
    stage->fill_light = vec3(0.22, 0.28, 0.42);

    builder->thrusters_fire = fire_thrusters(builder);
    if (builder->shows_plating) {
        builder_stage_plating(builder, stage);
    } else {
        showpiece_stage(&builder->showpiece, stage, shell->ui.time_s);
    }
    add_faults(builder, stage);
    add_guides(builder, stage);
    if (builder->touch.part != NO_PART) {
        add_cursor(builder, stage);
    }
}
