#include "client/screens/common/ship_picker.h"

#define ROW 46.0
#define ROW_GAP 4.0
#define FOOTER 56.0

enum {
    SHOWN_ROWS = 8
};

static const char *const KIND_NAMES[] = {
    [BERTH_DRAFT] = "Unsaved", [BERTH_SAVED] = "Yours", [BERTH_STOCK] = "Stock"};

void ship_picker_open(ShipPicker *picker, const Hangar *hangar)
{
    *picker = (ShipPicker){.open = true, .berths = picker->berths};
    hangar_list(hangar, &picker->berths);
}

void ship_picker_free(ShipPicker *picker)
{
    free(picker->berths.items);
}

static void draw_berth(Canvas *canvas, Rect row, const Berth *berth)
{
    Rect detail = {row.x + 12, row.y + 5, row.width - 24, row.height - 10};
    Rect title = rect_cut_top(&detail, 20, 0);
    const Colour kind_colour = berth->kind == BERTH_DRAFT ? COLOUR_WARNING : COLOUR_MUTED;
    text_in(canvas, rect_cut_left(&title, title.width - 70, 0),
            (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s",
            berth->readable ? berth->design.name : path_file_name(&berth->source));
    text_in(canvas, title, (TextStyle){SIZE_CAPTION, kind_colour, .align = ALIGN_RIGHT}, "%s",
            KIND_NAMES[berth->kind]);
    if (berth->readable) {
        text_in(canvas, detail, (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED},
                "%u parts  ·  cost %u", berth->design.part_count,
                design_cost(&berth->design, &STANDARD_CATALOGUE));
    } else {
        text_in(canvas, detail, (TextStyle){SIZE_CAPTION, .colour = COLOUR_DANGER},
                "Cannot be read");
    }
}

/* The keys move the selection and the wheel moves the list; each drags the other along. */
static void scroll(ShipPicker *picker, const Ui *ui)
{
    const int count = (int)picker->berths.count;
    const int before = picker->selected;
    ui_navigate(ui, &picker->selected, count);
    picker->discarding &= picker->selected == before;

    double first =
        scalar_clamp(picker->first_shown, picker->selected - SHOWN_ROWS + 1, picker->selected);
    first =
        scalar_round(scalar_clamp(first - ui->input->wheel, 0, scalar_max(count - SHOWN_ROWS, 0)));
    picker->first_shown = (int)first;
    picker->selected = (int)scalar_clamp(picker->selected, first, first + SHOWN_ROWS - 1);
}

/* Returns whether a row was clicked. */
static bool draw_rows(ShipPicker *picker, Ui *ui, Rect list)
{
    const int count = (int)picker->berths.count;
    if (count > SHOWN_ROWS) {
        const Rect thumb = {list.x + list.width + 8,
                            list.y + list.height * picker->first_shown / count, 4,
                            list.height * SHOWN_ROWS / count};
        canvas_fill(&ui->canvas, thumb, 2, COLOUR_MUTED);
    }
    bool clicked = false;
    for (int i = picker->first_shown; i < count && i < picker->first_shown + SHOWN_ROWS; i++) {
        Rect row = rect_cut_top(&list, ROW, ROW_GAP);
        const Berth *berth = &picker->berths.items[i];
        if (ui_hovers(ui, row) && i != picker->selected &&
            (vec2_length(ui->input->motion) > 0 || ui_clicked(ui, row))) {
            picker->selected = i;
            picker->discarding = false;
        }
        if (berth->kind == BERTH_DRAFT) {
            row = rect_cut_left(&row, row.width - 94, 0); /* room for its button */
        }
        clicked |= ui_tile(ui, row, i == picker->selected);
        draw_berth(&ui->canvas, row, berth);
    }
    return clicked;
}

static void offer_discarding(ShipPicker *picker, Shell *shell, Rect list)
{
    const Berth *berth = &picker->berths.items[picker->selected];
    const Rect button = {list.x + list.width - 90,
                         list.y + (picker->selected - picker->first_shown) * (ROW + ROW_GAP), 90,
                         ROW};
    if (berth->kind != BERTH_DRAFT ||
        !ui_button(&shell->ui, button, picker->discarding ? "For good?" : "Discard",
                   picker->discarding)) {
        return;
    }
    if (picker->discarding && file_remove(&berth->source, &picker->problem)) {
        ship_picker_open(picker, &shell->hangar);
    } else {
        picker->discarding = !picker->discarding;
    }
}

const Berth *ship_picker_frame(ShipPicker *picker, Shell *shell, const char *title)
{
    Ui *ui = &shell->ui;
    const double list_height = scalar_min(picker->berths.count, SHOWN_ROWS) * (ROW + ROW_GAP);
    Rect footer = ui_dialog(ui, 520, list_height + FOOTER, title);
    const Rect list = rect_cut_top(&footer, list_height, GAP);
    scroll(picker, ui);
    const bool chosen = draw_rows(picker, ui, list) || ui_key(ui, ACTION_CONFIRM);
    offer_discarding(picker, shell, list);

    const Berth *berth = &picker->berths.items[picker->selected];
    text_paragraph(&ui->canvas, rect_cut_left(&footer, footer.width - 110, 10),
                   (TextStyle){SIZE_CAPTION, .colour = COLOUR_DANGER},
                   berth->readable ? picker->problem.message : berth->error.message);
    rect_cut_top(&footer, 12, 0);
    const bool cancelled = ui_button(ui, footer, "Cancel", false) || ui_key(ui, ACTION_BACK);
    picker->open = !cancelled && !(chosen && berth->readable);
    return chosen && berth->readable ? berth : NULL;
}
