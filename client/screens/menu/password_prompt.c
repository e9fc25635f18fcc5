#include "client/screens/menu/password_prompt.h"

#include <stdio.h>

#include "protocol/wire/text.h"

#define WIDTH 440.0
#define LINE_HEIGHT 24.0
#define ROW_HEIGHT 40.0

void password_prompt_open(PasswordPrompt *prompt, const Shell *shell)
{
    *prompt =
        (PasswordPrompt){true, shell->password[0] != '\0', text_field_create("", TEXT_FIELD_SIZE)};
    prompt->password.secret = true;
}

Route password_prompt_frame(PasswordPrompt *prompt, Shell *shell)
{
    Ui *ui = &shell->ui;
    const char *title = prompt->was_wrong ? "Wrong password" : "Password needed";
    snprintf(shell->title, sizeof shell->title, "%s — Dogfight", title);
    Rect inside = ui_dialog(ui, WIDTH, LINE_HEIGHT + 2 * (ROW_HEIGHT + MARGIN), title);
    text_in(&ui->canvas, rect_cut_top(&inside, LINE_HEIGHT, MARGIN),
            (TextStyle){16, .colour = COLOUR_TEXT}, "%s",
            prompt->was_wrong ? "Try again, or ask the host for it."
                              : "This match is locked. Its host has the password.");
    ui_text_field(ui, rect_cut_top(&inside, ROW_HEIGHT, MARGIN), &prompt->password, true);
    const int answer = ui_answer(ui, inside, (const char *[]){"Join", "Back to the menu"}, 2);
    const bool joins = answer == 0 && prompt->password.text[0] != '\0';
    if (joins) {
        text_copy(shell->password, sizeof shell->password, prompt->password.text);
    }
    if (joins || answer == 1) {
        *prompt = (PasswordPrompt){0};
    }
    return joins ? ROUTE_JOIN : ROUTE_STAY;
}
