#include "client/screens/menu/join_dialog.h"

#include <stdio.h>

#include "protocol/wire/text.h"

#define ASKING_INTERVAL_S 2.0

enum {
    FIELD_ROWS = 3,
    SHOWN_ROWS = 10,
};

void join_dialog_open(JoinDialog *dialog, const Shell *shell)
{
    const Preferences *preferences = &shell->preferences;
    *dialog = (JoinDialog){
        .open = true,
        .address = text_field_create(dialog->address.text[0] != '\0' ? dialog->address.text
                                                                     : preferences->recent[0],
                                     TEXT_FIELD_SIZE),
        .name = text_field_create(preferences->name, NAME_SIZE),
        .password = text_field_create("", TEXT_FIELD_SIZE),
        .browser = preferences->searches_lan ? browser_create(&(Error){""}) : NULL,
        .asked_s = -INFINITY,
    };
    dialog->address.placeholder = "HOST or HOST:PORT";
    dialog->password.placeholder = "If it has one";
    dialog->password.secret = true;
}

void join_dialog_close(JoinDialog *dialog)
{
    if (dialog->browser != NULL) {
        browser_destroy(dialog->browser);
    }
    dialog->browser = NULL;
    dialog->open = false;
}

static const ServerListings *search(JoinDialog *dialog, double now_s)
{
    static const ServerListings NONE = {0};
    if (dialog->browser == NULL) {
        return &NONE;
    }
    if (now_s - dialog->asked_s >= ASKING_INTERVAL_S) {
        dialog->asked_s = now_s;
        browser_ask_local_network(dialog->browser, now_s);
    }
    return browser_poll(dialog->browser, now_s);
}

/* True if it was chosen, which puts its address in the field. */
static bool server_row(Form *form, JoinDialog *dialog, const char *title, const char *detail,
                       const char *address)
{
    Ui *ui = form->list.ui;
    const bool selected = form_at_selection(form);
    Rect room;
    if (!form_row(form, title, 250, &room)) {
        return false;
    }
    const Rect row = {form->list.area.x, room.y, form->list.area.width, room.height};
    room.width -= 12;
    text_in(&ui->canvas, room, (TextStyle){13, COLOUR_MUTED, .align = ALIGN_RIGHT}, "%s", detail);
    const bool chosen = ui_clicked(ui, row) || (selected && ui_key(ui, ACTION_CONFIRM));
    if (chosen) {
        dialog->address = text_field_create(address, TEXT_FIELD_SIZE);
    }
    return chosen;
}

static bool local_row(Form *form, JoinDialog *dialog, const ServerListing *server)
{
    const ServerInfo *info = &server->info;
    char address[ADDRESS_TEXT_SIZE];
    char detail[160];
    address_text(server->address, address);
    snprintf(detail, sizeof detail, "%s%s · %u of %u players · %s",
             info->needs_password ? "password · " : "", info->mode, info->people, info->max_players,
             address);
    return server_row(form, dialog, info->name, detail, address);
}

Route join_dialog_frame(JoinDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    Preferences *preferences = &shell->preferences;
    const ServerListings *local = search(dialog, ui->time_s);
    int recent = 0;
    while (recent < RECENT_SERVER_COUNT && preferences->recent[recent][0] != '\0') {
        recent++;
    }
    const double height = list_height(FORM_ROW, SHOWN_ROWS);
    Rect inside = ui_dialog(ui, 660, height + 20 + MARGIN + 40, "Join a server");
    Form form = form_begin(ui, &dialog->place, rect_cut_top(&inside, height, 0),
                           FIELD_ROWS + (int)local->count + recent);
    form_text(&form, "Address", &dialog->address);
    form_text(&form, "Password", &dialog->password);
    form_text(&form, "Your name", &dialog->name);
    bool chosen = false;
    for (uint32_t i = 0; i < local->count; i++) {
        chosen |= local_row(&form, dialog, &local->items[i]);
    }
    for (int i = 0; i < recent; i++) {
        chosen |=
            server_row(&form, dialog, preferences->recent[i], "recent", preferences->recent[i]);
    }
    const Rect status = rect_cut_top(&inside, 20, MARGIN);
    if (dialog->browser != NULL) {
        text_in(&ui->canvas, status, (TextStyle){13, .colour = COLOUR_MUTED},
                "Servers found on the local network: %u", local->count);
        snprintf(shell->title, sizeof shell->title, "Join (%u nearby) — Dogfight", local->count);
    }

    const int answer = ui_answer(ui, inside, (const char *[]){"Join", "Cancel"}, 2);
    if (chosen || answer >= 0) {
        text_field_trim(&dialog->address);
        text_field_trim(&dialog->name);
    }
    const bool joins = (chosen || answer == 0) && dialog->address.text[0] != '\0';
    if (joins || answer == 1) {
        join_dialog_close(dialog);
        text_copy(preferences->name, NAME_SIZE, dialog->name.text);
        text_copy(shell->password, sizeof shell->password, dialog->password.text);
    }
    return joins ? ROUTE_JOIN : ROUTE_STAY;
}
