/* The legend of the view that colours the ship, with a tab for each view. */
#include "client/screens/builder/tools.h"

#define LEGEND_WIDTH 740.0
#define LEGEND_ROW 20.0 /* it has three: the remark, and two of swatches */
#define LEGEND_PADDING 6.0
#define TAB_WIDTH 88.0
#define SWATCH 13.0

enum {
    SWATCH_COLUMNS = MAX_SWATCHES / 2
};

static const char *const VIEW_NAMES[COLOUR_BY_COUNT] = {
    [COLOUR_BY_PLATING] = "Plating",
    [COLOUR_BY_LINES] = "Lines",
    [COLOUR_BY_STRUCTURE] = "Structure",
};

/* A click on the tab that is lit puts the views away. */
static void draw_tabs(BuilderScreen *builder, Ui *ui, Rect column)
{
    const ColourBy shown = builder->colour_by;
    for (ColourBy view = COLOUR_BY_PLATING; view < COLOUR_BY_COUNT; view++) {
        const Rect tab = rect_inset(rect_cut_top(&column, LEGEND_ROW, 0), 0.5);
        if (ui_button(ui, tab, VIEW_NAMES[view], view == shown)) {
            builder->colour_by = view == shown ? COLOUR_BY_PAINT : view;
        }
    }
}

/* A click selects the parts of that colour. */
static void draw_swatch(BuilderScreen *builder, Ui *ui, Rect row, uint8_t index)
{
    const Swatch *swatch = &builder->colouring.swatches[index];
    const bool any = swatch->part_count > 0;
    if (any && ui_hovers(ui, row) && ui_tile(ui, row, false)) {
        PartSet parts = {0};
        for (int i = 0; i < DESIGN_MAX_PARTS; i++) {
            parts.has[i] = builder->colouring.swatch_of[i] == index;
        }
        builder_select(builder, &parts);
    }
    row = rect_inset(row, 3);
    const Vec2 chip = rect_centre(rect_cut_left(&row, SWATCH, GAP));
    const Colour ink = any ? COLOUR_TEXT : COLOUR_MUTED;
    canvas_fill(&ui->canvas, rect_around(chip, SWATCH, SWATCH), 3, colour_from_hex(swatch->colour));
    const double width = text_at(&ui->canvas, vec2(row.x, chip.y), (TextStyle){13, .colour = ink},
                                 "%s", swatch->label);
    text_at(&ui->canvas, vec2(row.x + width + GAP, chip.y), (TextStyle){13, .colour = COLOUR_MUTED},
            "(%u)", swatch->part_count);
}

/* A low strip under the ship, to hide little of it. */
void builder_draw_legend(BuilderScreen *builder, Ui *ui)
{
    const Colouring *colouring = &builder->colouring;
    if (colouring->swatch_count == 0) {
        return;
    }
    const double height = 3 * LEGEND_ROW + 2 * LEGEND_PADDING;
    const Vec2 centre = {rect_centre(builder_view_area(ui)).x,
                         ui->canvas.size.y - BUILDER_GUIDE_BAR_ROOM - height / 2};
    const Rect panel = rect_around(centre, LEGEND_WIDTH, height);
    ui_panel(ui, panel);
    Rect area = rect_inset(panel, LEGEND_PADDING);
    draw_tabs(builder, ui, rect_cut_left(&area, TAB_WIDTH, GAP));
    text_in(&ui->canvas, rect_inset(rect_cut_top(&area, LEGEND_ROW, 0), 3),
            (TextStyle){13, .colour = COLOUR_MUTED}, "%s", colouring->remark);
    const double width = area.width / SWATCH_COLUMNS;
    for (uint8_t i = 0; i < colouring->swatch_count; i++) {
        const int row = i / SWATCH_COLUMNS;
        const int column = i % SWATCH_COLUMNS;
        draw_swatch(builder, ui,
                    (Rect){area.x + column * width, area.y + row * LEGEND_ROW, width, LEGEND_ROW},
                    i);
    }
}
