/* What the builder draws and writes over the ship. */
#include <ctype.h>
#include <stdio.h>

#include "client/hud/forces.h"
#include "client/screens/builder/tools.h"
#include "client/ui/labels.h"

#define CARD_WIDTH 290.0
#define CARD_ROW 20.0
#define CARD_PADDING 10.0
#define BADGE 22.0
#define CROSS 5.0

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
static unsigned group_in_force(const BuilderScreen *builder, Part part)
{
    return has_trigger(part) ? part_fire_group(part, &builder->appraisal.catalogue) + 1U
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
        const unsigned group = group_in_force(builder, *part);
        Vec2 at;
        if (group == 0 || cutaway_hides(&builder->cutaway, part->at) ||
            !camera_project(camera, cell_centre(part->at), &at) || !ui_has_room(ui, at, BADGE)) {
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

/* Which way the ghost pushes or fires. */
static void explain_ghost(const BuilderScreen *builder, Ui *ui, const Camera *camera)
{
    const uint16_t index = cell_index_find(&builder->plan.cells, builder->gesture.drag.from);
    if (index == NO_PART || builder->plan.fates[index] == FATE_KEPT) {
        return;
    }
    const Part part = builder->plan.design.parts[index];
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
    const Vec3 centre = cell_centre(part.at);
    const Vec3 forward = direction_vector(orientation_forward(part.orientation));
    Vec2 tip;
    if ((figures->thrust > 0 || figures->shot_speed > 0) &&
        forces_draw_arrow(ui, camera, centre, vec3_add_scaled(centre, forward, 1.3 * CELL_SIZE), 2,
                          COLOUR_TEXT, &tip)) {
        ui_label(ui, vec2(tip.x + 12, tip.y), (TextStyle){SIZE_CAPTION, COLOUR_TEXT, .plate = true},
                 figures->thrust > 0 ? "pushes"
                 : has_trigger(part) ? "fires"
                                     : "guards this side");
    }
}

/* Of the part under the cursor. */
static void draw_card(const BuilderScreen *builder, Ui *ui)
{
    Canvas *canvas = &ui->canvas;
    const Design *design = &builder->document.editor.design;
    const ShipReport *report = &builder->appraisal.report;
    const uint16_t index = builder->touch.part;
    const Part part = design->parts[index];
    const uint16_t blocker = builder->appraisal.blockers[index];
    const double height = (report->faults[index] != 0 ? 3 : 2) * CARD_ROW + 2 * CARD_PADDING;
    const Rect view = builder_view_area(ui);
    const Rect panel =
        ui_claim_room(ui, (Rect){view.x + view.width - CARD_WIDTH, view.y, CARD_WIDTH, height});
    canvas_fill(canvas, panel, CORNER, COLOUR_PANEL); /* no ui_panel: the ship is still in reach */
    Rect area = rect_inset(panel, CARD_PADDING);

    PartLabel title = label_part(part);
    title.text[0] = (char)toupper(title.text[0]);
    text_in(canvas, rect_cut_top(&area, CARD_ROW, 0),
            (TextStyle){SIZE_BODY, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", title.text);
    char group[32] = "";
    if (group_in_force(builder, part) != 0) {
        snprintf(group, sizeof group, "  ·  %sgroup %u", has_trigger(part) ? "fire " : "",
                 group_in_force(builder, part));
    }
    text_in(canvas, rect_cut_top(&area, CARD_ROW, 0), (TextStyle){13, .colour = COLOUR_MUTED},
            "health %u  ·  plating %u%s", builder->appraisal.catalogue.parts[part.type].health,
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
    if (builder->touch.part != NO_PART) {
        draw_card(builder, ui);
    }
    builder_draw_readout(builder, ui);
    if (brush->tool == TOOL_BUILD || brush->tool == TOOL_REPLACE) {
        explain_ghost(builder, ui, camera);
    }
}
