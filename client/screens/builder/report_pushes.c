/* The report's twelve pushes, each of which can be pointed at to see its thrusters fire. */
#include "client/screens/builder/report.h"

#define TILE_HEIGHT 23.0
#define TILE_GAP 3.0

/* The values that fill a bar. */
#define BRISK_ACCELERATION 50.0 /* m/s^2 */
#define BRISK_TURN 180.0        /* deg/s */

typedef struct {
    int push;
    const char *label;
} PushLabel;

static const PushLabel MOVES[DIRECTION_COUNT] = {
    {PUSH_MOVE + MINUS_Z, "Forward"}, {PUSH_MOVE + PLUS_Z, "Back"}, {PUSH_MOVE + MINUS_X, "Left"},
    {PUSH_MOVE + PLUS_X, "Right"},    {PUSH_MOVE + PLUS_Y, "Up"},   {PUSH_MOVE + MINUS_Y, "Down"},
};

static const PushLabel TURNS[DIRECTION_COUNT] = {
    {PUSH_TURN + PLUS_X, "Pitch up"},  {PUSH_TURN + MINUS_X, "Pitch down"},
    {PUSH_TURN + PLUS_Y, "Yaw left"},  {PUSH_TURN + MINUS_Y, "Yaw right"},
    {PUSH_TURN + PLUS_Z, "Roll left"}, {PUSH_TURN + MINUS_Z, "Roll right"},
};

static double push_figure(const ShipReport *report, int push)
{
    return push >= PUSH_TURN ? report->turn_rate[push - PUSH_TURN] / DEGREE
                             : report->acceleration[push];
}

static void draw_push(BuilderScreen *builder, Ui *ui, Rect cell, PushLabel entry)
{
    const ShipReport *report = &builder->appraisal.report;
    const bool turn = entry.push >= PUSH_TURN;
    const double value = push_figure(report, entry.push);
    const bool veers = value > 0 && !report->clean[entry.push];
    if (ui_hovers(ui, cell)) {
        builder->hovered_push = entry.push;
    }
    const bool chosen = builder->shows_forces && builder->chosen_push == entry.push;
    if (ui_tile(ui, cell, chosen)) {
        builder->shows_forces = !chosen;
        builder->chosen_push = entry.push;
    }
    Rect label = {cell.x + 6, cell.y + 1, cell.width - 12, cell.height - 6};
    ui_bar(ui, (Rect){label.x, label.y + label.height, label.width, 2},
           value / (turn ? BRISK_TURN : BRISK_ACCELERATION),
           veers ? COLOUR_WARNING : COLOUR_ACCENT);
    const Reading reading = {value, turn ? 0 : 1, MORE_IS_BETTER, .poor = value == 0 || veers,
                             .unit = {veers ? '~' : '\0'}};
    label.width -= report_draw_reading(&ui->canvas, label, &reading,
                                       push_figure(&report_baseline(builder)->report, entry.push));
    text_in(&ui->canvas, label, (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED}, "%s",
            entry.label);
}

static void draw_six(BuilderScreen *builder, Ui *ui, Rect *area, const PushLabel *entries)
{
    for (int i = 0; i < DIRECTION_COUNT; i += 2) {
        Rect row = rect_cut_top(area, TILE_HEIGHT, TILE_GAP);
        draw_push(builder, ui, rect_cut_left(&row, (row.width - TILE_GAP) / 2, TILE_GAP),
                  entries[i]);
        draw_push(builder, ui, row, entries[i + 1]);
    }
    rect_cut_top(area, REPORT_SECTION_GAP - TILE_GAP, 0);
}

void report_draw_pushes(BuilderScreen *builder, Ui *ui, Rect *area)
{
    builder->hovered_push = NO_PUSH;
    report_draw_heading(ui, area, "ACCELERATION", "m/s²");
    draw_six(builder, ui, area, MOVES);
    report_draw_heading(ui, area, "TURN RATE", "°/s");
    draw_six(builder, ui, area, TURNS);
}
