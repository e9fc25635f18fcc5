#include "client/screens/common/settings_dialog.h"

#include <stdio.h>
#include <string.h>

#include "client/render/craft.h"
#include "protocol/wire/text.h"

#define WIDTH 960.0
#define KEY_LABEL_WIDTH 270.0

enum {
    PAGE_GAME,
    PAGE_DISPLAY,
    PAGE_CONTROLS,
    PAGE_FIRST_KEYS, /* one for each group of actions */
    PAGE_COUNT = PAGE_FIRST_KEYS + ACTION_GROUP_COUNT,
    SHOWN_ROWS = 13,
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
    form_number(form, "Music", &to->music_percent, (SliderRange){0, 100, 5, "%", "Off"});
    form_switch(form, "Hints for keys that you have not used", &to->hints);
    if (!to->hints) {
        to->known_keys = (IdSet){""}; /* so that turning them on again brings them all back */
    }
    form_switch(form, "Look for servers on the local network", &to->searches_lan);
    form_switch(form, "Let other pilots save my ship", &to->shares_ship);
}

/* The file has a switch, from version 0.1, and a strength. The player sees one slider. */
static void shake_row(Form *form, Preferences *to)
{
    const uint32_t before = to->shakes ? to->shake_percent : 0;
    uint32_t percent = before;
    form_number(form, "Camera shake", &percent, (SliderRange){0, 100, 10, "%", "Off"});
    if (percent != before) {
        to->shakes = percent > 0;
        to->shake_percent = percent > 0 ? percent : to->shake_percent;
    }
}

static void display_rows(Form *form, Preferences *to)
{
    form_number(form, "Field of view", &to->field_of_view,
                (SliderRange){LEAST_FIELD_OF_VIEW, MOST_FIELD_OF_VIEW, 2, "°", NULL});
    form_number(form, "Interface size", &to->interface_percent,
                (SliderRange){LEAST_INTERFACE_PERCENT, MOST_INTERFACE_PERCENT, 5, "%", NULL});
    form_choice(form, "Colours", &to->colours,
                (const char *[]){"Standard", "For red-green colour-blindness",
                                 "For blue-yellow colour-blindness", NULL});
    shake_row(form, to);
    form_number(form, "Flashes", &to->flash_percent, (SliderRange){0, 100, 10, "%", "Off"});
    form_switch(form, "Cockpit camera", &to->cockpit);
    form_choice(form, "Graphics quality", &to->quality, QUALITY_CHOICES);
    form_switch(form, "Full screen", &to->full_screen);
    form_switch(form, "Wait for the display (vsync)", &to->vsync);
    form_switch(form, "Show the frame rate", &to->shows_frame_rate);
}

/* In the chosen colours, and at the chosen size. */
static void draw_sample(Ui *ui, Rect rect, double size)
{
    const struct {
        const char *name;
        Colour colour;
    } samples[] = {{"Friend", COLOUR_FRIEND},
                   {"Foe", COLOUR_FOE},
                   {"Target", COLOUR_TARGET},
                   {"Orange team", livery_colour(TEAM_ORANGE, TEAMS[TEAM_ORANGE].colour)},
                   {"Blue team", livery_colour(TEAM_BLUE, TEAMS[TEAM_BLUE].colour)}};
    canvas_fill(&ui->canvas, rect, CORNER, (Colour){0, 0, 0, 0.4});
    const size_t count = COUNT_OF(samples);
    const double width = rect.width / (double)count;
    for (size_t i = 0; i < count; i++) {
        const Vec2 at = rect_centre(rect_cut_left(&rect, width, 0));
        canvas_disc(&ui->canvas, vec2(at.x, at.y - 12 * size), 9 * size, samples[i].colour);
        text_at(&ui->canvas, vec2(at.x, at.y + 13 * size),
                (TextStyle){SIZE_BODY * size, samples[i].colour, .align = ALIGN_CENTRE}, "%s",
                samples[i].name);
    }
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

/* A gamepad's Back may be the start of a chord, so it counts only when it is let go. */
static void await_key(SettingsDialog *dialog, Input *input, Action action)
{
    const bool back_let_go = dialog->holds_back && !input->held[KEY_PAD_BACK];
    const int key = input->fresh_key == NO_KEY && back_let_go ? KEY_PAD_BACK : input->fresh_key;
    dialog->holds_back = input->held[KEY_PAD_BACK];
    if (key == NO_KEY || (key == KEY_PAD_BACK && dialog->holds_back)) {
        return;
    }
    dialog->listening = false;
    if (key != GLFW_KEY_ESCAPE) {
        bind_key(dialog, input->controls.bindings, action, key);
    }
}

static void key_row(Form *form, SettingsDialog *dialog, Input *input, Action action)
{
    Ui *ui = form->list.ui;
    Binding *bindings = input->controls.bindings;
    const bool selected = form_at_selection(form);
    if (selected && dialog->listening) {
        await_key(dialog, input, action);
    } else if (selected && !ui->inert) {
        dialog->column =
            (dialog->column + BINDING_KEYS + ui_key(ui, ACTION_MORE) - ui_key(ui, ACTION_LESS)) %
            BINDING_KEYS;
        dialog->listening = ui_command(ui, ACTION_CONFIRM, "Change");
        if (ui_command(ui, ACTION_ERASE, "Clear")) {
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

/* The pages are the form's first row too, so that the arrows reach them. */
static void turn_page(SettingsDialog *dialog, Ui *ui)
{
    int step = ui_key(ui, ACTION_NEXT_TAB) - ui_command(ui, ACTION_PREVIOUS_TAB, "Page");
    if (dialog->place.selected == 0) {
        step += ui_key(ui, ACTION_MORE) - ui_key(ui, ACTION_LESS);
    }
    if (step != 0) {
        dialog->page = (dialog->page + PAGE_COUNT + step) % PAGE_COUNT;
        dialog->place = (ListPlace){0};
    }
}

static void page_row(Form *form, SettingsDialog *dialog)
{
    static const char *const NAMES[PAGE_FIRST_KEYS] = {"Game", "Display", "Mouse, sticks"};
    Ui *ui = form->list.ui;
    const int before = dialog->page;
    Rect row;
    for (int page = form_row(form, "", 12, &row) ? 0 : PAGE_COUNT; page < PAGE_COUNT; page++) {
        char name[32];
        snprintf(name, sizeof name, page < PAGE_FIRST_KEYS ? "%s" : "%s keys",
                 page < PAGE_FIRST_KEYS ? NAMES[page] : ACTION_GROUPS[page - PAGE_FIRST_KEYS].name);
        if (ui_button(ui, rect_inset(rect_cut_left(&row, (WIDTH - 12) / PAGE_COUNT, 0), 2), name,
                      page == before)) {
            dialog->page = page;
        }
    }
}

/* Returns whether it is done with. */
static bool draw_footer(SettingsDialog *dialog, Shell *shell, Rect footer)
{
    Ui *ui = &shell->ui;
    const bool done = ui_button(ui, rect_cut_left(&footer, 130, GAP), "Done", false);
    if (dialog->page >= PAGE_FIRST_KEYS) {
        const bool keyed = ui_command(ui, ACTION_OTHER, "Standard keys");
        if (ui_button(ui, rect_cut_left(&footer, 170, MARGIN), "Standard keys", false) || keyed) {
            bindings_reset(shell->input.controls.bindings);
            dialog->remark[0] = '\0';
        }
        const bool remarks = dialog->remark[0] != '\0';
        text_in(&ui->canvas, footer,
                (TextStyle){13, .colour = remarks ? COLOUR_WARNING : COLOUR_MUTED}, "%s",
                remarks ? dialog->remark
                        : "Choose a box, then press a key or move a stick. Delete clears it.");
    }
    return ui_command(ui, ACTION_BACK, "Done") || done;
}

static void draw_page(SettingsDialog *dialog, Shell *shell, Rect area)
{
    static const int ROWS[PAGE_FIRST_KEYS] = {
        [PAGE_GAME] = 6, [PAGE_DISPLAY] = 10, [PAGE_CONTROLS] = 4};
    const int page = dialog->page;
    const ActionGroup keys =
        page >= PAGE_FIRST_KEYS ? ACTION_GROUPS[page - PAGE_FIRST_KEYS] : (ActionGroup){0};
    const int rows = 1 + (page >= PAGE_FIRST_KEYS ? (int)(keys.end - keys.first) : ROWS[page]);
    Form form = form_begin(&shell->ui, &dialog->place, area, rows);
    page_row(&form, dialog);
    if (page == PAGE_GAME) {
        game_rows(&form, dialog, &shell->preferences);
    } else if (page == PAGE_DISPLAY) {
        display_rows(&form, &shell->preferences);
        rect_cut_top(&area, list_height(FORM_ROW, rows), GAP);
        draw_sample(&shell->ui, area, shell->preferences.interface_percent / 100.0);
    } else if (page == PAGE_CONTROLS) {
        control_rows(&form, &shell->input.controls);
    }
    for (Action action = keys.first; action < keys.end; action++) {
        key_row(&form, dialog, &shell->input, action);
    }
}

void settings_dialog_frame(SettingsDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    ui_zoom(ui, 1); /* or the slider for the size would move under the pointer that drags it */
    const double height = list_height(FORM_ROW, SHOWN_ROWS);
    Rect inside = ui_dialog(ui, WIDTH, height + MARGIN + 40, "Settings");
    ui->inert = dialog->listening;
    shell->in_settings = true;
    snprintf(shell->title, sizeof shell->title, "Settings — Dogfight");
    turn_page(dialog, ui);
    draw_page(dialog, shell, rect_cut_top(&inside, height, MARGIN));
    dialog->open = !draw_footer(dialog, shell, inside);
}
