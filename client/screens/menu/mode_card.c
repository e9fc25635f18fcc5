#include "client/screens/menu/mode_card.h"

#include <string.h>

#include "client/hud/wording.h"

#define COLUMNS 3
#define BUTTON_HEIGHT 36.0
#define BUTTON_GAP 4.0
#define RECORD_ROW 22.0

static void draw_buttons(Ui *ui, Rect *area, int *chosen)
{
    const double width = (area->width + BUTTON_GAP) / COLUMNS - BUTTON_GAP;
    Rect row = {0};
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        row = mode % COLUMNS == 0 ? rect_cut_top(area, BUTTON_HEIGHT, BUTTON_GAP) : row;
        if (ui_button(ui, rect_cut_left(&row, width, BUTTON_GAP),
                      word_capitalised(MODE_NAMES[mode]).text, mode == *chosen)) {
            *chosen = mode;
        }
    }
}

/* Those of the chosen class, newest first, as far as there is room. */
static void draw_records(Shell *shell, Rect area, const ModeBriefing *mode)
{
    Ui *ui = &shell->ui;
    const Records *records = &shell->records.records;
    const int ship_class = shell->preferences.match.ship_class;
    const TextStyle plain = {SIZE_BODY, .colour = COLOUR_MUTED};
    const TextStyle figure = {SIZE_BODY, COLOUR_GOOD, ALIGN_RIGHT, .weight = WEIGHT_BOLD};
    const Rect heading = rect_cut_top(&area, RECORD_ROW, 0);
    ui_caption(ui, heading, "YOUR RECORDS");
    text_in(&ui->canvas, heading, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_RIGHT},
            "%s class", CLASS_NAMES[ship_class]);
    bool any = false;
    for (uint32_t i = records->count; i-- > 0 && area.height >= RECORD_ROW;) {
        const BestResult *best = &records->items[i];
        if (strcmp(best->key.mode, mode->name) == 0 &&
            best->key.max_cost == CLASS_LIMITS[ship_class]) {
            const Rect row = rect_cut_top(&area, RECORD_ROW, 0);
            text_in(&ui->canvas, row, plain, "%s", word_capitalised(best->key.course).text);
            text_in(&ui->canvas, row, figure, "%s",
                    result_text(mode, best->stage, best->time_ticks).text);
            any = true;
        }
    }
    if (!any) {
        text_in(&ui->canvas, rect_cut_top(&area, RECORD_ROW, 0), plain, "None yet");
    }
}

void mode_card_frame(Shell *shell, Rect area)
{
    Ui *ui = &shell->ui;
    draw_buttons(ui, &area, &shell->preferences.match.mode);
    const ModeBriefing mode = mode_briefing((Mode)shell->preferences.match.mode);
    rect_cut_top(&area, GAP, 0);
    rect_cut_top(
        &area, text_paragraph(&ui->canvas, area, (TextStyle){16, .colour = COLOUR_TEXT}, mode.goal),
        MARGIN);
    if (mode_keeps_records(&mode)) {
        draw_records(shell, area, &mode);
    }
}
