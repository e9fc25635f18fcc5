/* The builder's view of plating: each part in the colour of how much it has, and the legend. */
#include "client/screens/builder/builder_screen.h"

#define LEGEND_WIDTH 250.0
#define LEGEND_ROW 21.0
#define LEGEND_PADDING 12.0
#define SWATCH 13.0
#define ALBEDO 0.7

/* From bare to the most that a part can have. It darkens all the way, so hue is not needed. */
static Colour plating_colour(uint16_t plating)
{
    static const uint32_t STOPS[] = {0xf6efdc, 0x55b4f0, 0x4a35c4};
    const double place = 2.0 * plating / scalar_max(STANDARD_CATALOGUE.most_plating, 1);
    const int stop = place > 1;
    const Colour from = colour_from_hex(STOPS[stop]);
    const Colour to = colour_from_hex(STOPS[stop + 1]);
    const double share = place - stop;
    return (Colour){scalar_lerp(from.red, to.red, share), scalar_lerp(from.green, to.green, share),
                    scalar_lerp(from.blue, to.blue, share), 1};
}

void builder_stage_plating(const BuilderScreen *builder, Stage *stage)
{
    const Design *design = &builder->document.editor.design;
    const ShipReport *report = &builder->appraisal.report;
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (!(report->faults[i] & FAULT_DETACHED)) {
            const Part part = design->parts[i];
            Prop prop = part_prop(part, COLOUR_TEXT);
            prop.paint = vec3_scale(colour_light(plating_colour(report->plating[i])), ALBEDO);
            stage_add_solid(stage, (Model)STANDARD_CATALOGUE.parts[part.type].shape, &prop);
        }
    }
}

static uint32_t parts_plated(const BuilderScreen *builder, uint32_t plating)
{
    const ShipReport *report = &builder->appraisal.report;
    uint32_t count = 0;
    for (uint16_t i = 0; i < builder->document.editor.design.part_count; i++) {
        count += !(report->faults[i] & FAULT_DETACHED) && report->plating[i] == plating;
    }
    return count;
}

static void draw_level(Canvas *canvas, Rect row, uint16_t plating, uint32_t parts)
{
    const uint16_t damage = STANDARD_CATALOGUE.parts[PART_GUN].shot_damage;
    const Vec2 swatch = rect_centre(rect_cut_left(&row, SWATCH, GAP));
    canvas_fill(canvas, rect_around(swatch, SWATCH, SWATCH), 3, plating_colour(plating));
    text_in(canvas, rect_cut_left(&row, 30, 0), (TextStyle){13, COLOUR_TEXT, .weight = WEIGHT_BOLD},
            "%u", plating);
    text_in(canvas, row, (TextStyle){13, .colour = COLOUR_MUTED}, "%u part%s", parts,
            parts == 1 ? "" : "s");
    text_in(canvas, row, (TextStyle){13, COLOUR_TEXT, .align = ALIGN_RIGHT}, "%d of %u",
            damage > plating ? damage - plating : 0, damage);
}

void builder_draw_plating_legend(const BuilderScreen *builder, Ui *ui)
{
    const uint32_t most = STANDARD_CATALOGUE.most_plating;
    int rows = 1;
    for (uint32_t plating = 0; plating <= most; plating++) {
        rows += parts_plated(builder, plating) > 0;
    }
    const double height = rows * LEGEND_ROW + 2 * LEGEND_PADDING;
    const Rect panel = {GAP, ui->canvas.size.y - BUILDER_HOTBAR_ROOM - height, LEGEND_WIDTH,
                        height};
    ui_panel(ui, panel);
    Rect area = rect_inset(panel, LEGEND_PADDING);
    const Rect heading = rect_cut_top(&area, LEGEND_ROW, 0);
    ui_caption(ui, heading, "PLATING");
    text_in(&ui->canvas, heading, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_RIGHT},
            "a gun’s hit does");
    for (uint32_t plating = 0; plating <= most; plating++) {
        const uint32_t parts = parts_plated(builder, plating);
        if (parts > 0) {
            draw_level(&ui->canvas, rect_cut_top(&area, LEGEND_ROW, 0), (uint16_t)plating, parts);
        }
    }
}
