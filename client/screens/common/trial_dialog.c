#include "client/screens/common/trial_dialog.h"

#include <string.h>

#include "client/ui/form.h"
#include "protocol/files/ship_file.h"
#include "shared/game/bot.h"

#define WIDTH 500.0
#define ANSWER_HEIGHT 40.0

enum {
    ROWS = 4
};

static void all_rounder_for(const Design *own, Design *opponent)
{
    const ShipClass fits = class_of_cost(design_cost(own, &STANDARD_CATALOGUE));
    const uint32_t limit = CLASS_LIMITS[fits < CLASS_COUNT ? fits : CLASS_HEAVY];
    stock_design(stock_fleet(&STANDARD_CATALOGUE, DESIGN_MAX_PARTS, limit).stocks[0], opponent);
}

bool trial_opponent(const TrialSetup *setup, const Design *own, Design *opponent, Error *error)
{
    const bool chosen = setup->opponent.text[0] != '\0';
    if (chosen && ship_file_load(setup->opponent.text, opponent, error)) {
        return true;
    }
    all_rounder_for(own, opponent);
    return !chosen || error_prefix(error, "%s stands in for your opponent", opponent->name);
}

static void name_opponent(TrialDialog *dialog, const Design *own)
{
    Design opponent;
    if (!trial_opponent(&dialog->setup, own, &opponent, &(Error){""})) {
        dialog->setup.opponent = ship_source("");
    }
    memcpy(dialog->opponent_name, opponent.name, DESIGN_NAME_SIZE);
}

void trial_dialog_open(TrialDialog *dialog, const Shell *shell, const Design *own)
{
    dialog->open = true;
    dialog->setup = shell->preferences.trial;
    dialog->place = (ListPlace){0};
    name_opponent(dialog, own);
}

void trial_dialog_free(TrialDialog *dialog)
{
    ship_picker_free(&dialog->picker);
}

static void open_picker(TrialDialog *dialog, const Shell *shell)
{
    ShipPicker *picker = &dialog->picker;
    ship_picker_open_to_fly(picker, shell, NULL);
    picker->place.selected = 0;
    for (uint32_t i = 0; i < picker->berths.count; i++) {
        if (strcmp(picker->berths.items[i].source.text, dialog->setup.opponent.text) == 0) {
            picker->place.selected = (int)i;
        }
    }
}

/* Enter belongs to the dialog, so the keys that ask for the list are the arrows. */
static bool wants_other_opponent(const TrialDialog *dialog, Form *form, Ui *ui)
{
    const bool keyed =
        form_at_selection(form) && (ui_key(ui, ACTION_MORE) || ui_key(ui, ACTION_LESS));
    Rect room;
    if (!form_row(form, "Opponent", WIDTH * form->label_share, &room)) {
        return false;
    }
    const bool clicked = ui_tile(ui, rect_inset(room, 3), false);
    text_in(&ui->canvas, rect_inset(room, GAP),
            (TextStyle){15, COLOUR_TEXT, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%s%s",
            dialog->setup.opponent.text[0] == '\0' ? "All-rounder: " : "", dialog->opponent_name);
    return clicked || keyed;
}

bool trial_dialog_frame(TrialDialog *dialog, Shell *shell, const Design *own)
{
    Ui *ui = &shell->ui;
    TrialSetup *setup = &dialog->setup;
    if (dialog->picker.open) {
        const Berth *berth = ship_picker_frame(&dialog->picker, shell, "The opponent");
        if (berth != NULL) {
            setup->opponent = ship_source(berth->source.text);
            setup->spars = true;
            name_opponent(dialog, own);
        }
        return false;
    }
    const double height = list_height(FORM_ROW, ROWS);
    Rect inside = ui_dialog(ui, WIDTH, height + MARGIN + ANSWER_HEIGHT, "Opponent and targets");
    Form form = form_begin(ui, &dialog->place, rect_cut_top(&inside, height, MARGIN), ROWS);
    if (wants_other_opponent(dialog, &form, ui)) {
        open_picker(dialog, shell);
    }
    form_choice(&form, "Bots’ skill", &setup->skill, BOT_SKILL_NAMES);
    form_tick_box(&form, "The opponent attacks in a test flight", &setup->spars);
    form_tick_box(&form, "A test flight has targets", &setup->targets);

    const int answer = ui_answer(ui, inside, (const char *[]){"Done", "Cancel"}, 2);
    dialog->open = answer < 0;
    dialog->picker.open &= dialog->open;
    if (answer == 0) {
        shell->preferences.trial = *setup;
    }
    return answer == 0;
}
