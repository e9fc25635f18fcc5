#include "client/screens/menu/match_dialog.h"

#include <stdio.h>

#include "client/screens/menu/hub_field.h"
#include "protocol/wire/text.h"
#include "shared/game/bot.h"
#include "shared/platform/cli/option.h"

#define TITLE_WIDTH 200.0

void match_dialog_open(MatchDialog *dialog, const Shell *shell, bool hosting)
{
    const MatchSetup *match = &shell->preferences.match;
    char port[8];
    snprintf(port, sizeof port, "%u", match->port);
    *dialog = (MatchDialog){true,
                            hosting,
                            .name = text_field_create(match->server_name, NAME_SIZE),
                            .password = text_field_create("", TEXT_FIELD_SIZE),
                            .port = text_field_create(port, TEXT_FIELD_SIZE),
                            .hub = hub_field_create(&shell->preferences)};
    dialog->password.secret = true;
    dialog->password.placeholder = "None";
}

static void choose_class(Form *form, int *ship_class)
{
    char labels[CLASS_COUNT][48];
    const char *choices[CLASS_COUNT + 1] = {NULL};
    for (ShipClass i = 0; i < CLASS_COUNT; i++) {
        snprintf(labels[i], sizeof labels[i], "%s: cost up to %u", CLASS_NAMES[i], CLASS_LIMITS[i]);
        choices[i] = labels[i];
    }
    form_choice(form, "Class", ship_class, choices);
}

/* Beside the title. */
static void name_the_ship(Shell *shell, Rect inside)
{
    const Rect rect = {inside.x + TITLE_WIDTH, inside.y - MARGIN - 28, inside.width - TITLE_WIDTH,
                       28};
    const MatchLimits limits = shell_match_limits(shell);
    Design design = shell->ship;
    if (design.part_count == 0) {
        stock_design(limits.all_rounder, &design);
    }
    const bool fits = match_limits_admit(&limits, &design, &(Error){""});
    text_in(&shell->ui.canvas, rect,
            (TextStyle){13, fits ? COLOUR_MUTED : COLOUR_WARNING, .align = ALIGN_RIGHT},
            "%s: %s, cost %u", fits ? "You fly" : "Over the limit", design.name,
            design_cost(&design, &limits.catalogue));
}

Route match_dialog_frame(MatchDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    MatchSetup *match = &shell->preferences.match;
    const int rows = dialog->hosting ? 14 : 8;
    const double height = list_height(FORM_ROW, rows);
    Rect inside = ui_dialog(ui, 520, height + MARGIN + 40,
                            dialog->hosting ? "Host a match" : "Play against bots");
    name_the_ship(shell, inside);
    Form form = form_begin(ui, &dialog->place, rect_cut_top(&inside, height, MARGIN), rows);
    uint64_t port = match->port;
    bool port_is_good = true;
    if (dialog->hosting) {
        form_text(&form, "Name", &dialog->name);
        form_text(&form, "Password", &dialog->password);
        TextField figures = dialog->port;
        text_field_trim(&figures);
        port_is_good = parse_whole_number(figures.text, 0, UINT16_MAX, &port, &(Error){""});
        form_text(&form, port_is_good ? "UDP port" : "UDP port (1 to 65535)", &dialog->port);
        form_tick_box(&form, "Ask the router to open the port", &match->maps_port);
        form_text(&form, "Hub, for invites", &dialog->hub);
        form_tick_box(&form, "Show it in the hub’s public list", &match->is_public);
    }
    form_choice(&form, "Mode", &match->mode, MODE_NAMES);
    choose_class(&form, &match->ship_class);
    form_number(&form, "Ships, with bots", &match->ships,
                (SliderRange){1, MOST_LOCAL_SHIPS, 1, "", NULL});
    form_choice(&form, "Bots’ skill", &match->bot_skill, BOT_SKILL_NAMES);
    form_number(&form, "Asteroids", &match->asteroids,
                (SliderRange){0, MOST_LOCAL_ASTEROIDS, 500, "", "None"});
    form_number(&form, "Time limit", &match->minutes,
                (SliderRange){0, MOST_MINUTES, 1, " min", "None"});
    form_number(&form, "Kills to win", &match->kills,
                (SliderRange){0, MOST_KILLS, 5, "", "No limit"});
    form_switch(&form, "Keep replays", &match->records);

    const int answer = ui_answer(ui, inside, (const char *[]){"Start", "Cancel"}, 2);
    dialog->open = answer < 0 || (answer == 0 && !port_is_good);
    if (dialog->open || answer != 0) {
        return ROUTE_STAY;
    }
    match->port = (uint32_t)port;
    hub_field_keep(&dialog->hub, &shell->preferences);
    text_field_trim(&dialog->name);
    text_copy(match->server_name, NAME_SIZE, dialog->name.text);
    text_copy(shell->password, sizeof shell->password, dialog->password.text);
    return dialog->hosting ? ROUTE_HOST : ROUTE_PLAY_BOTS;
}
