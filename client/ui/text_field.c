#include "client/ui/text_field.h"

#include <string.h>

#include "protocol/wire/text.h"
#include "shared/base/utf8.h"

#define PADDING 12.0
#define BLINK_S 1.0

TextField text_field_create(const char *text, size_t size)
{
    TextField field = {.size = size, .selected = true};
    text_copy(field.text, size, text);
    field.caret = strlen(field.text);
    return field;
}

void text_field_trim(TextField *field)
{
    utf8_trim(field->text);
    field->caret = strlen(field->text);
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static size_t previous_character(const char *text, size_t at)
{
    while (at > 0 && continues_character(text[--at])) {
    }
    return at;
}

static size_t next_character(const char *text, size_t at)
{
    while (text[at] != '\0' && continues_character(text[++at])) {
    }
    return at;
}

/* Puts bytes in place of those from `start` to the caret, if there is room. */
static void replace(TextField *field, size_t start, const char *bytes, size_t count)
{
    const size_t rest = strlen(field->text + field->caret) + 1;
    if (start + count + rest <= field->size) {
        memmove(field->text + start + count, field->text + field->caret, rest);
        memcpy(field->text + start, bytes, count);
        field->caret = start + count;
        field->selected = false;
    }
}

void text_field_select_all(TextField *field)
{
    field->selected = true;
    field->caret = strlen(field->text);
}

static void erase(TextField *field, bool forward)
{
    const size_t start = field->selected ? 0
                         : forward       ? field->caret
                                         : previous_character(field->text, field->caret);
    if (forward) {
        field->caret = next_character(field->text, field->caret);
    }
    replace(field, start, "", 0);
}

void text_field_edit(TextField *field, const Input *input)
{
    if (input_shortcut(input, GLFW_KEY_A)) {
        text_field_select_all(field);
    }
    for (uint32_t i = 0; i < input->typed.count; i++) {
        char bytes[UTF8_MAX_BYTES];
        const size_t count = utf8_write(input->typed.items[i], bytes);
        replace(field, field->selected ? 0 : field->caret, bytes, count);
    }
    if (input_typed(input, ACTION_ERASE)) {
        erase(field, input->held[GLFW_KEY_DELETE] || input->fresh_key == GLFW_KEY_DELETE);
    }
    if (input->fresh_key == GLFW_KEY_HOME || input->fresh_key == GLFW_KEY_END) {
        field->caret = input->fresh_key == GLFW_KEY_HOME ? 0 : strlen(field->text);
        field->selected = false;
    }
    if (input_typed(input, ACTION_LESS)) {
        field->caret = field->selected ? 0 : previous_character(field->text, field->caret);
        field->selected = false;
    }
    if (input_typed(input, ACTION_MORE)) {
        field->caret = next_character(field->text, field->caret);
        field->selected = false;
    }
}

static TextField starred(const TextField *field)
{
    TextField stars = {.selected = field->selected, .placeholder = field->placeholder};
    size_t count = 0;
    for (size_t at = 0; field->text[at] != '\0'; at = next_character(field->text, at)) {
        stars.text[count++] = '*';
        stars.caret += at < field->caret;
    }
    return stars;
}

bool ui_text_field(Ui *ui, Rect rect, TextField *field, bool focused)
{
    Canvas *canvas = &ui->canvas;
    if (focused && !ui->inert) {
        text_field_edit(field, ui->input);
    }
    canvas_fill(canvas, rect, CORNER, (Colour){0, 0, 0, 0.4});
    canvas_outline(canvas, rect, CORNER, 1.5, focused ? COLOUR_ACCENT : COLOUR_RULE);

    const TextField shown = field->secret ? starred(field) : *field;

    /* Long text scrolls to keep the caret in view. */
    const TextStyle style = {16, .colour = COLOUR_TEXT};
    const Rect inside = rect_inset(rect, PADDING);
    size_t first = 0;
    double caret_x = text_width(canvas, style, shown.text, shown.caret);
    while (caret_x > inside.width - style.size) {
        first = next_character(shown.text, first);
        caret_x = text_width(canvas, style, shown.text + first, shown.caret - first);
    }
    const double top = rect_centre(rect).y - 11;
    if (focused && shown.selected) {
        canvas_fill(canvas, (Rect){inside.x, top, caret_x, 22}, 2,
                    colour_faded(COLOUR_ACCENT, 0.3));
    }
    if (focused && ui->time_s / BLINK_S - floor(ui->time_s / BLINK_S) < 0.6) {
        canvas_fill(canvas, (Rect){inside.x + caret_x, top, 1.5, 22}, 0, COLOUR_TEXT);
    }
    text_in(canvas, inside, style, "%s", shown.text + first);
    if (shown.text[0] == '\0' && shown.placeholder != NULL) {
        text_in(canvas, inside, (TextStyle){SIZE_BODY, .colour = colour_faded(COLOUR_MUTED, 0.7)},
                " %s", shown.placeholder);
    }
    return ui_clicked(ui, rect);
}
