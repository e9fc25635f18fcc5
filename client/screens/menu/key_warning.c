#include "client/screens/menu/key_warning.h"

#include "client/storage/known_servers.h"

#define TITLE "The server’s key has changed"
#define WIDTH 560.0
#define KEY_ROW 26.0

enum {
    GO_BACK,
    JOIN_ANYWAY,
    ANSWER_COUNT
};

static void draw_key(Ui *ui, Rect row, const char *label, Fingerprint key, Colour colour)
{
    char text[FINGERPRINT_TEXT_SIZE];
    fingerprint_text(key, text);
    text_in(&ui->canvas, rect_cut_left(&row, 90, 0), (TextStyle){SIZE_BODY, .colour = COLOUR_MUTED},
            "%s", label);
    text_in(&ui->canvas, row, (TextStyle){SIZE_BODY, .colour = colour}, "%s",
            fingerprint_is_set(key) ? text : "none: it does not encrypt");
}

static int ask(KeyWarning *warning, Ui *ui, const char *address)
{
    char message[ADDRESS_SIZE + 256];
    snprintf(message, sizeof message,
             "Another server may be posing as %.*s, to learn its password or read your match. Or "
             "its host may have set it up afresh. Ask them for the fingerprint that their server "
             "shows when it starts.",
             ADDRESS_SIZE, address);
    TextStyle style = {.size = SIZE_BODY};
    const double height = text_paragraph(&ui->canvas, (Rect){.width = WIDTH}, style, message);
    Rect inside = ui_dialog(
        ui, WIDTH, height + 2 * KEY_ROW + 2 * MARGIN + ui_menu_height(ANSWER_COUNT), TITLE);
    style.colour = COLOUR_TEXT;
    text_paragraph(&ui->canvas, rect_cut_top(&inside, height, MARGIN), style, message);
    draw_key(ui, rect_cut_top(&inside, KEY_ROW, 0), "Before", warning->known, COLOUR_TEXT);
    draw_key(ui, rect_cut_top(&inside, KEY_ROW, MARGIN), "Now", warning->shown, COLOUR_WARNING);
    const char *const labels[ANSWER_COUNT] = {"Back to the menu", "Trust it, and join"};
    const int answer = ui_menu(ui, inside, labels, ANSWER_COUNT, &warning->selected);
    return ui_command(ui, ACTION_BACK, "Back") ? GO_BACK : answer;
}

Route key_warning_frame(KeyWarning *warning, Shell *shell, const char *address, Error *error)
{
    snprintf(shell->title, sizeof shell->title, TITLE " — Dogfight");
    const int answer = ask(warning, &shell->ui, address);
    warning->open = answer < 0;
    const FilePath file = known_servers_file(&shell->data_folder);
    return answer == JOIN_ANYWAY && known_servers_set(&file, address, warning->shown, error)
               ? ROUTE_JOIN
               : ROUTE_STAY;
}
