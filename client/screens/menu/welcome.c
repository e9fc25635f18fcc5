#include "client/screens/menu/welcome.h"

#include <stdio.h>

#include "protocol/wire/text.h"

#define WIDTH 460.0
#define CAPTION_ROW 22.0
#define FIELD_ROW 44.0
#define OFFER_ROW 76.0

enum {
    CHOICE_SCHOOL,
    CHOICE_MENU,
    CHOICE_COUNT
};

void welcome_open(WelcomeDialog *welcome, const Shell *shell)
{
    *welcome = (WelcomeDialog){true, .name = text_field_create(shell->preferences.name, NAME_SIZE)};
    text_field_select_all(&welcome->name);
}

Route welcome_frame(WelcomeDialog *welcome, Shell *shell)
{
    Ui *ui = &shell->ui;
    snprintf(shell->title, sizeof shell->title, "Welcome — Dogfight");
    Rect inside =
        ui_dialog(ui, WIDTH,
                  CAPTION_ROW + FIELD_ROW + MARGIN + OFFER_ROW + GAP + ui_menu_height(CHOICE_COUNT),
                  "Welcome to Dogfight");
    ui_caption(ui, rect_cut_top(&inside, CAPTION_ROW, 0),
               "TYPE THE NAME THAT OTHER PILOTS WILL SEE");
    welcome->name.placeholder = shell->preferences.name;
    ui_text_field(ui, rect_cut_top(&inside, FIELD_ROW, MARGIN), &welcome->name, true);
    text_paragraph(
        &ui->canvas, rect_cut_top(&inside, OFFER_ROW, GAP), (TextStyle){16, .colour = COLOUR_TEXT},
        "The flight school teaches you to fly, shoot and build in under ten minutes, and "
        "ends with a first fight. You can skip any lesson, or come back from the menu.");
    const int chosen =
        ui_menu(ui, inside, (const char *[]){"Start the flight school", "Skip to the menu"},
                CHOICE_COUNT, &welcome->selected);
    if (chosen < 0 && !ui_command(ui, ACTION_BACK, "Skip")) {
        return ROUTE_STAY;
    }
    text_field_trim(&welcome->name);
    if (welcome->name.text[0] != '\0') {
        text_copy(shell->preferences.name, NAME_SIZE, welcome->name.text);
    }
    shell->preferences.knows_of_school = true;
    welcome->open = false;
    return chosen == CHOICE_SCHOOL ? ROUTE_SCHOOL : ROUTE_STAY;
}
