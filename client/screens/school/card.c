#include "client/screens/school/card.h"

#define WIDTH 620.0
#define PADDING 12.0
#define HEADER_ROW 14.0
#define TITLE_ROW 30.0
#define KEYS_ROW 32.0
#define BAR_HEIGHT 4.0
#define TEXT_SIZE 15.0

static const KeyHint NO_BUTTON = {
    .meaning = "Your controller has no button for this yet. Use the key, or set one in Settings"};

static void draw_header(Ui *ui, Rect row, LessonId lesson)
{
    char key[KEY_NAME_SIZE];
    key_name(input_hinted_key(ui->input, ACTION_MENU), key);
    text_in(&ui->canvas, row, (TextStyle){SIZE_CAPTION, COLOUR_ACCENT, .weight = WEIGHT_BOLD},
            "Lesson %d of %d: %s", (int)lesson + 1, LESSON_COUNT, LESSONS[lesson].name);
    text_in(&ui->canvas, row, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_RIGHT},
            "%s to skip or leave", key);
}

static void draw_title(Canvas *canvas, Rect row, const Card *card)
{
    const TextStyle style = {21, card->colour, ALIGN_CENTRE, .weight = WEIGHT_BOLD};
    const Vec2 centre = rect_centre(row);
    const double width = text_at(canvas, centre, style, "%s", card->prompt.title);
    if (card->ticked) {
        canvas_tick(canvas, vec2(centre.x - width / 2 - 18, centre.y), 18, card->colour);
    }
}

/* A bar for each step. */
static void draw_progress(Ui *ui, Rect row, const Card *card)
{
    const double width = (row.width + BAR_HEIGHT) / card->step_count - BAR_HEIGHT;
    for (uint32_t step = 0; step < card->step_count; step++) {
        const double share = step < card->step ? 1 : step == card->step ? card->share : 0;
        ui_bar(ui, rect_cut_left(&row, width, BAR_HEIGHT), share,
               share < 1 ? COLOUR_ACCENT : COLOUR_GOOD);
    }
}

/* Returns how many there are. */
static size_t list_keys(const Input *input, const Prompt *prompt, KeyHint keys[PROMPT_KEYS])
{
    size_t count = 0;
    for (; count < PROMPT_KEYS && prompt->keys[count].meaning != NULL; count++) {
        const KeyHint *hint = &prompt->keys[count];
        keys[count] = hint->count == 0 ? key_hint_for_aiming(input, hint->meaning) : *hint;
    }
    return count;
}

Rect card_draw(Ui *ui, Vec2 top, const Card *card)
{
    KeyHint keys[PROMPT_KEYS];
    const size_t key_count = list_keys(ui->input, &card->prompt, keys);
    const bool lacks_button = key_count > 0 && ui->input->on_controller &&
                              !key_is_controller(input_hinted_key(ui->input, keys[0].first));
    const KeyHint *remark = card->remark.meaning != NULL ? &card->remark
                            : lacks_button               ? &NO_BUTTON
                                                         : NULL;

    TextStyle style = {TEXT_SIZE, .align = ALIGN_CENTRE};
    const double text_height =
        text_paragraph(&ui->canvas, (Rect){.width = WIDTH - 2 * PADDING}, style, card->prompt.text);
    const Rect panel = {top.x - WIDTH / 2, top.y, WIDTH,
                        2 * PADDING + HEADER_ROW + TITLE_ROW + text_height + GAP + BAR_HEIGHT +
                            KEYS_ROW * ((key_count > 0) + (remark != NULL))};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, PADDING);
    draw_header(ui, rect_cut_top(&inside, HEADER_ROW, 0), card->lesson);
    draw_title(&ui->canvas, rect_cut_top(&inside, TITLE_ROW, 0), card);
    style.colour = COLOUR_TEXT;
    text_paragraph(&ui->canvas, rect_cut_top(&inside, text_height, GAP / 2), style,
                   card->prompt.text);
    if (key_count > 0) {
        ui_key_row(ui, rect_centre(rect_cut_top(&inside, KEYS_ROW, 0)), keys, key_count);
    }
    if (remark != NULL) {
        const Rect row = rect_cut_top(&inside, KEYS_ROW, 0);
        ui_key_row(ui, rect_centre(row), remark, 1);
        canvas_outline(&ui->canvas, row, CORNER, 1, COLOUR_WARNING);
    }
    rect_cut_top(&inside, GAP / 2, 0);
    draw_progress(ui, inside, card);
    return panel;
}
