#include "client/screens/menu/match_table.h"

#include <ctype.h>

#define SLOW_S 0.15 /* a round trip that is shown as a warning */

typedef struct {
    Rect star, name, lock, mode, ship_class, players, ping, place;
} Columns;

static Columns columns_of(Rect row)
{
    Columns columns;
    columns.star = rect_cut_left(&row, 34, 0);
    columns.name = rect_cut_left(&row, row.width - 474, 0);
    columns.lock = rect_cut_left(&row, 28, 0);
    columns.mode = rect_cut_left(&row, 108, 0);
    columns.ship_class = rect_cut_left(&row, 74, 0);
    columns.players = rect_cut_left(&row, 124, 0);
    columns.ping = rect_cut_left(&row, 76, 0);
    columns.place = row;
    return columns;
}

void match_table_headings(Ui *ui, Rect row, int *order)
{
    const Columns columns = columns_of(row);
    const struct {
        Rect rect;
        const char *text;
    } headings[] = {[ORDER_BY_PLAYERS] = {columns.players, "PLAYERS"},
                    [ORDER_BY_PING] = {columns.ping, "PING"},
                    [ORDER_BY_NAME] = {columns.name, "MATCH"},
                    [ORDER_BY_MODE] = {columns.mode, "MODE"}};
    for (int i = 0; i < (int)COUNT_OF(headings); i++) {
        const Rect rect = headings[i].rect;
        *order = ui_clicked(ui, rect) ? i : *order;
        ui_caption(ui, rect, headings[i].text);
        if (i == *order) {
            canvas_fill(&ui->canvas, (Rect){rect.x, rect.y + rect.height - 2, 28, 2}, 0,
                        COLOUR_ACCENT);
        }
    }
    ui_caption(ui, columns.ship_class, "CLASS");
    ui_caption(ui, columns.place, "FOUND");
}

static void draw_lock(Canvas *canvas, Vec2 at)
{
    canvas_outline(canvas, rect_around(vec2(at.x, at.y - 2), 8, 11), 4, 1.5, COLOUR_WARNING);
    canvas_fill(canvas, rect_around(vec2(at.x, at.y + 3), 12, 8), 1.5, COLOUR_WARNING);
}

/* A limit that is no class's is shown as its figure. */
static void draw_class(Canvas *canvas, Rect rect, const ServerInfo *info, const Design *ship)
{
    const bool over =
        info->max_cost > 0 && !design_check_limits(ship, &STANDARD_CATALOGUE, info->max_parts,
                                                   info->max_cost, &(Error){""});
    const TextStyle style = {SIZE_BODY, .colour = over ? COLOUR_WARNING : COLOUR_TEXT};
    if (info->ship_class[0] != '\0') {
        text_in(canvas, rect, style, "%c%s", toupper((unsigned char)info->ship_class[0]),
                info->ship_class + 1);
    } else if (info->max_cost > 0) {
        text_in(canvas, rect, style, "%u", info->max_cost);
    }
}

static void draw_figures(Canvas *canvas, const Columns *columns, const FoundMatch *match)
{
    const ServerInfo *info = &match->info;
    const TextStyle plain = {SIZE_BODY, .colour = COLOUR_TEXT};
    const TextStyle warning = {SIZE_BODY, .colour = COLOUR_WARNING};
    if (info->needs_password) {
        draw_lock(canvas, rect_centre(columns->lock));
    }
    if (info->mode[0] != '\0') {
        text_in(canvas, columns->mode, plain, "%c%s", toupper((unsigned char)info->mode[0]),
                info->mode + 1);
    }
    Rect players = columns->players;
    text_in(canvas, rect_cut_left(&players, 66, 0),
            info->people >= info->max_players ? warning : plain, "%u/%u", info->people,
            info->max_players);
    if (info->bots > 0) {
        text_in(canvas, players, (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED}, "%u bot%s",
                info->bots, info->bots > 1 ? "s" : "");
    }
    text_in(canvas, columns->ping, match->round_trip_s > SLOW_S ? warning : plain, "%s%.0f ms",
            match->estimated ? "~" : "", 1000 * match->round_trip_s);
}

static const char *provenance_of(const FoundMatch *match)
{
    static const char *const NAMES[] = {
        [FOUND_NEARBY] = "Nearby", [FOUND_AT_HUB] = "Hub", [FOUND_BY_ASKING] = "Saved"};
    return match->provenance != NOT_FOUND ? NAMES[match->provenance]
           : match->favourite             ? "Saved"
                                          : "Recent";
}

RowDeed match_table_row(const List *list, int index, const FoundMatch *match, const Design *ship)
{
    Ui *ui = list->ui;
    Rect row;
    if (!list_row(list, index, &row)) {
        return ROW_LEFT_ALONE;
    }
    const Columns columns = columns_of(row);
    const bool chosen = list_choose(list, index, row);
    const bool keyed =
        index == list->place->selected && (ui_key(ui, ACTION_MORE) || ui_key(ui, ACTION_LESS));
    const bool lit = match->favourite || ui_hovers(ui, columns.star);
    text_in(&ui->canvas, columns.star,
            (TextStyle){16, lit ? COLOUR_WARNING : COLOUR_MUTED, .align = ALIGN_CENTRE}, "%s",
            match->favourite ? "★" : "☆");
    Rect name = columns.name;
    if (match->provenance == NOT_FOUND) {
        name.width = columns.place.x - name.x - GAP;
        text_in(&ui->canvas, name, (TextStyle){SIZE_BODY, .colour = COLOUR_MUTED}, "%s",
                match_title(match));
    } else {
        text_in(&ui->canvas, name, (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s",
                match_title(match));
        draw_figures(&ui->canvas, &columns, match);
        draw_class(&ui->canvas, columns.ship_class, &match->info, ship);
    }
    text_in(&ui->canvas, columns.place, (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED}, "%s",
            provenance_of(match));
    return keyed || ui_clicked(ui, columns.star) ? ROW_STARRED
           : chosen                              ? ROW_CHOSEN
                                                 : ROW_LEFT_ALONE;
}
