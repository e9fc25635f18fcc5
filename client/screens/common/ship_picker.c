#include "client/screens/common/ship_picker.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define WIDTH 600.0
#define ASIDE_CENTRE 340.0 /* from the left of the screen */
#define GUTTER 84.0        /* for the names of the groups */
#define ROW 40.0
#define FOOTER 40.0
#define MOST_LIST_HEIGHT 528.0 /* with the preface, on the smallest screen */

static void open_empty(ShipPicker *picker)
{
    hangar_scan_end(&picker->scan);
    *picker = (ShipPicker){.open = true, .berths = picker->berths};
}

/* Only the rows that are shown are read, so a crowded folder holds up no match. */
static const Berth *read_berth(ShipPicker *picker, int index)
{
    Berth *berth = &picker->berths.items[index];
    if (berth->unread) {
        berth_read(berth, picker->has_limits ? &picker->limits : NULL);
    }
    return berth;
}

void ship_picker_open_to_fly(ShipPicker *picker, const Shell *shell, const MatchLimits *limits)
{
    open_empty(picker);
    picker->has_limits = limits != NULL;
    if (limits != NULL) {
        picker->limits = *limits;
    }
    hangar_survey_to_fly(&shell->hangar, limits, &picker->berths);
    const Design *present = shell_ship(shell);
    if (present == NULL) {
        return;
    }
    const FilePath named = hangar_ship_path(&shell->hangar, present->name);
    for (int i = (int)picker->berths.count - 1; i > 0; i--) {
        const Berth *berth = &picker->berths.items[i];
        const bool may_be = berth->kind == BERTH_STOCK || berth_is(berth, named.text) ||
                            berth_is(berth, shell->preferences.ship.text);
        if (may_be && strcmp(read_berth(picker, i)->design.name, present->name) == 0 &&
            design_same_parts(&berth->design, present)) {
            picker->place.selected = i;
        }
    }
}

/* After the saved ships that are there, and before the stock ones. */
static void insert_saved(ShipPicker *picker, const Berth *berth)
{
    BerthList *list = &picker->berths;
    uint32_t place = LIST_APPEND(*list, *berth);
    const bool had_selection = place > 0;
    for (; place > 0 && list->items[place - 1].kind == BERTH_STOCK; place--) {
        list->items[place] = list->items[place - 1];
    }
    list->items[place] = *berth;
    picker->place.selected += had_selection && picker->place.selected >= (int)place;
}

static void offer_more(ShipPicker *picker)
{
    ReadingTally frame = {0};
    for (Berth berth; hangar_scan_next(&picker->scan, &picker->limits, &frame, &berth);) {
        if (berth.usable) {
            insert_saved(picker, &berth);
        }
    }
}

bool ship_picker_offer(ShipPicker *picker, const Shell *shell, const MatchLimits *limits,
                       const char *why)
{
    open_empty(picker);
    picker->limits = *limits;
    stock_list_fitting(limits, &picker->berths);
    hangar_scan_begin(&picker->scan, &shell->hangar);
    while (picker->berths.count == 0 && !hangar_scan_is_over(&picker->scan)) {
        offer_more(picker); /* only under limits so tight that no stock ship fits */
    }
    error_set(&picker->preface, "%s", why);
    picker->open = picker->berths.count > 0;
    return picker->open;
}

void ship_picker_free(ShipPicker *picker)
{
    hangar_scan_end(&picker->scan);
    free(picker->berths.items);
}

const Berth *ship_picker_selection(const ShipPicker *picker)
{
    return &picker->berths.items[picker->place.selected];
}

static const char *group_of(const Berth *berth)
{
    static const char *const KINDS[] = {
        [BERTH_ALL_ROUNDER] = "default", [BERTH_DRAFT] = "unsaved", [BERTH_SAVED] = "yours"};
    return berth->kind != BERTH_STOCK           ? KINDS[berth->kind]
           : berth->stock < CLASSIC_STOCK_COUNT ? "classic"
                                                : ship_class_name(&berth->design);
}

static void draw_group(Ui *ui, Rect row, const Berth *berth)
{
    char name[16];
    snprintf(name, sizeof name, "%s", group_of(berth));
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)toupper(*letter);
    }
    const Rect gutter = {row.x - GUTTER, row.y, GUTTER - GAP, row.height};
    canvas_fill(&ui->canvas, (Rect){gutter.x, gutter.y, gutter.width, 1}, 0, COLOUR_RULE);
    ui_caption(ui, gutter, name);
}

static void draw_detail(Canvas *canvas, Rect rect, const Berth *berth)
{
    const TextStyle plain = {SIZE_CAPTION, .colour = COLOUR_MUTED};
    if (!berth->usable) {
        text_in(canvas, rect, (TextStyle){SIZE_CAPTION, .colour = COLOUR_DANGER}, "%s%s",
                berth->readable ? "Not in this match: " : "Cannot be read",
                berth->readable ? berth->error.message : "");
    } else if (berth->kind == BERTH_ALL_ROUNDER && berth->stock == NO_STOCK) {
        text_in(canvas, rect, plain, "The stock ship that suits each match’s class");
    } else if (berth->stock != NO_STOCK) {
        text_in(canvas, rect, plain, "%s", stock_character(berth->stock));
    } else if (berth->blocked_thrusters > 0) {
        text_in(canvas, rect, (TextStyle){SIZE_CAPTION, .colour = COLOUR_WARNING},
                "%u parts  ·  %u blocked exhaust%s, which the builder shows",
                berth->design.part_count, berth->blocked_thrusters,
                berth->blocked_thrusters == 1 ? "" : "s");
    } else {
        text_in(canvas, rect, plain, "%u part%s", berth->design.part_count,
                berth->design.part_count == 1 ? "" : "s");
    }
}

static void draw_berth(Canvas *canvas, Rect row, const Berth *berth)
{
    Rect detail = {row.x + 12, row.y + 3, row.width - 24, row.height - 7};
    Rect figures = rect_cut_top(&detail, 18, 0);
    const Rect title = rect_cut_left(&figures, figures.width - 150, 0);
    const TextStyle bold = {15, berth->usable ? COLOUR_TEXT : COLOUR_MUTED, .weight = WEIGHT_BOLD};
    const bool leads = berth->kind == BERTH_ALL_ROUNDER;
    draw_detail(canvas, detail, berth);
    if (!berth->readable || (leads && berth->stock == NO_STOCK)) {
        text_in(canvas, title, bold, "%s", leads ? "All-rounder" : path_file_name(&berth->source));
        return;
    }
    text_in(canvas, title, bold, "%s%s", leads ? "All-rounder: " : "", berth->design.name);
    text_in(canvas, figures,
            (TextStyle){13, berth->usable ? COLOUR_TEXT : COLOUR_DANGER, .align = ALIGN_RIGHT},
            "%s  ·  cost %u", ship_class_name(&berth->design),
            design_cost(&berth->design, &STANDARD_CATALOGUE));
}

/* Returns whether the selected row was chosen. */
static bool draw_rows(ShipPicker *picker, const List *list)
{
    bool chosen = false;
    for (int i = 0; i < (int)picker->berths.count; i++) {
        Rect row;
        if (!list_row(list, i, &row)) {
            continue;
        }
        const Berth *berth = read_berth(picker, i);
        if (i == picker->place.first_shown || strcmp(group_of(berth), group_of(berth - 1)) != 0) {
            draw_group(list->ui, row, berth);
        }
        chosen |= list_choose(list, i, row);
        draw_berth(&list->ui->canvas, row, berth);
    }
    return chosen;
}

/* Returns whether the dialog was cancelled. */
static bool draw_footer(const ShipPicker *picker, Ui *ui, Rect footer)
{
    const Berth *berth = ship_picker_selection(picker);
    const Rect left = rect_cut_left(&footer, footer.width - 110, 10);
    const char *problem = berth->readable ? "" : berth->error.message;
    if (picker->preface.message[0] != '\0') {
        char key[KEY_NAME_SIZE];
        key_name(input_hinted_key(ui->input, ACTION_CONFIRM), key);
        text_in(&ui->canvas, left, (TextStyle){SIZE_BODY, .colour = COLOUR_TEXT},
                "%s flies %s, for this match only.", key, berth->design.name);
    } else {
        text_paragraph(&ui->canvas, left, (TextStyle){SIZE_CAPTION, .colour = COLOUR_DANGER},
                       problem);
    }
    return ui_button(ui, footer, "Cancel", false) || ui_command(ui, ACTION_BACK, "Cancel");
}

const Berth *ship_picker_frame(ShipPicker *picker, Shell *shell, const char *title)
{
    Ui *ui = &shell->ui;
    offer_more(picker);
    const char *preface = picker->preface.message;
    const double above = preface[0] == '\0' ? 0
                                            : text_paragraph(&ui->canvas, (Rect){.width = WIDTH},
                                                             (TextStyle){.size = 16}, preface) +
                                                  MARGIN;
    const int rows =
        (int)scalar_min(picker->berths.count, (MOST_LIST_HEIGHT - above) / (ROW + LIST_ROW_GAP));
    const double height = list_height(ROW, rows);
    const Vec2 centre = {picker->aside ? ASIDE_CENTRE : ui->canvas.size.x / 2,
                         ui->canvas.size.y / 2};
    Rect inside = ui_dialog_at(ui, centre, WIDTH, above + height + MARGIN + FOOTER, title);
    text_paragraph(&ui->canvas, rect_cut_top(&inside, above, 0),
                   (TextStyle){16, .colour = COLOUR_WARNING}, preface);
    Rect area = rect_cut_top(&inside, height, MARGIN);
    rect_cut_left(&area, GUTTER, 0);

    const List list = list_begin(ui, &picker->place, area, ROW, (int)picker->berths.count);
    const bool pressed = draw_rows(picker, &list);

    const Berth *berth = ship_picker_selection(picker);
    const bool chosen = pressed && berth->usable;
    picker->open = !draw_footer(picker, ui, inside) && !chosen;
    return chosen ? berth : NULL;
}
