#include "client/ui/list.h"

double list_height(double row_height, int rows)
{
    return rows * (row_height + LIST_ROW_GAP) - LIST_ROW_GAP;
}

List list_begin(Ui *ui, ListPlace *place, Rect area, double row_height, int count)
{
    const int shown = (int)((area.height + LIST_ROW_GAP + 0.5) / (row_height + LIST_ROW_GAP));
    if (count > 0) {
        place->selected = (int)scalar_clamp(place->selected, 0, count - 1);
        ui_navigate(ui, &place->selected, count);
    }
    const double wheel = ui->inert ? 0 : ui->input->wheel;
    double first = scalar_clamp(place->first_shown, place->selected - shown + 1, place->selected);
    first = scalar_round(scalar_clamp(first - wheel, 0, scalar_max(count - shown, 0)));
    place->first_shown = (int)first;
    place->selected = (int)scalar_clamp(place->selected, first, first + shown - 1);

    if (count > shown) {
        const Rect thumb = {area.x + area.width + GAP, area.y + area.height * first / count, 4,
                            area.height * shown / count};
        canvas_fill(&ui->canvas, thumb, 2, COLOUR_MUTED);
    }
    return (List){ui, place, area, row_height, shown};
}

bool list_row(const List *list, int index, Rect *row)
{
    const int line = index - list->place->first_shown;
    *row = (Rect){list->area.x, list->area.y + line * (list->row_height + LIST_ROW_GAP),
                  list->area.width, list->row_height};
    if (line < 0 || line >= list->shown_count) {
        return false;
    }
    if (ui_hovers(list->ui, *row) &&
        (vec2_length(list->ui->input->motion) > 0 || ui_clicked(list->ui, *row))) {
        list->place->selected = index;
    }
    return true;
}

bool list_choose(const List *list, int index, Rect row)
{
    const bool selected = index == list->place->selected;
    return ui_tile(list->ui, row, selected) ||
           (selected && ui_command(list->ui, ACTION_CONFIRM, "Choose"));
}
