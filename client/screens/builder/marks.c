/* What the builder draws and writes over the ship. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/hud/forces.h"
#include "client/screens/builder/builder_screen.h"

#define CARD_WIDTH 290.0
#define CARD_ROW 20.0
#define CARD_PADDING 10.0
#define BADGE 22.0
#define CROSS 5.0

enum {
    REMARK_SIZE = 128
};

static const char *const FIT_REMARKS[] = {
    [FIT_GOOD] = "",
    [FIT_LOOSE] = "It would not be attached: a wedge’s slope joins nothing",
    [FIT_OCCUPIED] = "That place is taken",
    [FIT_OFF_GRID] = "That is the edge of the grid",
    [FIT_TOO_MANY] = "The design has all the parts that it can hold",
};

/* All the forward thrusters together push along this line. It should meet the centre of mass. */
static void draw_line_of_thrust(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    enum {
        DASHES = 24
    };
    const ShipReport *report = &builder->appraisal.report;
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

void builder_draw_blockage(Canvas *canvas, Vec2 from, Vec2 to)
{
    for (int pass = 0; pass < 2; pass++) {
        const Colour colour = pass == 0 ? COLOUR_DIALOG : COLOUR_DANGER;
        const double width = pass == 0 ? 5 : 2;
        canvas_disc(canvas, from, 3 + width / 2, colour);
        canvas_line(canvas, from, to, width, colour);
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(canvas, vec2(to.x - CROSS, to.y - side * CROSS),
                        vec2(to.x + CROSS, to.y + side * CROSS), width, colour);
        }
    }
}

static void draw_blockages(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    const Design *design = &builder->document.editor.design;
    for (uint16_t i = 0; i < design->part_count; i++) {
        const uint16_t blocker = builder->appraisal.blockers[i];
        Vec2 from;
        Vec2 to;
        if (blocker != NO_PART && camera_project(camera, cell_centre(design->parts[i].at), &from) &&
            camera_project(camera, cell_centre(design->parts[blocker].at), &to)) {
            builder_draw_blockage(&ui->canvas, from, to);
        }
    }
}

static bool has_trigger(Part part)
{
    return weapon_has_trigger(part_weapon(&STANDARD_CATALOGUE.parts[part.type]));
}

/* The one that it answers to in flight, from 1, or 0 for none. */
static unsigned group_in_force(Part part)
{
    return has_trigger(part) ? part_fire_group(part, &STANDARD_CATALOGUE) + 1U
           : STANDARD_CATALOGUE.parts[part.type].thrust > 0 ? part.group
                                                            : 0;
}

void builder_draw_fire_badge(Canvas *canvas, Vec2 at, double size, unsigned group)
{
    static const uint32_t COLOURS[FIRE_GROUP_COUNT] = {0xffc24d, 0xe58cff};
    canvas_fill(canvas, rect_around(at, size + 3, size + 3), 4, COLOUR_DIALOG);
    canvas_fill(canvas, rect_around(at, size, size), 3, colour_from_hex(COLOURS[group - 1]));
    text_at(canvas, at, (TextStyle){13, COLOUR_DIALOG, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%u",
            group);
}

/* Squares for weapons and circles for thrusters. */
static void draw_groups(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    const Design *design = &builder->document.editor.design;
    for (const Part *part = design->parts; part < design->parts + design->part_count; part++) {
        const unsigned group = group_in_force(*part);
        Vec2 at;
        if (group == 0 || !camera_project(camera, cell_centre(part->at), &at)) {
            continue;
        }
        if (has_trigger(*part)) {
            builder_draw_fire_badge(&ui->canvas, at, BADGE - 3, group);
        } else if (builder->brush.tool == TOOL_GROUP) {
            const Colour colour = group == builder->brush.group ? COLOUR_ACCENT : COLOUR_MUTED;
            canvas_disc(&ui->canvas, at, BADGE / 2, COLOUR_DIALOG);
            canvas_ring(&ui->canvas, at, BADGE / 2, 1.5, colour);
            text_at(&ui->canvas, at, (TextStyle){13, colour, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                    "%u", group);
        }
    }
}

static const char *line_name(Part part)
{
    return STANDARD_CATALOGUE.parts[part.type].thrust > 0 ? "exhaust" : "line of fire";
}

/* "small thruster at [1, 0, 2]" */
typedef struct {
    char text[PART_NAME_SIZE + 32];
} PartLabel;

static PartLabel label_part(Part part)
{
    char words[PART_NAME_SIZE];
    part_words(&STANDARD_CATALOGUE.parts[part.type], words);
    PartLabel label;
    snprintf(label.text, sizeof label.text, "%s at [%d, %d, %d]", words, part.at.x, part.at.y,
             part.at.z);
    return label;
}

/* Why the ghost is not green; empty if it is. */
static void remark_on_ghost(const BuilderScreen *builder, Part part, char remark[REMARK_SIZE])
{
    const Design *design = &builder->document.editor.design;
    const Fit fit = editor_fit(&builder->document.editor, part);
    const Obstruction obstruction = appraisal_obstruction(&builder->appraisal, design, part);
    if (fit == FIT_GOOD && obstruction.blocks != NO_PART) {
        const Part victim = design->parts[obstruction.blocks];
        snprintf(remark, REMARK_SIZE, "It would block the %s of the %s", line_name(victim),
                 label_part(victim).text);
    } else if (fit == FIT_GOOD && obstruction.blocked_by != NO_PART) {
        snprintf(remark, REMARK_SIZE, "Its %s would be blocked by the %s", line_name(part),
                 label_part(design->parts[obstruction.blocked_by]).text);
    } else {
        snprintf(remark, REMARK_SIZE, "%s", FIT_REMARKS[fit]);
    }
}

static void draw_remark(Ui *ui, const char *remark)
{
    const TextStyle style = {13, COLOUR_WARNING, .plate = true};
    const double rightmost = ui->canvas.size.x - BUILDER_REPORT_WIDTH - 2 * MARGIN -
                             text_width(&ui->canvas, style, remark, strlen(remark));
    text_at(&ui->canvas,
            vec2(scalar_min(ui->input->pointer.x + 20, rightmost), ui->input->pointer.y + 28),
            style, "%s", remark);
}

/* Which way the ghost pushes or fires, and what is wrong with it. */
static void explain_ghost(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    const Part part = brush_part(&builder->brush, &builder->document.editor.design, builder->touch);
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
    const Vec3 centre = cell_centre(part.at);
    const Vec3 forward = direction_vector(orientation_forward(part.orientation));
    Vec2 tip;
    if ((figures->thrust > 0 || figures->shot_speed > 0) &&
        forces_draw_arrow(ui, camera, centre, vec3_add_scaled(centre, forward, 1.3 * CELL_SIZE), 2,
                          COLOUR_TEXT, &tip)) {
        text_at(&ui->canvas, vec2(tip.x + 12, tip.y),
                (TextStyle){SIZE_CAPTION, COLOUR_TEXT, .plate = true},
                figures->thrust > 0 ? "pushes"
                : has_trigger(part) ? "fires"
                                    : "guards this side");
    }
    char remark[REMARK_SIZE];
    remark_on_ghost(builder, part, remark);
    draw_remark(ui, remark);
}

/* Of the part under the cursor. */
static void draw_card(const BuilderScreen *builder, Canvas *canvas)
{
    const Design *design = &builder->document.editor.design;
    const ShipReport *report = &builder->appraisal.report;
    const uint16_t index = builder->touch.part;
    const Part part = design->parts[index];
    const uint16_t blocker = builder->appraisal.blockers[index];
    const double height = (report->faults[index] != 0 ? 3 : 2) * CARD_ROW + 2 * CARD_PADDING;
    const Rect panel = {canvas->size.x - BUILDER_REPORT_WIDTH - CARD_WIDTH - 2 * GAP,
                        BUILDER_TOOLBAR_HEIGHT + GAP, CARD_WIDTH, height};
    canvas_fill(canvas, panel, CORNER, COLOUR_PANEL); /* no ui_panel: the ship is still in reach */
    Rect area = rect_inset(panel, CARD_PADDING);

    PartLabel title = label_part(part);
    title.text[0] = (char)toupper(title.text[0]);
    text_in(canvas, rect_cut_top(&area, CARD_ROW, 0),
            (TextStyle){SIZE_BODY, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", title.text);
    char group[32] = "";
    if (group_in_force(part) != 0) {
        snprintf(group, sizeof group, "  ·  %sgroup %u", has_trigger(part) ? "fire " : "",
                 group_in_force(part));
    }
    text_in(canvas, rect_cut_top(&area, CARD_ROW, 0), (TextStyle){13, .colour = COLOUR_MUTED},
            "health %u  ·  plating %u%s", STANDARD_CATALOGUE.parts[part.type].health,
            report->plating[index], group);
    const TextStyle fault = {13, .colour = COLOUR_DANGER};
    if (blocker != NO_PART) {
        text_in(canvas, area, fault, "Blocked by the %s", label_part(design->parts[blocker]).text);
    } else if (report->faults[index] & FAULT_DETACHED) {
        text_in(canvas, area, fault, "Not attached");
    }
}

void builder_draw_marks(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    if (builder->thrusters_fire) {
        const CraftLook look = showpiece_look(&builder->showpiece);
        forces_draw(ui, camera, &look, VEC3_ZERO);
    } else {
        draw_line_of_thrust(builder, ui, camera);
        forces_draw_centre_of_mass(ui, camera, builder->appraisal.report.mass.centre);
    }
    draw_blockages(builder, ui, camera);
    const Brush *brush = &builder->brush;
    if (brush->tool == TOOL_GROUP || builder->hovers_fire_groups) {
        draw_groups(builder, ui, camera);
    }
    if (builder->touch.part == NO_PART) {
        return;
    }
    draw_card(builder, &ui->canvas);
    const Part touched = builder->document.editor.design.parts[builder->touch.part];
    if (brush->tool == TOOL_BUILD) {
        explain_ghost(builder, ui, camera);
    } else if (brush->tool == TOOL_GROUP && has_trigger(touched) &&
               !part_takes_group(touched, brush->group)) {
        draw_remark(ui, "A weapon’s fire group is 1 or 2");
    }
}
