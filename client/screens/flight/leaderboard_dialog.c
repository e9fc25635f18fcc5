#include "client/screens/flight/leaderboard_dialog.h"

#include <stdio.h>

#define ROW 26.0
#define RANK_WIDTH 56.0
#define NAME_WIDTH 240.0
#define COLUMN_WIDTH 80.0
#define NOTE_HEIGHT 44.0
#define BUTTON_WIDTH 160.0
#define BUTTON_HEIGHT 36.0

static const char *const HEADINGS[] = {"RATING", "ROUNDS",  "WINS", "KILLS",
                                       "DEATHS", "ASSISTS", "HOURS"};

static void draw_headings(Ui *ui, Rect row)
{
    const TextStyle style = {SIZE_CAPTION, COLOUR_MUTED, ALIGN_RIGHT, .weight = WEIGHT_BOLD};
    TextStyle left = style;
    left.align = ALIGN_LEFT;
    text_in(&ui->canvas, rect_cut_left(&row, RANK_WIDTH, MARGIN), style, "RANK");
    text_in(&ui->canvas, rect_cut_left(&row, NAME_WIDTH, 0), left, "PILOT");
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        text_in(&ui->canvas, rect_cut_left(&row, COLUMN_WIDTH, 0), style, "%s", HEADINGS[i]);
    }
}

static void draw_row(Canvas *canvas, Rect rect, const LeaderboardRow *row, bool is_own)
{
    const TextStyle figure = {SIZE_BODY, COLOUR_TEXT, .align = ALIGN_RIGHT};
    const TextStyle rating = {SIZE_BODY, row->provisional ? COLOUR_MUTED : COLOUR_ACCENT,
                              ALIGN_RIGHT, .weight = WEIGHT_BOLD};
    const uint32_t counts[] = {row->rounds, row->wins, row->kills, row->deaths, row->assists};
    if (is_own) {
        canvas_fill(canvas, rect, 4, colour_faded(COLOUR_ACCENT, 0.18));
    }
    text_in(canvas, rect_cut_left(&rect, RANK_WIDTH, MARGIN), figure, "%u", row->rank);
    text_in(canvas, rect_cut_left(&rect, NAME_WIDTH, 0),
            (TextStyle){SIZE_BODY, .colour = COLOUR_TEXT}, "%s", row->name);
    text_in(canvas, rect_cut_left(&rect, COLUMN_WIDTH, 0), rating, "%s",
            leaderboard_rating_text(row).text);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        text_in(canvas, rect_cut_left(&rect, COLUMN_WIDTH, 0), figure, "%u", counts[i]);
    }
    text_in(canvas, rect_cut_left(&rect, COLUMN_WIDTH, 0), figure, "%.1f", row->seconds / 3600.0);
}

static void draw_note(Canvas *canvas, Rect rect, const Leaderboard *board)
{
    char note[CHAT_SIZE] = "Finish a round, and you are on the board.";
    if (board->own.rank > 0) {
        snprintf(note, sizeof note,
                 "You are rank %u of %u. To be erased from it, type /forget me in the chat.",
                 board->own.rank, board->player_count);
    }
    const TextStyle style = {13, .colour = COLOUR_MUTED};
    text_in(canvas, rect_cut_top(&rect, NOTE_HEIGHT / 2, 0), style, "%s", note);
    text_in(canvas, rect, style,
            "A rating with ? is provisional: it ranks below the others until a few more rounds.");
}

bool leaderboard_dialog_frame(Shell *shell, const Leaderboard *board)
{
    Ui *ui = &shell->ui;
    const bool own_is_below = board->own.rank > board->top_count;
    const int columns = COUNT_OF(HEADINGS);
    const double width = RANK_WIDTH + NAME_WIDTH + columns * COLUMN_WIDTH + 2 * MARGIN;
    const double table = (1 + board->top_count) * ROW + own_is_below * (GAP + ROW);
    snprintf(shell->title, sizeof shell->title, "Leaderboard — Dogfight");
    Rect area = ui_dialog(ui, width, table + MARGIN + NOTE_HEIGHT, "Leaderboard");
    draw_headings(ui, rect_cut_top(&area, ROW, 0));
    for (uint32_t i = 0; i < board->top_count; i++) {
        draw_row(&ui->canvas, rect_cut_top(&area, ROW, 0), &board->top[i],
                 board->top[i].rank == board->own.rank);
    }
    if (own_is_below) {
        rect_cut_top(&area, GAP, 0);
        draw_row(&ui->canvas, rect_cut_top(&area, ROW, 0), &board->own, true);
    }
    rect_cut_top(&area, MARGIN, 0);
    draw_note(&ui->canvas, rect_cut_left(&area, width - BUTTON_WIDTH - GAP, GAP), board);
    rect_cut_top(&area, NOTE_HEIGHT - BUTTON_HEIGHT, 0);
    return ui_answer(ui, area, (const char *[]){"Back"}, 1) < 0 &&
           !ui_command(ui, ACTION_BACK, "Back");
}
