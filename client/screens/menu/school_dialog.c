#include "client/screens/menu/school_dialog.h"

#include <stdio.h>

#include "client/school/syllabus.h"

#define WIDTH 480.0
#define ROW 50.0
#define TICK_ROOM 34.0
#define BUTTON_ROW 40.0
#define INVITATION_WIDTH 400.0

static bool is_passed(const Shell *shell, int lesson)
{
    return id_set_has(&shell->preferences.passed_lessons, LESSONS[lesson].id);
}

/* LESSON_COUNT if all are passed. */
static int next_lesson(const Shell *shell)
{
    int next = 0;
    while (next < LESSON_COUNT && is_passed(shell, next)) {
        next++;
    }
    return next;
}

static bool has_passed_any(const Shell *shell)
{
    bool any = false;
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        any |= is_passed(shell, lesson);
    }
    return any;
}

void school_dialog_open(SchoolDialog *dialog, Shell *shell)
{
    *dialog = (SchoolDialog){true, {.selected = next_lesson(shell) % LESSON_COUNT}};
    shell->preferences.knows_of_school = true;
}

static void draw_lesson(Canvas *canvas, Rect row, const Lesson *lesson, bool passed)
{
    Vec2 mark = rect_centre(rect_cut_left(&row, TICK_ROOM, 0));
    mark.x += GAP;
    canvas_ring(canvas, mark, 11, 1.5, passed ? COLOUR_GOOD : COLOUR_MUTED);
    if (passed) {
        canvas_tick(canvas, mark, 11, COLOUR_GOOD);
    }
    const TextStyle remark = {13, COLOUR_GOOD, .align = ALIGN_RIGHT};
    Rect words = {row.x + 12, row.y + 6, row.width - 24, row.height - 12};
    const Rect top = rect_cut_top(&words, 20, 0);
    text_in(canvas, top, (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", lesson->name);
    text_in(canvas, words, (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED}, "%s",
            lesson->summary);
    text_in(canvas, (Rect){top.x, row.y, top.width, row.height}, remark, "%s",
            passed ? "Passed" : "");
}

Route school_dialog_frame(SchoolDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    snprintf(shell->title, sizeof shell->title, "Flight school — Dogfight");
    const double height = list_height(ROW, LESSON_COUNT);
    Rect inside = ui_dialog(ui, WIDTH, height + MARGIN + BUTTON_ROW, "Flight school");
    const List list =
        list_begin(ui, &dialog->place, rect_cut_top(&inside, height, MARGIN), ROW, LESSON_COUNT);
    bool chosen = false;
    for (int i = 0; i < LESSON_COUNT; i++) {
        Rect row;
        if (list_row(&list, i, &row)) {
            chosen |= list_choose(&list, i, row);
            draw_lesson(&ui->canvas, row, &LESSONS[i], is_passed(shell, i));
        }
    }
    const bool back = ui_button(ui, inside, "Back", false) || ui_command(ui, ACTION_BACK, "Back");
    dialog->open = !chosen && !back;
    return chosen ? ROUTE_SCHOOL : ROUTE_STAY;
}

void school_draw_invitation(Shell *shell, Vec2 tip)
{
    const int next = next_lesson(shell);
    if (shell->preferences.knows_of_school || next == LESSON_COUNT) {
        return;
    }
    char words[64] = "New: short lessons, from flying to a first ship";
    if (has_passed_any(shell)) {
        snprintf(words, sizeof words, "Go on with lesson %d of %d: %s", next + 1, LESSON_COUNT,
                 LESSONS[next].name);
    }
    Ui *ui = &shell->ui;
    const Rect note = {tip.x + 2 * GAP, tip.y - 18, INVITATION_WIDTH, 36};
    canvas_triangle(&ui->canvas, vec2(note.x - 5, tip.y), vec2(-1, 0), 14, COLOUR_ACCENT);
    canvas_fill(&ui->canvas, note, CORNER, COLOUR_ACCENT);
    text_in(&ui->canvas, note,
            (TextStyle){SIZE_BODY, COLOUR_DIALOG, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%s",
            words);
}
