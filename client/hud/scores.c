/* The scoreboard, whose columns follow from the mode's briefing. */
#include <string.h>

#include "client/hud/honours.h"
#include "client/hud/hud.h"
#include "client/hud/round.h"
#include "client/hud/standings.h"
#include "client/render/craft.h"
#include "client/ui/key_hints.h"

#define ROW 26.0
#define COLUMN 76.0
#define SURROUNDINGS 210.0    /* above and below the table: the dialog's own, and the keys */
#define WATCHERS_MARGIN 110.0 /* more of that, which leaves room for a replay's bar */
#define BESTS_HEIGHT 52.0
#define TABLE_COLUMN 82.0
#define NAME_ROOM 300.0 /* with the place and the colour */

enum {
    LISTED_PLACES = 16 /* if there is room; the pilot's own row is added if it comes later */
};

typedef enum {
    COLUMN_TEAM,
    COLUMN_TIME,
    COLUMN_SCORE,
    COLUMN_KILLS,
    COLUMN_ASSISTS,
    COLUMN_DEATHS,
    COLUMN_DAMAGE,
    COLUMN_ACCURACY,
    COLUMN_PING,
    COLUMN_COUNT
} ScoreColumn;

static const KeyHint KEYS[] = {
    {"Look at and save these ships", ACTION_SHARE, 1, NULL},
    {"People and votes", ACTION_PEOPLE, 1, NULL},
};

const char *roster_name(Roster roster, SeatId seat)
{
    return seat < roster.seat_count && roster.seats[seat].present ? roster.seats[seat].name
                                                                  : "Someone";
}

void hud_draw_score(Ui *ui, Roster roster, SeatId own)
{
    if (own >= roster.seat_count) {
        return;
    }
    const double score_width = roster.seats[own].score < 10000 ? COLUMN : 140; /* 4 or 10 digits */
    const Rect panel = {MARGIN, MARGIN, score_width + 170, 58};
    const TextStyle figure = {20, COLOUR_TEXT, .weight = WEIGHT_BOLD};
    ui_panel(ui, panel);
    Rect figures = rect_inset(panel, 10);
    rect_cut_left(&figures, 2, 0);
    Rect names = rect_cut_top(&figures, 14, 2);
    ui_caption(ui, rect_cut_left(&names, score_width, 0), word_in_capitals(roster.mode->unit).text);
    ui_caption(ui, rect_cut_left(&names, COLUMN, 0), "DEATHS");
    ui_caption(ui, names, "PLACE");
    text_in(&ui->canvas, rect_cut_left(&figures, score_width, 0), figure, "%u",
            roster.seats[own].score);
    text_in(&ui->canvas, rect_cut_left(&figures, COLUMN, 0), figure, "%u",
            roster.seats[own].deaths);
    const uint32_t pilots = roster_place(roster, NO_SEAT); /* three figures of them do not fit */
    text_in(&ui->canvas, figures, figure, pilots < 100 ? "%u / %u" : "%u", roster_rank(roster, own),
            pilots);
}

static bool has_final_stats(Roster roster)
{
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        if (roster.seats[seat].stats.final) {
            return true;
        }
    }
    return false;
}

static bool has_column(const RoundView *view, ScoreColumn column)
{
    const Scene *scene = view->scene;
    const ModeBriefing *mode = scene->mode;
    switch (column) {
    case COLUMN_TEAM:
        return mode->team_count > 0 && !mode->cooperative;
    case COLUMN_TIME:
        return mode->timed;
    case COLUMN_KILLS:
        return !mode->timed && strcmp(mode->unit, "kills") != 0;
    case COLUMN_ASSISTS:
        return !mode->timed && scene->rules->kill_assist_share > 0;
    case COLUMN_DAMAGE:
    case COLUMN_ACCURACY:
        return !mode->timed && has_final_stats(view->roster);
    default:
        return true;
    }
}

static void draw_cell(Canvas *canvas, Rect cell, TextStyle style, const ModeBriefing *mode,
                      const RosterEntry *entry, ScoreColumn column)
{
    const uint32_t counts[COLUMN_COUNT] = {[COLUMN_SCORE] = entry->score,
                                           [COLUMN_KILLS] = entry->kills,
                                           [COLUMN_ASSISTS] = entry->assists,
                                           [COLUMN_DEATHS] = entry->deaths,
                                           [COLUMN_DAMAGE] = entry->stats.damage};
    const uint32_t time_ticks = entry->progress.time_ticks;
    if (column == COLUMN_TEAM) {
        text_in(canvas, cell, style, "%s", team_title(mode, entry->team).text);
    } else if (column == COLUMN_TIME) {
        text_in(canvas, cell, style, "%s", time_ticks > 0 ? time_text(time_ticks).text : "–");
    } else if ((column == COLUMN_DAMAGE && !entry->stats.final) ||
               (column == COLUMN_ACCURACY && entry->stats.shots == 0)) {
        text_in(canvas, cell, style, "–");
    } else if (column == COLUMN_ACCURACY) {
        text_in(canvas, cell, style, "%.0f%%", 100 * combat_stats_accuracy(&entry->stats));
    } else if (column != COLUMN_PING) {
        text_in(canvas, cell, style, "%u", counts[column]);
    } else if (entry->bot || entry->away) {
        text_in(canvas, cell, style, entry->bot ? "bot" : "away");
    } else {
        text_in(canvas, cell, style, "%u ms", entry->ping_ms);
    }
}

static void draw_row(Canvas *canvas, Rect row, const RoundView *view, SeatId seat)
{
    const ModeBriefing *mode = view->scene->mode;
    const RosterEntry *entry = &view->roster.seats[seat];
    const TextStyle style = {SIZE_BODY, .colour = entry->away ? COLOUR_MUTED : COLOUR_TEXT};
    if (seat == view->own) {
        canvas_fill(canvas, row, 4, colour_faded(COLOUR_ACCENT, 0.18));
    }
    Rect name = rect_cut_left(&row, NAME_ROOM, 0);
    text_in(canvas, rect_cut_left(&name, 34, 0), style, " %u", roster_rank(view->roster, seat));
    canvas_disc(canvas, rect_centre(rect_cut_left(&name, 10, GAP)), 5,
                pilot_colour(mode, entry->team, seat));
    text_in(canvas, name, style, "%s", entry->name);
    for (ScoreColumn column = 0; column < COLUMN_COUNT; column++) {
        if (has_column(view, column)) {
            draw_cell(canvas, rect_cut_left(&row, TABLE_COLUMN, 0), style, mode, entry, column);
        }
    }
}

static void draw_headings(Ui *ui, Rect row, const RoundView *view)
{
    const Phrase unit = word_in_capitals(view->scene->mode->unit);
    const char *const names[COLUMN_COUNT] = {"TEAM",   "TIME",   unit.text,  "KILLS", "ASSISTS",
                                             "DEATHS", "DAMAGE", "ACCURACY", "PING"};
    ui_caption(ui, rect_cut_left(&row, NAME_ROOM, 0), "PILOT");
    for (ScoreColumn column = 0; column < COLUMN_COUNT; column++) {
        if (has_column(view, column)) {
            ui_caption(ui, rect_cut_left(&row, TABLE_COLUMN, 0), names[column]);
        }
    }
}

static Summary summarise(const RoundView *view)
{
    const ModeBriefing *mode = view->scene->mode;
    const Round *round = &view->scene->round;
    Summary summary = {""};
    summary_add(&summary, "%s", word_capitalised(mode->name).text);
    if (round->course[0] != '\0') {
        summary_add(&summary, "%s", word_capitalised(round->course).text);
    }
    if (mode->cooperative && round->phase != ROUND_RESULTS) {
        summary_add(&summary, "%s", stage_text(mode, round->stage).text);
    }
    if (mode->cooperative) {
        summary_add(&summary, "Salvage %u", round->salvage);
    }
    for (uint32_t team = 1; !mode->cooperative && team <= mode->team_count; team++) {
        summary_add(&summary, "%s %u %s", team_title(mode, (Team)team).text,
                    round->team_scores[team], mode->unit);
    }
    summary_add_record(&summary, view);
    return summary;
}

static void draw_summary(Canvas *canvas, Rect row, const RoundView *view)
{
    const TextStyle bold = {15, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD};
    const char *rating = view->record.rating.text;
    text_in(canvas, row, bold, "%s", rating);
    row.width -= text_width(canvas, bold, rating, strlen(rating)) + GAP;
    text_in(canvas, row, (TextStyle){15, .colour = COLOUR_ACCENT}, "%s", summarise(view).text);
}

static double honours_height(const RoundView *view)
{
    return roster_honour_count(view->roster) > 0 ? MARGIN + HONOURS_HEIGHT : 0;
}

static double footing_height(const RoundView *view)
{
    return honours_height(view) + (view->record.bests.text[0] != '\0' ? BESTS_HEIGHT : 0);
}

/* Under the table: the honours, and the bests that the pilot has beaten. */
static void draw_footing(Ui *ui, Rect area, const RoundView *view)
{
    Rect honours = rect_cut_top(&area, honours_height(view), 0);
    rect_cut_top(&honours, MARGIN, 0);
    hud_draw_honours(ui, honours, view->roster, view->own);
    if (view->record.bests.text[0] != '\0') {
        rect_cut_top(&area, GAP, 0);
        ui_caption(ui, rect_cut_top(&area, 18, 0), "YOUR NEW BESTS");
        text_paragraph(&ui->canvas, area, (TextStyle){13, .colour = COLOUR_GOOD},
                       view->record.bests.text);
    }
}

void hud_draw_scoreboard(Ui *ui, const RoundView *view, const char *title)
{
    Canvas *canvas = &ui->canvas;
    const Roster roster = view->roster;
    const Round *round = &view->scene->round;
    const bool has_news = round->news[0] != '\0';
    double width = NAME_ROOM;
    for (ScoreColumn column = 0; column < COLUMN_COUNT; column++) {
        width += has_column(view, column) * TABLE_COLUMN;
    }
    const double heading = (2 + has_news) * ROW + GAP;
    const double footing = footing_height(view);
    const double room = canvas->size.y - SURROUNDINGS - (view->own == NO_SEAT) * WATCHERS_MARGIN;
    const double places = scalar_clamp(floor((room - heading - footing) / ROW), 3, LISTED_PLACES);
    const double rows = scalar_min(roster_place(roster, NO_SEAT), places + (view->own != NO_SEAT));
    Rect table = ui_dialog(ui, width, heading + rows * ROW + footing, title);
    footprints_add(&ui->panels, ui_dialog_bounds(table));
    ui_key_row(ui, vec2(rect_centre(table).x, table.y + table.height + 2 * ROW - GAP), KEYS,
               1 + view->has_people);
    if (view->record.beaten) {
        text_at(canvas, vec2(table.x + table.width, table.y - MARGIN - 14),
                (TextStyle){22, COLOUR_GOOD, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "New record");
    }
    draw_summary(canvas, rect_cut_top(&table, ROW, 0), view);
    text_in(canvas, rect_cut_top(&table, has_news * ROW, GAP),
            (TextStyle){SIZE_BODY, .colour = COLOUR_WARNING}, "%s", round->news);
    draw_headings(ui, rect_cut_top(&table, ROW, 0), view);
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        const uint32_t place = roster_lists(roster, seat) ? roster_place(roster, seat) : UINT32_MAX;
        if (place < places || (seat == view->own && place != UINT32_MAX)) {
            const double top = table.y + ROW * scalar_min(place, places);
            draw_row(canvas, (Rect){table.x, top, table.width, ROW}, view, seat);
        }
    }
    rect_cut_top(&table, rows * ROW, 0);
    draw_footing(ui, table, view);
}
