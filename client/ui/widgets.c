#include "client/ui/widgets.h"

#include <assert.h>
#include <string.h>

#include "protocol/wire/text.h"

#define MENU_ROW 44.0
#define ANSWER_HEIGHT 40.0
#define QUESTION_WIDTH 440.0
#define DIALOG_PADDING 24.0
#define DIALOG_TITLE 30.0
#define DIALOG_CLEARANCE 6.0 /* from each edge of the screen */

void footprints_add(Footprints *footprints, Rect rect)
{
    if (footprints->count < MOST_FOOTPRINTS) {
        footprints->rects[footprints->count++] = rect;
    }
}

void ui_begin(Ui *ui, Vec2 pixels, double time_s)
{
    canvas_begin(&ui->canvas, pixels);
    ui->time_s = time_s;
    ui->zoom = ui->flash_share = 1;
    ui->inert = false;
    ui->pointer_covered = ui->pressed = ui->moved = false;
    ui->taken = ui->panels;
    ui->panels.count = 0;
    memset(ui->offers, 0, sizeof ui->offers);
}

void ui_zoom(Ui *ui, double zoom)
{
    const double growth = zoom / ui->zoom;
    ui->zoom = zoom;
    ui->canvas.scale *= growth;
    ui->canvas.size = vec2_scale(ui->canvas.size, 1 / growth);
    ui->input->pointer = vec2_scale(ui->input->pointer, 1 / growth);
}

void ui_make_room(Ui *ui, double width, double height)
{
    const double fit = scalar_min(ui->canvas.size.x / width, ui->canvas.size.y / height);
    if (fit < 1) {
        ui_zoom(ui, ui->zoom * fit);
    }
}

void ui_offer(Ui *ui, Action action, const char *meaning)
{
    assert(action >= ACTION_CONFIRM);
    if (!ui->inert) {
        text_copy(ui->offers[action - ACTION_CONFIRM], OFFER_SIZE, meaning);
    }
}

const char *ui_offered(const Ui *ui, Action action)
{
    return ui->offers[action - ACTION_CONFIRM];
}

bool ui_command(Ui *ui, Action action, const char *meaning)
{
    ui_offer(ui, action, meaning);
    ui->pressed |= ui_key(ui, action);
    return ui_key(ui, action);
}

bool ui_hovers(const Ui *ui, Rect rect)
{
    return !ui->inert && rect_contains(rect, ui->input->pointer);
}

bool ui_clicked(const Ui *ui, Rect rect)
{
    return ui_hovers(ui, rect) && input_pressed(ui->input, ACTION_CLICK);
}

bool ui_key(const Ui *ui, Action action)
{
    return !ui->inert && input_pressed(ui->input, action);
}

static void draw_panel(Ui *ui, Rect rect, Colour colour)
{
    canvas_fill(&ui->canvas, rect, CORNER + 2, colour);
    ui->pointer_covered |= rect_contains(rect, ui->input->pointer);
}

void ui_panel(Ui *ui, Rect rect)
{
    draw_panel(ui, rect, COLOUR_PANEL);
    footprints_add(&ui->panels, rect);
}

Rect ui_dialog(Ui *ui, double width, double height, const char *title)
{
    return ui_dialog_at(ui, vec2_scale(ui->canvas.size, 0.5), width, height, title);
}

Rect ui_dialog_at(Ui *ui, Vec2 centre, double width, double height, const char *title)
{
    const Vec2 size = {width + 2 * DIALOG_PADDING,
                       height + 2 * DIALOG_PADDING + DIALOG_TITLE + MARGIN};
    const double zoom = ui->zoom;
    ui_make_room(ui, size.x + 2 * DIALOG_CLEARANCE, size.y + 2 * DIALOG_CLEARANCE);
    const Rect rect = rect_around(vec2_scale(centre, zoom / ui->zoom), size.x, size.y);
    memset(ui->offers, 0, sizeof ui->offers);
    canvas_fill(&ui->canvas, rect_inset(rect, -6), CORNER + 8, (Colour){0, 0, 0, 0.45});
    draw_panel(ui, rect, COLOUR_DIALOG);
    canvas_outline(&ui->canvas, rect, CORNER + 2, 1, COLOUR_RULE);
    canvas_fill(&ui->canvas, (Rect){rect.x + DIALOG_PADDING, rect.y, 56, 3}, 0, COLOUR_ACCENT);
    Rect inside = rect_inset(rect, DIALOG_PADDING);
    text_in(&ui->canvas, rect_cut_top(&inside, DIALOG_TITLE, MARGIN),
            (TextStyle){22, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", title);
    return inside;
}

Rect ui_dialog_bounds(Rect inside)
{
    inside.y -= DIALOG_TITLE + MARGIN;
    inside.height += DIALOG_TITLE + MARGIN;
    return rect_inset(inside, -DIALOG_PADDING);
}

void ui_caption(Ui *ui, Rect rect, const char *text)
{
    text_in(&ui->canvas, rect, (TextStyle){11, COLOUR_MUTED, .weight = WEIGHT_BOLD, .tracking = 1},
            "%s", text);
}

bool ui_tile(Ui *ui, Rect rect, bool selected)
{
    const double strength = (selected ? 0.2 : 0.07) + (ui_hovers(ui, rect) ? 0.1 : 0);
    canvas_fill(&ui->canvas, rect, CORNER,
                colour_faded(selected ? COLOUR_ACCENT : COLOUR_TEXT, strength));
    if (selected) {
        canvas_outline(&ui->canvas, rect, CORNER, 1.5, COLOUR_ACCENT);
    }
    ui->pressed |= ui_clicked(ui, rect);
    return ui_clicked(ui, rect);
}

bool ui_button(Ui *ui, Rect rect, const char *label, bool selected)
{
    const bool clicked = ui_tile(ui, rect, selected);
    text_in(&ui->canvas, rect_inset(rect, 3),
            (TextStyle){SIZE_BODY, COLOUR_TEXT, .align = ALIGN_CENTRE}, "%s", label);
    return clicked;
}

void ui_navigate(Ui *ui, int *selected, int count)
{
    ui_offer(ui, ACTION_NEXT, "Move");
    if (!ui->inert) {
        const int step =
            input_typed(ui->input, ACTION_NEXT) - input_typed(ui->input, ACTION_PREVIOUS);
        *selected = (*selected + step + count) % count;
        ui->moved |= step != 0;
    }
}

int ui_menu(Ui *ui, Rect area, const char *const *labels, int count, int *selected)
{
    ui_navigate(ui, selected, count);
    int chosen = ui_command(ui, ACTION_CONFIRM, "Choose") ? *selected : -1;
    for (int i = 0; i < count; i++) {
        const Rect row = rect_cut_top(&area, MENU_ROW, GAP);
        if (ui_hovers(ui, row) && vec2_length(ui->input->motion) > 0) {
            ui->moved |= *selected != i;
            *selected = i;
        }
        ui_panel(ui, row);
        if (ui_tile(ui, row, i == *selected)) {
            chosen = i;
        }
        text_in(&ui->canvas, rect_inset(row, MARGIN),
                (TextStyle){SIZE_LARGE, .colour = COLOUR_TEXT}, "%s", labels[i]);
    }
    return chosen;
}

double ui_menu_height(int count)
{
    return count * (MENU_ROW + GAP) - GAP;
}

int ui_answer(Ui *ui, Rect row, const char *const *labels, int count)
{
    const double width = (row.width + GAP) / count - GAP;
    assert(count <= 3);
    int chosen = ui_key(ui, ACTION_BACK) ? count - 1 : -1;
    for (int i = 0; i < count; i++) {
        const Action key = i == 0 ? ACTION_CONFIRM : i == count - 1 ? ACTION_BACK : ACTION_OTHER;
        const bool keyed = ui_command(ui, key, labels[i]);
        if (ui_button(ui, rect_cut_left(&row, width, GAP), labels[i], i == 0) || keyed) {
            chosen = i;
        }
    }
    return chosen;
}

int ui_question(Ui *ui, const char *title, const char *message, const char *const *labels,
                int count)
{
    TextStyle style = {.size = 16};
    const double height =
        text_paragraph(&ui->canvas, (Rect){.width = QUESTION_WIDTH}, style, message);
    Rect inside = ui_dialog(ui, QUESTION_WIDTH, height + DIALOG_PADDING + ANSWER_HEIGHT, title);
    style.colour = COLOUR_TEXT;
    text_paragraph(&ui->canvas, rect_cut_top(&inside, height, DIALOG_PADDING), style, message);
    return ui_answer(ui, inside, labels, count);
}

void ui_bar(Ui *ui, Rect rect, double share, Colour colour)
{
    canvas_fill(&ui->canvas, rect, 2, COLOUR_RULE);
    if (share > 0) {
        rect.width *= scalar_min(share, 1);
        canvas_fill(&ui->canvas, rect, 2, colour);
    }
}
