/* What the hangar's buttons do to its files, and to whatever in the shell names those files. */
#include <string.h>

#include "client/screens/common/hangar_dialog.h"
#include "client/screens/common/ship_clipboard.h"
#include "protocol/files/ship_file.h"
#include "shared/platform/process/program.h"

/* After a failure the news already holds its cause. */
static bool went_well(HangarDialog *dialog, bool well)
{
    dialog->news_colour = well ? COLOUR_GOOD : COLOUR_DANGER;
    return well;
}

void hangar_dialog_copy(HangarDialog *dialog, Shell *shell)
{
    const Design *design = &hangar_dialog_selection(dialog)->design;
    ship_copy(shell, design);
    went_well(dialog, true);
    error_set(&dialog->news, "Copied %s as a code of %zu letters. Paste it in any chat.",
              design->name, strlen(shell->to_copy));
}

/* The search is dropped, or it might hide the ship. */
static void show_ship(HangarDialog *dialog, const Shell *shell, const FilePath *file)
{
    dialog->search = text_field_create("", DESIGN_NAME_SIZE);
    hangar_dialog_refresh(dialog, shell, file->text);
}

void hangar_dialog_paste(HangarDialog *dialog, Shell *shell)
{
    Design design;
    FilePath file;
    if (went_well(dialog, ship_paste(&shell->input, &design, &dialog->news) &&
                              hangar_import(&shell->hangar, &design, &file, &dialog->news))) {
        error_set(&dialog->news, "%s is in your hangar.", design.name);
        show_ship(dialog, shell, &file);
    }
}

void hangar_dialog_duplicate(HangarDialog *dialog, Shell *shell)
{
    Design design = hangar_dialog_selection(dialog)->design;
    FilePath file;
    if (went_well(dialog, hangar_add(&shell->hangar, &design, &file, &dialog->news))) {
        error_set(&dialog->news, "The copy is named %s.", design.name);
        show_ship(dialog, shell, &file);
    }
}

void hangar_dialog_rename(HangarDialog *dialog, Shell *shell)
{
    const Berth *berth = hangar_dialog_selection(dialog);
    const bool is_flown = berth_is(berth, shell->preferences.ship.text);
    const bool is_built_on = berth_is(
        berth, shell->to_build.text[0] != '\0' ? shell->to_build.text : shell->built_on.text);
    ShipSource *opponent = &shell->preferences.trial.opponent;
    const bool is_opponent = berth_is(berth, opponent->text);
    FilePath file = berth->source;
    if (!went_well(dialog,
                   hangar_rename(&shell->hangar, &file, dialog->name.text, &dialog->news))) {
        return;
    }
    Design design;
    if (is_flown && ship_file_load(file.text, &design, &dialog->news)) {
        shell_fly(shell, &design, &file);
    }
    if (is_built_on) {
        shell->to_build = ship_source(file.text);
    }
    if (is_opponent) {
        *opponent = ship_source(file.text);
    }
    error_set(&dialog->news, "It is now %s.", dialog->name.text);
    show_ship(dialog, shell, &file);
}

void hangar_dialog_delete(HangarDialog *dialog, Shell *shell)
{
    const Berth *berth = hangar_dialog_selection(dialog);
    const bool is_awaited = berth_is(berth, shell->to_build.text);
    HangarUndo undo = {.was_flown = berth_is(berth, shell->preferences.ship.text)};
    if (!went_well(dialog, hangar_delete(&shell->hangar, berth, &undo.files, &dialog->news))) {
        return;
    }
    LIST_APPEND(dialog->deletions, undo);
    if (undo.was_flown) {
        shell_fly(shell, &(Design){0}, &(FilePath){""});
    }
    if (is_awaited) {
        shell->to_build = ship_source("");
    }
    error_set(&dialog->news, "Moved %s to the folder “deleted”.%s", berth_title(berth),
              undo.was_flown ? " You now fly the all-rounder." : "");
    hangar_dialog_refresh(dialog, shell, NULL);
}

void hangar_dialog_undo(HangarDialog *dialog, Shell *shell)
{
    HangarUndo undo = dialog->deletions.items[--dialog->deletions.count];
    if (!went_well(dialog, hangar_restore(&undo.files, &dialog->news))) {
        return;
    }
    Design design;
    if (undo.was_flown && shell->ship.part_count == 0 &&
        ship_file_load(undo.files.home.text, &design, &dialog->news)) {
        shell_fly(shell, &design, &undo.files.home);
    }
    error_set(&dialog->news, "It is back.");
    show_ship(dialog, shell, &undo.files.home);
}

void hangar_dialog_show_folder(HangarDialog *dialog, Shell *shell)
{
    const FilePath *ships = &shell->hangar.ships;
    if (went_well(dialog, folder_create(ships, &dialog->news) &&
                              program_show_folder(path_resolve(ships->text).text, &dialog->news))) {
        error_set(&dialog->news, "Your ships are in %s", ships->text);
    }
}
