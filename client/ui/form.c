#include "client/ui/form.h"

#include <ctype.h>

#define LABEL_SHARE 0.45
#define ARROW_WIDTH 36.0
#define VALUE_STYLE ((TextStyle){15, COLOUR_TEXT, ALIGN_CENTRE, .weight = WEIGHT_BOLD})

Form form_begin(Ui *ui, ListPlace *place, Rect area, int row_count)
{
    return (Form){list_begin(ui, place, area, FORM_ROW, row_count), 0, LABEL_SHARE};
}

bool form_at_selection(const Form *form)
{
    return form->next == form->list.place->selected;
}

bool form_row(Form *form, const char *label, double label_width, Rect *room)
{
    const int index = form->next++;
    if (!list_row(&form->list, index, room)) {
        return false;
    }
    Canvas *canvas = &form->list.ui->canvas;
    const bool selected = index == form->list.place->selected;
    canvas_fill(canvas, *room, CORNER,
                selected ? colour_faded(COLOUR_ACCENT, 0.2) : colour_faded(COLOUR_TEXT, 0.04));
    if (selected) {
        canvas_fill(canvas, (Rect){room->x, room->y + 6, 3, room->height - 12}, 1, COLOUR_ACCENT);
    }
    rect_cut_left(room, 12, 0);
    text_in(canvas, rect_cut_left(room, label_width - 12, 0),
            (TextStyle){15, .colour = COLOUR_TEXT}, "%s", label);
    return true;
}

/* A row with an arrow each side of its value. Gives the way that the user stepped, or 0. */
static bool stepper(Form *form, const char *label, Rect *value, int *step)
{
    Ui *ui = form->list.ui;
    const bool keyed = form_at_selection(form) && !ui->inert;
    if (!form_row(form, label, form->list.area.width * form->label_share, value)) {
        return false;
    }
    *step = keyed ? input_typed(ui->input, ACTION_MORE) - input_typed(ui->input, ACTION_LESS) : 0;
    const Rect less = rect_cut_left(value, ARROW_WIDTH, 0);
    value->width -= ARROW_WIDTH;
    const Rect arrows[] = {less, {value->x + value->width, less.y, ARROW_WIDTH, less.height}};
    for (int i = 0; i < 2; i++) {
        canvas_triangle(&ui->canvas, rect_centre(arrows[i]), vec2(2 * i - 1, 0), 10,
                        ui_hovers(ui, arrows[i]) ? COLOUR_ACCENT : COLOUR_MUTED);
        *step = ui_clicked(ui, arrows[i]) ? 2 * i - 1 : *step;
    }
    return true;
}

void form_choice(Form *form, const char *label, int *choice, const char *const *choices)
{
    Ui *ui = form->list.ui;
    int count = 1;
    while (choices[count] != NULL) {
        count++;
    }
    Rect value;
    int step = 0;
    if (stepper(form, label, &value, &step)) {
        *choice = (*choice + step + ui_clicked(ui, value) + count) % count;
        const char *name = choices[*choice];
        text_in(&ui->canvas, value, VALUE_STYLE, "%c%s", toupper((unsigned char)name[0]), name + 1);
    }
}

void form_switch(Form *form, const char *label, bool *on)
{
    int choice = *on;
    form_choice(form, label, &choice, (const char *[]){"off", "on", NULL});
    *on = choice;
}

/* Enter belongs to the dialog, so the keys that tick it are the arrows and the space bar. */
void form_tick_box(Form *form, const char *label, bool *ticked)
{
    Ui *ui = form->list.ui;
    const Input *input = ui->input;
    const bool keyed = form_at_selection(form) && !ui->inert;
    Rect room;
    if (!form_row(form, label, form->list.area.width - ARROW_WIDTH, &room)) {
        return;
    }
    const bool spaced = input->typed.count > 0 && input->typed.items[0] == ' ';
    *ticked ^=
        ui_clicked(ui, (Rect){form->list.area.x, room.y, form->list.area.width, room.height}) ||
        (keyed && (spaced || ui_key(ui, ACTION_MORE) || ui_key(ui, ACTION_LESS)));
    const Vec2 at = rect_centre(room);
    canvas_outline(&ui->canvas, rect_around(at, 20, 20), 4, 1.5,
                   *ticked ? COLOUR_ACCENT : COLOUR_MUTED);
    if (*ticked) {
        canvas_tick(&ui->canvas, at, 11, COLOUR_TEXT);
    }
}

void form_number(Form *form, const char *label, uint32_t *number, SliderRange range)
{
    Ui *ui = form->list.ui;
    Rect value;
    int step = 0;
    if (!stepper(form, label, &value, &step)) {
        return;
    }
    const double span = range.most - range.least;
    double wanted = *number + (double)step * range.step;
    if (ui_clicked(ui, value) ||
        (ui_hovers(ui, value) && input_dragging(ui->input, ACTION_CLICK))) {
        wanted = range.least + span * (ui->input->pointer.x - value.x) / value.width;
        wanted = scalar_round(wanted / range.step) * range.step;
    }
    *number = (uint32_t)scalar_clamp(wanted, range.least, range.most);

    ui_bar(ui, (Rect){value.x, value.y + value.height - 6, value.width, 3},
           (*number - range.least) / span, COLOUR_ACCENT);
    value.height -= 4;
    if (*number == 0 && range.zero != NULL) {
        text_in(&ui->canvas, value, VALUE_STYLE, "%s", range.zero);
    } else {
        text_in(&ui->canvas, value, VALUE_STYLE, "%u%s", *number, range.unit);
    }
}

void form_text(Form *form, const char *label, TextField *field)
{
    const bool selected = form_at_selection(form);
    Rect room;
    if (form_row(form, label, form->list.area.width * form->label_share, &room)) {
        ui_text_field(form->list.ui, rect_inset(room, 2), field, selected);
    }
}
