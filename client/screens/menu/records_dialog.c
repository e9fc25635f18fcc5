#include "client/screens/menu/records_dialog.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/common/career_wording.h"
#include "protocol/files/json_fields.h"
#include "protocol/messages/combat_stats.h"
#include "shared/game/modes/mode.h"

#define DIALOG_WIDTH 860.0
#define COLUMN_WIDTH 230.0
#define COLUMN_GAP 36.0
#define ROW 26.0
#define BUTTON_HEIGHT 36.0

enum {
    ROWS = 11 /* with the heading */
};

static void draw_row(Ui *ui, Rect *column, const char *title, const char *figure)
{
    Rect row = rect_cut_top(column, ROW, 0);
    const TextStyle bold = {SIZE_BODY, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD};
    canvas_fill(&ui->canvas, (Rect){row.x, row.y, row.width, 1}, 0, COLOUR_RULE);
    text_in(&ui->canvas, row, bold, "%s", figure);
    row.width -= text_width(&ui->canvas, bold, figure, strlen(figure)) + GAP;
    text_in(&ui->canvas, row, (TextStyle){SIZE_BODY, .colour = COLOUR_MUTED}, "%s", title);
}

static void draw_totals(Ui *ui, Rect column, const uint32_t *totals)
{
    static const char *const TITLES[] = {[TOTAL_ROUNDS] = "Rounds finished",
                                         [TOTAL_WINS] = "Rounds won",
                                         [TOTAL_HONOURS] = "Honours",
                                         [TOTAL_KILLS] = "Kills",
                                         [TOTAL_DEATHS] = "Deaths",
                                         [TOTAL_ASSISTS] = "Assists",
                                         [TOTAL_DAMAGE] = "Damage",
                                         [TOTAL_PARTS] = "Parts destroyed",
                                         [TOTAL_SHOTS] = "Shots"};
    char figure[32];
    ui_caption(ui, rect_cut_top(&column, ROW, 0), "IN ALL");
    for (size_t total = 0; total < COUNT_OF(TITLES); total++) {
        snprintf(figure, sizeof figure, "%u", totals[total]);
        draw_row(ui, &column, TITLES[total], figure);
    }
    const CombatStats shooting = {.shots = totals[TOTAL_SHOTS], .hits = totals[TOTAL_HITS]};
    snprintf(figure, sizeof figure, "%.0f%%", 100 * combat_stats_accuracy(&shooting));
    draw_row(ui, &column, "Accuracy", shooting.shots > 0 ? figure : "–");
}

static void draw_bests(Ui *ui, Rect column, const uint32_t *bests)
{
    ui_caption(ui, rect_cut_top(&column, ROW, 0), "AT BEST");
    for (CareerBest best = 0; best < CAREER_BEST_COUNT; best++) {
        draw_row(ui, &column, career_best_title(best),
                 bests[best] > 0 ? career_best_text(best, bests[best]).text : "–");
    }
}

static void draw_result(Ui *ui, Rect *column, const BestResult *best)
{
    const int mode = name_index(best->key.mode, MODE_NAMES, MODE_COUNT);
    const ModeBriefing briefing =
        mode >= 0 ? mode_briefing((Mode)mode) : (ModeBriefing){.stage = "stage"};
    char title[4 * BRIEFING_WORD_SIZE];
    snprintf(title, sizeof title, "%s: %s, cost %u", word_capitalised(best->key.mode).text,
             best->key.course, best->key.max_cost);
    draw_row(ui, column, title, result_text(&briefing, best->stage, best->time_ticks).text);
}

/* Newest first, as far as there is room. */
static void draw_results(Ui *ui, Rect column, const Records *records)
{
    const TextStyle note = {SIZE_BODY, .colour = COLOUR_MUTED};
    const uint32_t listed = records->count < ROWS ? records->count : ROWS - 2;
    ui_caption(ui, rect_cut_top(&column, ROW, 0), "RACES AND SURVIVAL");
    for (uint32_t i = 0; i < listed; i++) {
        draw_result(ui, &column, &records->items[records->count - 1 - i]);
    }
    column.height = ROW;
    if (records->count == 0) {
        text_in(&ui->canvas, column, note, "None yet: finish a race, or reach wave 2");
    } else if (listed < records->count) {
        text_in(&ui->canvas, column, note, "And %u more, listed with their modes",
                records->count - listed);
    }
}

bool records_dialog_frame(Shell *shell)
{
    Ui *ui = &shell->ui;
    snprintf(shell->title, sizeof shell->title, "Your records — Dogfight");
    Rect area = ui_dialog(ui, DIALOG_WIDTH, ROWS * ROW + MARGIN + BUTTON_HEIGHT, "Your records");
    Rect table = rect_cut_top(&area, ROWS * ROW, MARGIN);
    draw_totals(ui, rect_cut_left(&table, COLUMN_WIDTH, COLUMN_GAP), shell->records.career.totals);
    draw_bests(ui, rect_cut_left(&table, COLUMN_WIDTH, COLUMN_GAP), shell->records.career.bests);
    draw_results(ui, table, &shell->records.records);
    rect_cut_left(&area, DIALOG_WIDTH - COLUMN_WIDTH, 0);
    return ui_answer(ui, area, (const char *[]){"Back"}, 1) < 0 &&
           !ui_command(ui, ACTION_BACK, "Back");
}
