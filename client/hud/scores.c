#include <string.h>

#include "client/hud/hud.h"
#include "client/render/craft.h"

#define ROW 26.0
#define COLUMN 70.0

enum {
    LISTED_PLACES = 16 /* the pilot's own row is added if it comes later */
};

const char *roster_name(Roster roster, SeatId seat)
{
    return seat < roster.seat_count && roster.seats[seat].present ? roster.seats[seat].name
                                                                  : "Someone";
}

/* From 0: the higher score, then fewer deaths, then the lower seat. NO_SEAT comes after everyone.
 */
static uint32_t place_of(Roster roster, SeatId seat)
{
    const RosterEntry last = {.deaths = UINT32_MAX};
    const RosterEntry *own = seat < roster.seat_count ? &roster.seats[seat] : &last;
    uint32_t place = 0;
    for (SeatId i = 0; i < roster.seat_count; i++) {
        const RosterEntry *other = &roster.seats[i];
        const bool ahead = other->score != own->score     ? other->score > own->score
                           : other->deaths != own->deaths ? other->deaths < own->deaths
                                                          : i < seat;
        place += other->present && ahead;
    }
    return place;
}

/* Then it needs no column of its own. */
static bool score_is_kills(Roster roster)
{
    return roster.mode == NULL || strcmp(roster.mode->unit, "kills") == 0;
}

static double figure_columns(Roster roster, bool assists)
{
    return (score_is_kills(roster) ? 3 : 4) + assists;
}

void hud_draw_score(Ui *ui, Roster roster, SeatId own)
{
    if (own >= roster.seat_count) {
        return;
    }
    const double score_width = roster.seats[own].score < 10000 ? 56 : 140; /* 4 or 10 digits */
    const Rect panel = {MARGIN, MARGIN, score_width + 170, 58};
    const TextStyle figure = {20, COLOUR_TEXT, .weight = WEIGHT_BOLD};
    ui_panel(ui, panel);
    Rect figures = rect_inset(panel, 10);
    rect_cut_left(&figures, 2, 0);
    Rect names = rect_cut_top(&figures, 14, 2);
    ui_caption(ui, rect_cut_left(&names, score_width, 0),
               score_is_kills(roster) ? "KILLS" : "SCORE");
    ui_caption(ui, rect_cut_left(&names, COLUMN, 0), "DEATHS");
    ui_caption(ui, names, "PLACE");
    text_in(&ui->canvas, rect_cut_left(&figures, score_width, 0), figure, "%u",
            roster.seats[own].score);
    text_in(&ui->canvas, rect_cut_left(&figures, COLUMN, 0), figure, "%u",
            roster.seats[own].deaths);
    text_in(&ui->canvas, figures, figure, "%u / %u", place_of(roster, own) + 1,
            place_of(roster, NO_SEAT));
}

static void draw_row(Ui *ui, Rect row, Roster roster, bool assists, SeatId seat, uint32_t place)
{
    Canvas *canvas = &ui->canvas;
    const RosterEntry *entry = &roster.seats[seat];
    const TextStyle style = {SIZE_BODY, .colour = entry->away ? COLOUR_MUTED : COLOUR_TEXT};
    text_in(canvas, rect_cut_left(&row, 34, 0), style, " %u", place + 1);
    canvas_disc(canvas, rect_centre(rect_cut_left(&row, 10, GAP)), 5,
                pilot_colour(roster.mode, entry->team, seat));
    text_in(canvas,
            rect_cut_left(&row, row.width - (1 + figure_columns(roster, assists)) * COLUMN, 0),
            style, "%s", entry->name);
    text_in(canvas, rect_cut_left(&row, COLUMN, 0), style, "%s",
            team_title(roster.mode, entry->team).text);
    if (!score_is_kills(roster)) {
        text_in(canvas, rect_cut_left(&row, COLUMN, 0), style, "%u", entry->score);
    }
    text_in(canvas, rect_cut_left(&row, COLUMN, 0), style, "%u", entry->kills);
    if (assists) {
        text_in(canvas, rect_cut_left(&row, COLUMN, 0), style, "%u", entry->assists);
    }
    text_in(canvas, rect_cut_left(&row, COLUMN, 0), style, "%u", entry->deaths);
    if (entry->bot || entry->away) {
        text_in(canvas, row, style, entry->bot ? "bot" : "away");
    } else {
        text_in(canvas, row, style, "%u ms", entry->ping_ms);
    }
}

void hud_draw_scoreboard(Ui *ui, const Rules *rules, Roster roster, SeatId own, const char *title)
{
    const bool assists = rules->kill_assist_share > 0;
    const double rows = scalar_min(place_of(roster, NO_SEAT), LISTED_PLACES + 1);
    Rect table =
        ui_dialog(ui, 370 + figure_columns(roster, assists) * COLUMN, (rows + 1) * ROW, title);
    Rect heading = rect_cut_top(&table, ROW, 0);
    ui_caption(ui,
               rect_cut_left(&heading, heading.width - figure_columns(roster, assists) * COLUMN, 0),
               "PILOT");
    if (!score_is_kills(roster)) {
        ui_caption(ui, rect_cut_left(&heading, COLUMN, 0), "SCORE");
    }
    ui_caption(ui, rect_cut_left(&heading, COLUMN, 0), "KILLS");
    if (assists) {
        ui_caption(ui, rect_cut_left(&heading, COLUMN, 0), "ASSISTS");
    }
    ui_caption(ui, rect_cut_left(&heading, COLUMN, 0), "DEATHS");
    ui_caption(ui, heading, "PING");

    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        if (!roster.seats[seat].present) {
            continue;
        }
        const uint32_t place = place_of(roster, seat);
        const Rect row = {table.x, table.y + ROW * scalar_min(place, LISTED_PLACES), table.width,
                          ROW};
        if (seat == own) {
            canvas_fill(&ui->canvas, row, 4, colour_faded(COLOUR_ACCENT, 0.18));
        }
        if (seat == own || place < LISTED_PLACES) {
            draw_row(ui, row, roster, assists, seat, place);
        }
    }
}
