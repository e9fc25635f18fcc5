#include "client/ui/key_hints.h"

#include <string.h>

#include "client/ui/announcements.h"

#define CAP_HEIGHT 20.0
#define ROW_SPACING 22.0
#define LIST_ROW 28.0
#define LIST_COLUMN 430.0
#define LIST_INDENT 150.0

KeyHint key_hint_for_aiming(const Input *input, const char *meaning)
{
    return input->on_controller ? (KeyHint){meaning, ACTION_YAW_LEFT, 2, NULL}
                                : (KeyHint){meaning, .gesture = "Mouse"};
}

/* Each of these returns its width. With no opacity, they only measure. */
static double draw_cap(Canvas *canvas, Vec2 point, const char *label, double opacity)
{
    const TextStyle style = {SIZE_CAPTION, colour_faded(COLOUR_TEXT, opacity), ALIGN_CENTRE,
                             .weight = WEIGHT_BOLD};
    const double width =
        scalar_max(text_width(canvas, style, label, strlen(label)) + 12, CAP_HEIGHT);
    const Rect cap = {point.x, point.y - CAP_HEIGHT / 2, width, CAP_HEIGHT};
    if (opacity > 0) {
        canvas_fill(canvas, cap, 4, COLOUR_KEY_CAP);
    }
    text_in(canvas, cap, style, "%s", label);
    return width + 3;
}

static double draw_hint(Ui *ui, Vec2 point, const KeyHint *hint, double indent, double opacity)
{
    double width = 0;
    for (unsigned i = 0; i < hint->count; i++) {
        char name[KEY_NAME_SIZE];
        key_name(input_hinted_key(ui->input, hint->first + i), name);
        width += draw_cap(&ui->canvas, vec2(point.x + width, point.y), name, opacity);
    }
    if (hint->gesture != NULL) {
        width += draw_cap(&ui->canvas, vec2(point.x + width, point.y), hint->gesture, opacity);
    }
    width = scalar_max(width + 4, indent);
    const TextStyle style = {13, colour_faded(COLOUR_TEXT, 0.9 * opacity), .shadow = true};
    return width + text_at(&ui->canvas, vec2(point.x + width, point.y), style, "%s", hint->meaning);
}

static double row_width(Ui *ui, const KeyHint *hints, size_t count)
{
    double width = -ROW_SPACING;
    for (size_t i = 0; i < count; i++) {
        width += draw_hint(ui, vec2(0, 0), &hints[i], 0, 0) + ROW_SPACING;
    }
    return width;
}

static Rect plate_for(Ui *ui, Vec2 centre, const KeyHint *hints, size_t count)
{
    return rect_around(centre, row_width(ui, hints, count) + 16, CAP_HEIGHT + 10);
}

void ui_key_row_settled(Ui *ui, Vec2 centre, const KeyHint *hint)
{
    const Rect plate = ui_settle(ui, plate_for(ui, centre, hint, 1));
    canvas_fill(&ui->canvas, plate, CORNER, COLOUR_PANEL);
    ui_key_line(ui, rect_centre(plate), hint, 1);
}

void ui_key_row(Ui *ui, Vec2 centre, const KeyHint *hints, size_t count)
{
    const Rect plate = plate_for(ui, centre, hints, count);
    canvas_fill(&ui->canvas, plate, CORNER, COLOUR_PANEL);
    footprints_add(&ui->panels, plate);
    ui_key_line(ui, centre, hints, count);
}

void ui_key_line(Ui *ui, Vec2 centre, const KeyHint *hints, size_t count)
{
    Vec2 point = {centre.x - row_width(ui, hints, count) / 2, centre.y};
    for (size_t i = 0; i < count; i++) {
        point.x += draw_hint(ui, point, &hints[i], 0, 1) + ROW_SPACING;
    }
}

void ui_key_list(Ui *ui, const char *title, const KeyHint *hints, size_t count)
{
    const size_t rows = (count + 1) / 2;
    const Rect inside = ui_dialog(ui, 2 * LIST_COLUMN, (double)rows * LIST_ROW, title);
    for (size_t i = 0; i < count; i++) {
        const size_t row = i < rows ? i : i - rows;
        const Vec2 point = {inside.x + (i < rows ? 0 : LIST_COLUMN),
                            inside.y + ((double)row + 0.5) * LIST_ROW};
        draw_hint(ui, point, &hints[i], LIST_INDENT, 1);
    }
}
