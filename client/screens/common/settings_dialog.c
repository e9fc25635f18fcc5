#include "client/screens/common/settings_dialog.h"

#include <stdio.h>
#include <string.h>

#include "protocol/wire/text.h"

#define WIDTH 860.0
#define KEY_LABEL_WIDTH 270.0

enum {
    PAGE_GAME,
    PAGE_CONTROLS,
    PAGE_FIRST_KEYS, /* one for each group of actions */
    PAGE_COUNT = PAGE_FIRST_KEYS + ACTION_GROUP_COUNT,
    SHOWN_ROWS = 12,
};

void settings_dialog_open(SettingsDialog *dialog, const Shell *shell)
{
    *dialog = (SettingsDialog){.open = true,
                               .name = text_field_create(shell->preferences.name, NAME_SIZE)};
}

static void game_rows(Form *form, SettingsDialog *dialog, Preferences *to)
{
    form_text(form, "Your name", &dialog->name);
    TextField name = dialog->name;
    text_field_trim(&name);
    dialog->renamed |= strcmp(to->name, name.text) != 0;
    text_copy(to->name, NAME_SIZE, name.text);
    form_number(form, "Volume", &to->volume_percent, (SliderRange){0, 100, 5, "%", "Off"});
    form_choice(form, "Graphics quality", &to->quality, QUALITY_CHOICES);
    form_switch(form, "Full screen", &to->full_screen);
    form_switch(form, "Wait for the display (vsync)", &to->vsync);
    form_number(form, "Field of view", &to->field_of_view,
                (SliderRange){LEAST_FIELD_OF_VIEW, MOST_FIELD_OF_VIEW, 2, "°", NULL});
    form_switch(form, "Cockpit camera", &to->cockpit);
    form_switch(form, "Shake when hit", &to->shakes);
    form_switch(form, "Show the frame rate", &to->shows_frame_rate);
    form_switch(form, "Teach the controls in the next flight", &to->hints);
    form_switch(form, "Look for servers on the local network", &to->searches_lan);
}

static void control_rows(Form *form, Controls *to)
{
    form_number(form, "Mouse speed", &to->mouse_percent,
                (SliderRange){LEAST_MOUSE_PERCENT, MOST_MOUSE_PERCENT, 10, "%", NULL});
    form_switch(form, "Invert the mouse’s pitch", &to->inverts_mouse);
    form_switch(form, "Invert the stick’s pitch", &to->inverts_stick);
    form_number(form, "Dead zone of sticks", &to->dead_zone_percent,
                (SliderRange){0, MOST_DEAD_ZONE_PERCENT, 1, "%", "None"});
}

static void bind_key(SettingsDialog *dialog, Binding *bindings, Action action, int key)
{
    bindings[action].keys[dialog->column] = key;
    const Action clash = bindings_clash(bindings, action, key);
    dialog->remark[0] = '\0';
    if (clash != ACTION_COUNT) {
        snprintf(dialog->remark, sizeof dialog->remark, "That is also “%s”.", ACTIONS[clash].label);
    }
}

static void key_row(Form *form, SettingsDialog *dialog, Input *input, Action action)
{
    Ui *ui = form->list.ui;
    Binding *bindings = input->controls.bindings;
    const bool selected = form_at_selection(form);
    if (selected && dialog->listening && input->fresh_key != NO_KEY) {
        dialog->listening = false;
        if (input->fresh_key != GLFW_KEY_ESCAPE) {
            bind_key(dialog, bindings, action, input->fresh_key);
        }
    } else if (selected && !ui->inert) {
        dialog->column =
            (dialog->column + BINDING_KEYS + ui_key(ui, ACTION_MORE) - ui_key(ui, ACTION_LESS)) %
            BINDING_KEYS;
        dialog->listening = ui_key(ui, ACTION_CONFIRM);
        if (ui_key(ui, ACTION_ERASE)) {
            bind_key(dialog, bindings, action, NO_KEY);
        }
    }
    Rect room;
    if (!form_row(form, ACTIONS[action].label, KEY_LABEL_WIDTH, &room)) {
        return;
    }
    const double width = room.width / BINDING_KEYS;
    for (int column = 0; column < BINDING_KEYS; column++) {
        const bool here = selected && column == dialog->column;
        char name[KEY_NAME_SIZE] = "";
        if (bindings[action].keys[column] != NO_KEY) {
            key_name(bindings[action].keys[column], name);
        }
        if (ui_button(ui, rect_inset(rect_cut_left(&room, width, 0), 2),
                      here && dialog->listening ? "Press it…" : name, here)) {
            dialog->column = column;
            dialog->listening = true;
        }
    }
}

/* The pages are the form's first row too, so that the keys and a gamepad reach them. */
static void page_row(Form *form, SettingsDialog *dialog)
{
    Ui *ui = form->list.ui;
    const int before = dialog->page;
    Rect row;
    if (form_at_selection(form)) {
        dialog->page =
            (before + PAGE_COUNT + ui_key(ui, ACTION_MORE) - ui_key(ui, ACTION_LESS)) % PAGE_COUNT;
    }
    for (int page = form_row(form, "", 12, &row) ? 0 : PAGE_COUNT; page < PAGE_COUNT; page++) {
        char name[32];
        snprintf(name, sizeof name, page < PAGE_FIRST_KEYS ? "%s" : "%s keys",
                 page == PAGE_GAME       ? "Game"
                 : page == PAGE_CONTROLS ? "Mouse, sticks"
                                         : ACTION_GROUPS[page - PAGE_FIRST_KEYS].name);
        if (ui_button(ui, rect_inset(rect_cut_left(&row, (WIDTH - 12) / PAGE_COUNT, 0), 2), name,
                      page == before)) {
            dialog->page = page;
        }
    }
}

void settings_dialog_frame(SettingsDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    const int page = dialog->page;
    const ActionGroup *group =
        page >= PAGE_FIRST_KEYS ? &ACTION_GROUPS[page - PAGE_FIRST_KEYS] : NULL;
    const int rows = group != NULL ? (int)(group->end - group->first) : page == PAGE_GAME ? 11 : 4;
    const double height = list_height(FORM_ROW, SHOWN_ROWS);
    Rect inside = ui_dialog(ui, WIDTH, height + MARGIN + 40, "Settings");
    ui->inert = dialog->listening;
    shell->in_settings = true;
    snprintf(shell->title, sizeof shell->title, "Settings — Dogfight");
    Form form = form_begin(ui, &dialog->place, rect_cut_top(&inside, height, MARGIN), rows + 1);
    page_row(&form, dialog);
    if (page == PAGE_GAME) {
        game_rows(&form, dialog, &shell->preferences);
    } else if (group == NULL) {
        control_rows(&form, &shell->input.controls);
    }
    for (Action action = group != NULL ? group->first : 0; group != NULL && action < group->end;
         action++) {
        key_row(&form, dialog, &shell->input, action);
    }

    const bool done = ui_button(ui, rect_cut_left(&inside, 130, GAP), "Done", false);
    if (group != NULL) {
        if (ui_button(ui, rect_cut_left(&inside, 170, MARGIN), "Standard keys", false)) {
            bindings_reset(shell->input.controls.bindings);
            dialog->remark[0] = '\0';
        }
        const bool remarks = dialog->remark[0] != '\0';
        text_in(&ui->canvas, inside,
                (TextStyle){13, .colour = remarks ? COLOUR_WARNING : COLOUR_MUTED}, "%s",
                remarks ? dialog->remark
                        : "Choose a box, then press a key or move a stick. Delete clears it.");
    }
    dialog->open = !done && !ui_key(ui, ACTION_BACK);
}
