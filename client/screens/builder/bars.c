/* The builder's toolbar. */
#include <string.h>

#include "client/screens/builder/builder_screen.h"

#define SLOT_GAP 4.0
#define STATE_ROW 12.0

/* Its state has a line of its own, so that no name can push it out. */
static void draw_name(const Document *document, Canvas *canvas, Rect area)
{
    if (document_is_modified(document) || document->homeless) {
        const Rect state = {area.x, area.y + area.height - STATE_ROW + 2, area.width, STATE_ROW};
        text_in(canvas, state, (TextStyle){11, COLOUR_WARNING, ALIGN_RIGHT, .weight = WEIGHT_BOLD},
                "UNSAVED");
        area.y -= STATE_ROW / 2;
    }
    text_in(canvas, area, (TextStyle){SIZE_LARGE, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD},
            "%s", document->editor.design.name);
}

Action builder_draw_toolbar(const BuilderScreen *builder, Ui *ui)
{
    const Document *document = &builder->document;
    const struct {
        const char *label;
        double gap_after;
        Action action;
        bool lit;
    } buttons[] = {
        {builder->refit.open ? "Back" : "Menu", MARGIN, ACTION_MENU, false},
        {"New", SLOT_GAP, ACTION_NEW, false},
        {"Open", SLOT_GAP, ACTION_OPEN, false},
        {"Save", SLOT_GAP, ACTION_SAVE, false},
        {"Rename", SLOT_GAP, ACTION_RENAME, false},
        {"Share", MARGIN, ACTION_SHARE, false},
        {"Undo", SLOT_GAP, ACTION_UNDO, false},
        {"Redo", MARGIN, ACTION_REDO, false},
        {"Forces", SLOT_GAP, ACTION_FORCES, builder->shows_forces},
        {"Views", MARGIN, ACTION_NEXT_VIEW, builder->colour_by != COLOUR_BY_PAINT},
        {"Opponent", SLOT_GAP, ACTION_OPPONENT, false},
        {"Duels", SLOT_GAP, ACTION_DUELS, builder->duels.shown},
        {builder->refit.open ? "Fly this ship" : "Test flight", MARGIN, ACTION_TEST_FLIGHT,
         builder->refit.open},
    };
    const Rect bar = {-GAP, -GAP, ui->canvas.size.x + 2 * GAP, BUILDER_TOOLBAR_HEIGHT + GAP};
    ui_panel(ui, bar);
    Rect row = rect_inset((Rect){0, 0, ui->canvas.size.x, BUILDER_TOOLBAR_HEIGHT}, GAP);
    Action clicked = ACTION_COUNT;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const char *label = buttons[i].label;
        const double width =
            text_width(&ui->canvas, (TextStyle){.size = SIZE_BODY}, label, strlen(label));
        if (ui_button(ui, rect_cut_left(&row, width + 28, buttons[i].gap_after), label,
                      buttons[i].lit)) {
            clicked = buttons[i].action;
        }
    }
    row.width -= GAP;
    draw_name(document, &ui->canvas, row);
    return clicked;
}
