#include "client/screens/common/hangar_dialog.h"

#include <string.h>

#include "client/screens/common/ship_clipboard.h"
#include "client/storage/hangar_scan.h"
#include "client/storage/search.h"

#define SEARCH_WIDTH 388.0
#define HEADER_BUTTON_WIDTH 161.0
#define UNDO_WIDTH 190.0

static Berth *berth_at(const HangarDialog *dialog, int card)
{
    return &dialog->berths.items[dialog->found.items[card]];
}

const Berth *hangar_dialog_selection(const HangarDialog *dialog)
{
    return dialog->found.count > 0 ? berth_at(dialog, dialog->place.selected) : NULL;
}

static bool has_design(const Berth *berth)
{
    return berth != NULL && berth->readable && berth->design.part_count > 0;
}

/* Keeps the selection on its berth if that is found, and else goes to the first. */
static void search(HangarDialog *dialog, uint32_t selected)
{
    static const char *const KINDS[] = {"default", "unsaved", "yours", "stock"};
    dialog->found.count = 0;
    dialog->place.selected = 0;
    for (uint32_t i = 0; i < dialog->berths.count; i++) {
        const Berth *berth = &dialog->berths.items[i];
        char text[2 * DESIGN_NAME_SIZE];
        snprintf(text, sizeof text, "%s %s %.200s", KINDS[berth->kind],
                 has_design(berth) ? ship_class_name(&berth->design) : "", berth_title(berth));
        if (search_finds(dialog->search.text, text)) {
            const int card = (int)LIST_APPEND(dialog->found, i);
            dialog->place.selected = i == selected ? card : dialog->place.selected;
        }
    }
}

static uint32_t selected_berth(const HangarDialog *dialog)
{
    return dialog->found.count > 0 ? dialog->found.items[dialog->place.selected] : 0;
}

void hangar_dialog_refresh(HangarDialog *dialog, const Shell *shell, const char *source)
{
    uint32_t selected = selected_berth(dialog);
    if (dialog->errand == HANGAR_TO_FLY) {
        hangar_survey_to_fly(&shell->hangar, NULL, &dialog->berths);
    } else {
        hangar_survey(&shell->hangar, &dialog->berths);
    }
    for (uint32_t i = 0; source != NULL && i < dialog->berths.count; i++) {
        selected = berth_is(&dialog->berths.items[i], source) ? i : selected;
    }
    search(dialog, selected);
}

void hangar_dialog_open(HangarDialog *dialog, const Shell *shell, HangarErrand errand)
{
    dialog->open = true;
    dialog->errand = errand;
    dialog->searching = false;
    dialog->found.count = 0;
    dialog->place = (GridPlace){0};
    dialog->search = text_field_create("", DESIGN_NAME_SIZE);
    dialog->news = (Error){""};
    hangar_dialog_refresh(dialog, shell,
                          errand == HANGAR_TO_FLY ? shell->preferences.ship.text
                                                  : shell->built_on.text);
}

void hangar_dialog_free(HangarDialog *dialog)
{
    free(dialog->berths.items);
    free(dialog->found.items);
    free(dialog->deletions.items);
}

/* The selection comes first, and then what is in view. */
static void read_some(HangarDialog *dialog, const ShipGrid *grid)
{
    ReadingTally frame = {0};
    berth_read_in_frame(&dialog->berths.items[selected_berth(dialog)], NULL, &frame);
    for (int card = grid->first; card < grid->end; card++) {
        berth_read_in_frame(berth_at(dialog, card), NULL, &frame);
    }
    for (uint32_t i = 0; i < dialog->berths.count; i++) {
        berth_read_in_frame(&dialog->berths.items[i], NULL, &frame);
    }
    if (frame.bytes > 0) {
        search(dialog, selected_berth(dialog));
    }
}

static ShipCard card_of(const Berth *berth, const Shell *shell)
{
    ShipCard card = {berth_title(berth), has_design(berth) ? &berth->design : NULL,
                     .badge_colour = COLOUR_MUTED};
    if (berth->kind == BERTH_ALL_ROUNDER) {
        card.note = "You fly the stock ship that suits each match’s class.";
    } else if (berth->kind == BERTH_STOCK) {
        card.note = stock_character(berth->stock);
        card.badge = berth->stock < CLASSIC_STOCK_COUNT ? "CLASSIC" : "STOCK";
    } else if (!berth->readable && !berth->unread) {
        const size_t path_length = strlen(berth->source.text);
        const char *cause = berth->error.message;
        card.note = cause + (strncmp(cause, berth->source.text, path_length) == 0
                                 ? strnlen(cause, path_length + strlen(": "))
                                 : 0);
        card.badge = "CANNOT BE READ";
        card.badge_colour = COLOUR_DANGER;
    } else if (berth->kind == BERTH_DRAFT) {
        card.note = "Work that you have not saved. Open it in the builder to go on.";
        card.badge = "UNSAVED";
        card.badge_colour = COLOUR_WARNING;
    } else if (berth->blocked_thrusters > 0) {
        card.note = "It has blocked exhausts, which the builder shows.";
    }
    if (berth_is(berth, shell->preferences.ship.text)) {
        card.badge = "YOU FLY THIS";
        card.badge_colour = COLOUR_GOOD;
    }
    return card;
}

/* Returns whether one was double-clicked. */
static bool draw_ships(HangarDialog *dialog, ShipGrid *grid)
{
    Design all_rounder;
    stock_design(shell_match_limits(grid->shell).all_rounder, &all_rounder);
    bool chosen = false;
    for (int i = grid->first - 1; i < grid->end; i++) {
        const bool is_feature = i < grid->first;
        const Berth *berth = is_feature ? hangar_dialog_selection(dialog) : berth_at(dialog, i);
        ShipCard card = berth != NULL ? card_of(berth, grid->shell)
                                      : (ShipCard){.title = "No ship has that name"};
        card.design =
            berth != NULL && berth->kind == BERTH_ALL_ROUNDER ? &all_rounder : card.design;
        if (is_feature) {
            ship_grid_feature(grid, card);
        } else {
            chosen |= ship_grid_card(grid, i, card);
        }
    }
    return chosen;
}

/* Typing always goes to the search, but for a code, and for the keys that the grid has taken. */
static void draw_header(HangarDialog *dialog, ShipGrid *grid)
{
    Shell *shell = grid->shell;
    const Input *input = &shell->input;
    const bool pastes = !shell->ui.inert && input->pasted &&
                        (dialog->awaits_paste || ship_paste_pressed(input) ||
                         ship_code_is_in(input->clipboard, strlen(input->clipboard)));
    dialog->search.placeholder = "Type to search, by name or class";
    const TextField before = dialog->search;
    const bool clicked = ui_text_field(&shell->ui, rect_cut_left(&grid->header, SEARCH_WIDTH, 0),
                                       &dialog->search, true);
    if (input_pressed(input, ACTION_CLICK) || input_typed(input, ACTION_NEXT) ||
        input_typed(input, ACTION_PREVIOUS)) {
        dialog->searching = clicked;
    }
    dialog->searching |= input->fresh_key == GLFW_KEY_HOME && before.text[0] != '\0';
    if (pastes || input_typed(input, ACTION_LESS) || input_typed(input, ACTION_MORE) ||
        (input->fresh_key == GLFW_KEY_DELETE && !dialog->searching)) {
        dialog->search = before;
    } else if (strcmp(dialog->search.text, before.text) != 0) {
        dialog->searching = true;
        search(dialog, UINT32_MAX);
    }
    if (pastes) {
        hangar_dialog_paste(dialog, shell);
    }

    rect_cut_left(&grid->header, grid->header.width - 2 * HEADER_BUTTON_WIDTH - GAP, 0);
    dialog->awaits_paste = shell->wants_paste =
        ship_grid_button(grid, rect_cut_left(&grid->header, HEADER_BUTTON_WIDTH, GAP),
                         "Paste a code", GLFW_KEY_V | WITH_CONTROL, true);
    if (ship_grid_button(grid, grid->header, "Open folder", GLFW_KEY_E | WITH_CONTROL, true)) {
        hangar_dialog_show_folder(dialog, shell);
    }
}

static bool side_button(ShipGrid *grid, const char *label, int key, bool enabled)
{
    return ship_grid_button(grid, ship_grid_next_button(grid), label, key, enabled);
}

/* Returns whether the selection is to be built on. */
static bool draw_choices(HangarDialog *dialog, ShipGrid *grid, bool double_clicked)
{
    const Berth *berth = hangar_dialog_selection(dialog);
    const bool to_fly = dialog->errand == HANGAR_TO_FLY;
    const bool can_fly = berth != NULL && berth->readable;
    const bool flies = to_fly && (side_button(grid, "Fly this ship", GLFW_KEY_ENTER, can_fly) ||
                                  (double_clicked && can_fly));
    const bool builds =
        side_button(grid, "Open in the builder",
                    to_fly ? GLFW_KEY_O | WITH_CONTROL : GLFW_KEY_ENTER, has_design(berth)) ||
        (double_clicked && !to_fly && has_design(berth));
    if (berth != NULL && flies) {
        shell_choose_ship(grid->shell, berth);
    } else if (berth != NULL && builds) {
        if (berth->kind == BERTH_SAVED &&
            !hangar_detach_draft(&grid->shell->hangar, &berth->source, &dialog->news)) {
            dialog->news_colour = COLOUR_DANGER;
            return false;
        }
        grid->shell->to_build = ship_source(berth->source.text);
    }
    dialog->open = !flies && !builds;
    return builds;
}

static void draw_commands(HangarDialog *dialog, ShipGrid *grid)
{
    const Berth *berth = hangar_dialog_selection(dialog);
    const bool is_ship = has_design(berth);
    const bool is_file =
        berth != NULL && (berth->kind == BERTH_SAVED || berth->kind == BERTH_DRAFT);
    const bool copies = side_button(grid, "Copy its code", GLFW_KEY_C | WITH_CONTROL, is_ship);
    const bool duplicates = side_button(grid, "Duplicate", GLFW_KEY_D | WITH_CONTROL, is_ship);
    Rect last = ship_grid_next_button(grid);
    const bool renames =
        ship_grid_button(grid, rect_cut_left(&last, (last.width - 4) / 2, 4), "Rename", GLFW_KEY_F2,
                         is_ship && berth->kind == BERTH_SAVED);
    const bool erases = dialog->searching && grid->shell->input.fresh_key == GLFW_KEY_DELETE;
    const bool deletes =
        ship_grid_button(grid, last, "Delete", GLFW_KEY_DELETE, is_file) && !erases;
    const bool undoes = dialog->deletions.count > 0 &&
                        ship_grid_button(grid, rect_cut_left(&grid->footer, UNDO_WIDTH, MARGIN),
                                         "Undo delete", GLFW_KEY_Z | WITH_CONTROL, true);
    if (copies) {
        hangar_dialog_copy(dialog, grid->shell);
    } else if (duplicates) {
        hangar_dialog_duplicate(dialog, grid->shell);
    } else if (renames && is_ship) {
        dialog->renaming = true;
        dialog->name = text_field_create(berth->design.name, DESIGN_NAME_SIZE);
    } else if (deletes) {
        hangar_dialog_delete(dialog, grid->shell);
    } else if (undoes) {
        hangar_dialog_undo(dialog, grid->shell);
    }
}

static void draw_renaming(HangarDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    Rect inside = ui_dialog(ui, 440, 100, "Rename the ship");
    dialog->name.placeholder = "A ship needs a name, and spaces are not one";
    ui_text_field(ui, rect_cut_top(&inside, 42, 18), &dialog->name, true);
    const int answer = ui_answer(ui, inside, (const char *[]){"Rename", "Cancel"}, 2);
    dialog->renaming = answer < 0;
    if (answer == 0) {
        text_field_trim(&dialog->name);
        dialog->renaming = dialog->name.text[0] == '\0';
    }
    if (answer == 0 && !dialog->renaming) {
        hangar_dialog_rename(dialog, shell);
    }
}

bool hangar_dialog_frame(HangarDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    const bool was_renaming = dialog->renaming;
    ui->inert = was_renaming;
    ShipGrid grid = ship_grid_begin(shell, &dialog->place, "Hangar");
    draw_header(dialog, &grid);
    ship_grid_navigate(&grid, (int)dialog->found.count);
    read_some(dialog, &grid);
    grid.end = (int)scalar_min(grid.end, dialog->found.count);
    const bool builds = draw_choices(dialog, &grid, draw_ships(dialog, &grid));
    draw_commands(dialog, &grid);
    if (ship_grid_end(&grid, dialog->news.message, dialog->news_colour) ||
        ui_command(ui, ACTION_BACK, "Close")) {
        dialog->open = false;
    }
    ui->inert = false;
    if (was_renaming) {
        draw_renaming(dialog, shell);
    }
    return builds;
}
