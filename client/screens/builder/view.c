/* The builder's picture: the design, the ghost, the floor, and the marks drawn over them. */
#include "client/hud/forces.h"
#include "client/screens/builder/builder_screen.h"

#define GHOST_GOOD ((Vec3){0.08, 0.85, 0.4})
#define GHOST_LOOSE ((Vec3){0.9, 0.5, 0.05})
#define GHOST_BAD ((Vec3){0.9, 0.06, 0.04})
#define HIGHLIGHT_SCALE 1.04
#define FLOOR_MARGIN 6 /* cells round the design */
#define FLOOR_LINES 40 /* at most, each side of the focus */
#define NOSE_GAP 3.0   /* cells between the design and the mark that shows its front */

static const char *const FIT_REMARKS[] = {
    [FIT_GOOD] = "",
    [FIT_LOOSE] = "It would not be attached: a wedge’s slope joins nothing",
    [FIT_OCCUPIED] = "That place is taken",
    [FIT_OFF_GRID] = "That is the edge of the grid",
    [FIT_TOO_MANY] = "The design has all the parts that it can hold",
};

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
    const Vec3 centre = vec3_scale(builder->report.mass.centre, 1 / CELL_SIZE);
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
        if (builder->report.faults[i] & FAULT_DETACHED) {
            const Prop prop = part_prop(part, team_colour(0));
            stage_add_solid(stage, (Model)STANDARD_CATALOGUE.parts[part.type].shape, &prop);
        }
        if (builder->report.faults[i] != 0) {
            add_ghost(stage, part, GHOST_BAD, HIGHLIGHT_SCALE);
        }
    }
}

static void add_cursor(const BuilderScreen *builder, Stage *stage)
{
    const Editor *editor = &builder->document.editor;
    const Brush *brush = &builder->brush;
    if (brush->tool != TOOL_BUILD) {
        const Colour paint = paint_colour(brush->paint, team_colour(0));
        add_ghost(stage, editor->design.parts[builder->touch.part],
                  brush->tool == TOOL_PAINT ? colour_light(paint) : GHOST_GOOD, HIGHLIGHT_SCALE);
        return;
    }
    const Part part = brush_part(brush, &editor->design, builder->touch);
    const Fit fit = editor_fit(editor, part);
    add_ghost(stage, part,
              fit == FIT_GOOD    ? GHOST_GOOD
              : fit == FIT_LOOSE ? GHOST_LOOSE
                                 : GHOST_BAD,
              1);
    Part twin;
    if (fit_allows_placing(fit) && editor_twin(editor, part, &twin)) {
        add_ghost(stage, twin, editor_fit(editor, twin) == FIT_GOOD ? GHOST_GOOD : GHOST_LOOSE, 1);
    }
}

/* Returns whether any thrusters are meant to be firing. */
static bool fire_thrusters(BuilderScreen *builder)
{
    if (builder->hovered_push != NO_PUSH) {
        showpiece_fire_push(&builder->showpiece, builder->hovered_push);
    } else if (builder->brush.tool == TOOL_GROUP && builder->brush.group != 0) {
        showpiece_fire_group(&builder->showpiece, builder->brush.group);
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
    showpiece_stage(&builder->showpiece, stage, shell->ui.time_s);
    add_faults(builder, stage);
    add_guides(builder, stage);
    if (builder->touch.part != NO_PART) {
        add_cursor(builder, stage);
    }
}

/* All the forward thrusters together push along this line. It should meet the centre of mass. */
static void draw_line_of_thrust(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    enum {
        DASHES = 24
    };
    const ShipReport *report = &builder->report;
    const double reach = builder->showpiece.airframe.radius + CELL_SIZE;
    const Vec3 middle = {report->thrust_centre.x, report->thrust_centre.y, report->mass.centre.z};
    const Vec3 dash = vec3_scale(VEC3_FORWARD, reach / DASHES);
    for (int i = -DASHES; i < DASHES && report->thrust > 0; i += 2) {
        Vec2 from;
        Vec2 to;
        if (camera_project(camera, vec3_add_scaled(middle, dash, i), &from) &&
            camera_project(camera, vec3_add_scaled(middle, dash, i + 1), &to)) {
            (i + 2 < DASHES ? canvas_line : canvas_arrow)(&ui->canvas, from, to, 1.5,
                                                          COLOUR_THRUST);
        }
    }
}

static void draw_groups(const Design *design, Ui *ui, const Camera *camera, uint8_t chosen)
{
    for (const Part *part = design->parts; part < design->parts + design->part_count; part++) {
        Vec2 at;
        if (part->group != 0 && camera_project(camera, cell_centre(part->at), &at)) {
            const Colour colour = part->group == chosen ? COLOUR_ACCENT : COLOUR_MUTED;
            canvas_disc(&ui->canvas, at, 11, COLOUR_DIALOG);
            canvas_ring(&ui->canvas, at, 11, 1.5, colour);
            text_at(&ui->canvas, at, (TextStyle){13, colour, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                    "%u", part->group);
        }
    }
}

/* Which way the ghost pushes or fires, and why it does not fit. */
static void explain_ghost(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    const Editor *editor = &builder->document.editor;
    const Part part = brush_part(&builder->brush, &editor->design, builder->touch);
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
    const Vec3 centre = cell_centre(part.at);
    const Vec3 forward = direction_vector(orientation_forward(part.orientation));
    Vec2 tip;
    if ((figures->thrust > 0 || figures->shot_speed > 0) &&
        forces_draw_arrow(ui, camera, centre, vec3_add_scaled(centre, forward, 1.3 * CELL_SIZE), 2,
                          COLOUR_TEXT, &tip)) {
        text_at(&ui->canvas, vec2(tip.x + 12, tip.y),
                (TextStyle){SIZE_CAPTION, COLOUR_TEXT, .plate = true},
                figures->thrust > 0 ? "pushes" : "fires");
    }
    text_at(&ui->canvas, vec2(ui->input->pointer.x + 20, ui->input->pointer.y + 28),
            (TextStyle){13, COLOUR_WARNING, .plate = true}, "%s",
            FIT_REMARKS[editor_fit(editor, part)]);
}

void builder_draw_overlay(BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    if (builder->thrusters_fire) {
        const CraftLook look = showpiece_look(&builder->showpiece);
        forces_draw(ui, camera, &look, VEC3_ZERO);
    } else {
        draw_line_of_thrust(builder, ui, camera);
        forces_draw_centre_of_mass(ui, camera, builder->report.mass.centre);
    }
    if (builder->brush.tool == TOOL_GROUP) {
        draw_groups(&builder->document.editor.design, ui, camera, builder->brush.group);
    } else if (builder->brush.tool == TOOL_BUILD && builder->touch.part != NO_PART) {
        explain_ghost(builder, ui, camera);
    }
}
