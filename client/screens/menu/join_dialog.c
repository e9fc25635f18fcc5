#include "client/screens/menu/join_dialog.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/menu/hub_field.h"
#include "client/screens/menu/match_table.h"
#include "protocol/wire/text.h"

#define REFRESH_INTERVAL_S 0.25
#define FORM_WIDTH 400.0
#define TABLE_WIDTH 770.0
#define HEADINGS_HEIGHT 24.0
#define BUTTONS_HEIGHT 40.0

enum {
    FIELD_ADDRESS,
    FIELD_PASSWORD,
    FIELD_NAME,
    FIELD_HUB,
    FIELD_SEARCH,
    FIELD_FILTER,
    FIELD_ORDER,
    FIELD_COUNT,

    SHOWN_ROWS = 12,
};

void join_dialog_open(JoinDialog *dialog, const Shell *shell)
{
    const Preferences *preferences = &shell->preferences;
    char recent[ADDRESS_SIZE];
    favourite_read(preferences->recent[0], recent);
    *dialog = (JoinDialog){
        .open = true,
        .address = text_field_create(
            dialog->address.text[0] != '\0' ? dialog->address.text : recent, TEXT_FIELD_SIZE),
        .password = text_field_create("", TEXT_FIELD_SIZE),
        .name = text_field_create(preferences->name, NAME_SIZE),
        .hub = hub_field_create(preferences),
        .search = text_field_create("", NAME_SIZE),
        .finder = finder_create(preferences),
    };
    dialog->address.placeholder = "Paste an invite, or type an address";
    dialog->password.placeholder = "If it has one";
    dialog->password.secret = true;
    dialog->search.placeholder = "A name, a mode or a class";
}

void join_dialog_close(JoinDialog *dialog)
{
    if (dialog->open) {
        finder_destroy(dialog->finder);
        free(dialog->matches.items);
        free(dialog->shown.items);
    }
    dialog->open = false;
}

static const FoundMatch *shown_match(const JoinDialog *dialog, int row)
{
    return &dialog->matches.items[dialog->shown.items[row]];
}

/* The selection stays with its match when the rows change places. */
static void refresh(JoinDialog *dialog, const Preferences *preferences, double now_s)
{
    int *selected = &dialog->table_place.selected;
    char where[ADDRESS_SIZE] = "";
    if (dialog->in_table && *selected < (int)dialog->shown.count) {
        memcpy(where, shown_match(dialog, *selected)->where, ADDRESS_SIZE);
    }
    dialog->refresh_s = now_s + REFRESH_INTERVAL_S;
    dialog->status = finder_gather(dialog->finder, preferences, &dialog->matches);
    matches_arrange(&dialog->matches, (MatchFilter)preferences->filter, dialog->search.text,
                    (MatchOrder)preferences->order, &dialog->shown);
    for (int row = 0; row < (int)dialog->shown.count; row++) {
        *selected = strcmp(shown_match(dialog, row)->where, where) == 0 ? row : *selected;
    }
    dialog->in_table &= dialog->shown.count > 0;
}

/* The keys go down the form, then down the table, and round. True if they have just crossed. */
static bool cross_over(JoinDialog *dialog, const Input *input)
{
    const int counts[] = {FIELD_COUNT, (int)dialog->shown.count};
    ListPlace *places[] = {&dialog->form_place, &dialog->table_place};
    const int step = input_typed(input, ACTION_NEXT) - input_typed(input, ACTION_PREVIOUS);
    const int next = places[dialog->in_table]->selected + step;
    if (step == 0 || counts[1] == 0 || (next >= 0 && next < counts[dialog->in_table])) {
        return false;
    }
    dialog->in_table = !dialog->in_table;
    places[dialog->in_table]->selected = step > 0 ? 0 : counts[dialog->in_table] - 1;
    return true;
}

static void set_address(JoinDialog *dialog, const char *where)
{
    const char *placeholder = dialog->address.placeholder;
    dialog->address = text_field_create(where, TEXT_FIELD_SIZE);
    dialog->address.placeholder = placeholder;
}

/* An invite goes to the address, from any field and any line of what was pasted. True if there was
 * one, even a spoiled one. Anything else that is pasted there replaces it too. */
static bool take_paste(JoinDialog *dialog, const Input *input)
{
    if (!input->pasted || !invite_is_in(input->clipboard)) {
        if (input->pasted && !dialog->in_table && dialog->form_place.selected == FIELD_ADDRESS) {
            text_field_select_all(&dialog->address);
        }
        return false;
    }
    Invite invite;
    char text[INVITE_SIZE] = "";
    const bool whole = invite_parse(input->clipboard, &invite, &dialog->paste_problem);
    if (whole) {
        invite_text(&invite, text);
    }
    set_address(dialog, text);
    dialog->notice = whole ? NULL : dialog->paste_problem.message;
    dialog->in_table = false;
    dialog->form_place.selected = FIELD_ADDRESS;
    return true;
}

/* Of the two lists, the one without the selection has none, until the pointer gives it one. */
static void draw_form(JoinDialog *dialog, Shell *shell, Rect area, bool takes_keys)
{
    Ui *ui = &shell->ui;
    ListPlace *place = &dialog->form_place;
    ui->inert = !takes_keys;
    Form form = form_begin(ui, place, area, FIELD_COUNT);
    ui->inert = take_paste(dialog, ui->input); /* so that it is not typed as well */
    place->selected = dialog->in_table ? -1 : place->selected;
    form.label_share = 0.26;
    form_text(&form, "Address", &dialog->address);
    form_text(&form, "Password", &dialog->password);
    form_text(&form, "Your name", &dialog->name);
    form.list.area.y += 2 * MARGIN;
    form_text(&form, "Hub", &dialog->hub);
    form_text(&form, "Search", &dialog->search);
    form_choice(&form, "Show", &shell->preferences.filter, MATCH_FILTER_NAMES);
    form_choice(&form, "Sort by", &shell->preferences.order, MATCH_ORDER_NAMES);
    ui->inert = false;
    dialog->in_table &= place->selected < 0;
    if (ui->input->typed.count > 0 || input_typed(ui->input, ACTION_MORE) ||
        input_typed(ui->input, ACTION_LESS)) {
        dialog->refresh_s = 0;
    }
}

/* True if it can be joined at once. */
static bool choose(JoinDialog *dialog, const FoundMatch *match)
{
    set_address(dialog, match->where);
    if (!match->info.needs_password || dialog->password.text[0] != '\0') {
        return true;
    }
    dialog->in_table = false;
    dialog->form_place.selected = FIELD_PASSWORD;
    dialog->notice = "That match needs a password. Type it, and join.";
    return false;
}

static void star(JoinDialog *dialog, Preferences *preferences, const FoundMatch *match)
{
    const bool done = preferences_toggle_favourite(preferences, match->where, match->info.name);
    dialog->notice = done ? NULL : "There is no room for another favourite.";
    dialog->refresh_s = 0;
}

/* True if a match was chosen to be joined. */
static bool draw_table(JoinDialog *dialog, Shell *shell, Rect area, bool takes_keys)
{
    Ui *ui = &shell->ui;
    ListPlace *place = &dialog->table_place;
    match_table_headings(ui, rect_cut_top(&area, HEADINGS_HEIGHT, GAP), &shell->preferences.order);
    ui->inert = !takes_keys;
    const List list = list_begin(ui, place, area, MATCH_ROW, (int)dialog->shown.count);
    ui->inert = false;
    place->selected = dialog->in_table ? place->selected : -1;
    const FoundMatch *chosen = NULL;
    for (int row = 0; row < (int)dialog->shown.count; row++) {
        const RowDeed deed = match_table_row(&list, row, shown_match(dialog, row), &shell->ship);
        if (deed == ROW_STARRED) {
            star(dialog, &shell->preferences, shown_match(dialog, row));
        } else if (deed == ROW_CHOSEN) {
            chosen = shown_match(dialog, row);
        }
    }
    dialog->in_table = place->selected >= 0;
    place->selected = dialog->in_table ? place->selected : place->first_shown;
    if (dialog->shown.count == 0) {
        text_in(&ui->canvas, area, (TextStyle){SIZE_BODY, COLOUR_MUTED, .align = ALIGN_CENTRE},
                "%s",
                dialog->matches.count > 0 ? "No match fits the search and the filter."
                                          : "No matches found yet.");
    }
    return chosen != NULL && choose(dialog, chosen);
}

static void draw_status(const JoinDialog *dialog, Shell *shell, Rect area)
{
    const FinderStatus *status = &dialog->status;
    char counts[64] = "";
    int length =
        status->searches_lan ? snprintf(counts, sizeof counts, "%u nearby", status->nearby) : 0;
    if (status->hub_has_listed) {
        length += snprintf(counts + length, sizeof counts - (size_t)length, "%s%u at the hub",
                           length > 0 ? ", " : "", status->at_hub);
    }
    if (length > 0) {
        snprintf(shell->title, sizeof shell->title, "Join (%s) — Dogfight", counts);
    }
    const char *problem = status->hub_problem.message;
    const bool awaited = status->has_hub && !status->hub_has_listed;
    const char *remark = problem[0] != '\0' ? problem : awaited ? "asking the hub" : "";
    text_in(&shell->ui.canvas, area,
            (TextStyle){13, .colour = problem[0] != '\0' ? COLOUR_WARNING : COLOUR_MUTED}, "%s%s%s",
            counts, length > 0 && remark[0] != '\0' ? "; " : "", remark);
}

static void draw_help(const JoinDialog *dialog, Ui *ui, Rect area)
{
    const char *help =
        dialog->in_table ? "The right arrow, or a click on its star, makes a match a favourite."
        : ui->input->on_controller ? "Go up, or past the last row, to the list of matches."
                                   : "Ctrl+V pastes an invite.";
    text_paragraph(
        &ui->canvas, area,
        (TextStyle){13, .colour = dialog->notice != NULL ? COLOUR_WARNING : COLOUR_MUTED},
        dialog->notice != NULL ? dialog->notice : help);
}

/* A name is looked up only once it has been typed in full. */
static void follow_hub_field(JoinDialog *dialog, Shell *shell)
{
    const bool typing = !dialog->in_table && dialog->form_place.selected == FIELD_HUB &&
                        !ui_key(&shell->ui, ACTION_CONFIRM);
    if (!typing && hub_field_keep(&dialog->hub, &shell->preferences)) {
        finder_destroy(dialog->finder);
        dialog->finder = finder_create(&shell->preferences);
    }
}

static void finish(JoinDialog *dialog, Shell *shell)
{
    join_dialog_close(dialog);
    hub_field_keep(&dialog->hub, &shell->preferences);
    text_field_trim(&dialog->name);
    text_copy(shell->preferences.name, NAME_SIZE, dialog->name.text);
    text_copy(shell->password, sizeof shell->password, dialog->password.text);
}

Route join_dialog_frame(JoinDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    if (ui->time_s >= dialog->refresh_s) {
        refresh(dialog, &shell->preferences, ui->time_s);
    }
    const double height = HEADINGS_HEIGHT + GAP + list_height(MATCH_ROW, SHOWN_ROWS);
    Rect right = ui_dialog(ui, FORM_WIDTH + 2 * MARGIN + TABLE_WIDTH,
                           height + MARGIN + BUTTONS_HEIGHT, "Join a server");
    Rect left = rect_cut_left(&right, FORM_WIDTH, 2 * MARGIN);
    const Rect form = rect_cut_top(&left, list_height(FORM_ROW, FIELD_COUNT), 3 * MARGIN);

    /* Enter answers the dialog only from the fields that say whom to join. */
    const bool enter_joins = !dialog->in_table && dialog->form_place.selected < FIELD_HUB;
    const bool crossed = cross_over(dialog, ui->input);
    draw_form(dialog, shell, form, !crossed && !dialog->in_table);
    const bool chosen = draw_table(dialog, shell, rect_cut_top(&right, height, MARGIN),
                                   !crossed && dialog->in_table);
    draw_help(dialog, ui, rect_cut_top(&left, left.height - BUTTONS_HEIGHT, 0));
    draw_status(dialog, shell, right);
    follow_hub_field(dialog, shell);

    const int answer = ui_answer(ui, left, (const char *[]){"Join", "Cancel"}, 2);
    bool joins = chosen;
    if (answer == 0 && (enter_joins || !ui_key(ui, ACTION_CONFIRM))) {
        text_field_trim(&dialog->address);
        joins = dialog->address.text[0] != '\0';
    }
    if (joins || answer == 1) {
        finish(dialog, shell);
    }
    return joins ? ROUTE_JOIN : ROUTE_STAY;
}
