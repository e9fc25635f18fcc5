#include "client/screens/menu/match_dialog.h"

#include <stdio.h>

#include "client/hud/wording.h"
#include "client/screens/menu/hub_field.h"
#include "client/screens/menu/mode_card.h"
#include "protocol/wire/text.h"
#include "shared/game/bot.h"
#include "shared/game/modes/race_courses.h"
#include "shared/platform/cli/option.h"

#define TITLE_WIDTH 200.0
#define FORM_WIDTH 520.0
#define CARD_WIDTH 320.0
#define CARD_GAP 24.0
#define SCORE_STEP 50

enum {
    HOSTING_ROWS = 8,
    MATCH_ROWS = 9,       /* at most; the dialog keeps its size whatever the mode */
    MOST_ROWS_SHOWN = 14, /* on the smallest screen */
};

static void count_more_ships(MatchDialog *dialog, const Shell *shell)
{
    ReadingTally frame = {0};
    for (Berth berth; hangar_scan_next(&dialog->scan, NULL, &frame, &berth);) {
        MatchLimits limits = shell_match_limits(shell);
        for (ShipClass i = 0; i < CLASS_COUNT && berth.readable; i++) {
            limits.max_cost = CLASS_LIMITS[i];
            dialog->ships_fitting[i] += match_limits_admit(&limits, &berth.design, &(Error){""});
        }
    }
}

void match_dialog_free(MatchDialog *dialog)
{
    hangar_scan_end(&dialog->scan);
}

void match_dialog_open(MatchDialog *dialog, const Shell *shell, bool hosting)
{
    const MatchSetup *match = &shell->preferences.match;
    char port[8];
    snprintf(port, sizeof port, "%u", match->port);
    match_dialog_free(dialog);
    *dialog = (MatchDialog){true,
                            hosting,
                            .name = text_field_create(match->server_name, NAME_SIZE),
                            .password = text_field_create("", TEXT_FIELD_SIZE),
                            .port = text_field_create(port, TEXT_FIELD_SIZE),
                            .hub = hub_field_create(&shell->preferences)};
    dialog->password.secret = true;
    dialog->password.placeholder = "None";
    hangar_scan_begin(&dialog->scan, &shell->hangar);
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

static void choose_course(Form *form, uint32_t *course)
{
    const char *names[RACE_COURSE_COUNT + 1] = {NULL};
    for (uint32_t i = 0; i < RACE_COURSE_COUNT; i++) {
        names[i] = race_course_of(i + 1)->name;
    }
    int choice = (int)*course - 1;
    form_choice(form, "First course", &choice, names);
    *course = (uint32_t)choice + 1;
}

static void choose_bot_ships(Form *form, int *choice, uint32_t fitting)
{
    char mine[48] = "Mine: none fits, so stock";
    char both[48] = "Both: none of mine fits";
    if (fitting > 0) {
        snprintf(mine, sizeof mine, "Mine: %u fit%s the class", fitting, fitting == 1 ? "s" : "");
        snprintf(both, sizeof both, "Stock, and %u of mine", fitting);
    }
    form_choice(form, "Bots’ ships", choice, (const char *[]){"Stock", mine, both, NULL});
}

static void choose_bots(Form *form, MatchSetup *match, uint32_t ships_fitting)
{
    const ModeDef *mode = mode_def((Mode)match->mode);
    if (mode->cooperative || mode->timed) {
        form_number(form, mode->cooperative ? "Bots on your side" : "Bots to race",
                    mode->cooperative ? &match->wingmen : &match->rivals,
                    (SliderRange){0, MOST_COMPANIONS, 1, "", "None"});
    } else {
        form_number(form, "Ships, with bots", &match->ships,
                    (SliderRange){1, MOST_LOCAL_SHIPS, 1, "", NULL});
    }
    form_choice(form, "Bots’ skill", &match->bot_skill, BOT_SKILL_NAMES);
    choose_bot_ships(form, &match->bot_ships, ships_fitting);
}

/* The usual one is kept as 0, so that it follows the mode's if that changes. */
static void choose_limit(Form *form, const char *label, uint32_t *chosen, uint32_t usual,
                         SliderRange range)
{
    uint32_t shown = *chosen > 0 ? *chosen : usual;
    range.least = (uint32_t)scalar_min(range.least, shown);
    form_number(form, label, &shown, range);
    *chosen = shown != usual ? shown : 0;
}

static void choose_limits(Form *form, MatchSetup *match)
{
    const Mode mode = (Mode)match->mode;
    const RoundRules usual = mode_round_rules(mode);
    char to_win[BRIEFING_GOAL_SIZE];
    snprintf(to_win, sizeof to_win, "%s to win", word_capitalised(mode_def(mode)->unit).text);
    if (mode_has_own_limits(mode)) {
        choose_limit(form, "Time limit", &match->limits[mode].minutes,
                     usual.time_limit_ticks / (60 * TICKS_PER_SECOND),
                     (SliderRange){1, MOST_MINUTES, 1, " min", "None"});
        choose_limit(form, to_win, &match->limits[mode].score, usual.score_limit,
                     (SliderRange){SCORE_STEP, MOST_SCORE, SCORE_STEP, "", NULL});
    } else if (!mode_def(mode)->endless) {
        form_number(form, "Time limit", &match->minutes,
                    (SliderRange){0, MOST_MINUTES, 1, " min", "None"});
        form_number(form, to_win, &match->kills, (SliderRange){0, MOST_KILLS, 5, "", "No limit"});
    }
}

static int count_match_rows(const ModeDef *mode)
{
    return MATCH_ROWS - (mode->endless ? 2 - mode->timed : 0);
}

static void choose_match(const MatchDialog *dialog, Form *form, MatchSetup *match)
{
    form_choice(form, "Mode", &match->mode, MODE_NAMES);
    if (mode_def((Mode)match->mode)->timed && mode_def((Mode)match->mode)->endless) {
        choose_course(form, &match->course);
    }
    choose_class(form, &match->ship_class);
    choose_bots(form, match, dialog->ships_fitting[match->ship_class]);
    form_number(form, "Asteroids", &match->asteroids,
                (SliderRange){0, MOST_LOCAL_ASTEROIDS, 500, "", "None"});
    choose_limits(form, match);
    form_switch(form, "Keep replays", &match->records);
}

Route match_dialog_frame(MatchDialog *dialog, Shell *shell)
{
    Ui *ui = &shell->ui;
    MatchSetup *match = &shell->preferences.match;
    const int hosting_rows = dialog->hosting ? HOSTING_ROWS : 0;
    const double height =
        list_height(FORM_ROW, (int)scalar_min(hosting_rows + MATCH_ROWS, MOST_ROWS_SHOWN));
    Rect inside = ui_dialog(ui, FORM_WIDTH + CARD_GAP + CARD_WIDTH, height + MARGIN + 40,
                            dialog->hosting ? "Host a match" : "Play against bots");
    count_more_ships(dialog, shell);
    name_the_ship(shell, inside);
    Rect card = rect_cut_top(&inside, height, MARGIN);
    const Rect rows = rect_cut_left(&card, FORM_WIDTH, CARD_GAP);
    mode_card_frame(shell, card);
    Form form = form_begin(ui, &dialog->place, rows,
                           hosting_rows + count_match_rows(mode_def((Mode)match->mode)));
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
    choose_match(dialog, &form, match);
    if (dialog->hosting) {
        form_choice(&form, "Later rounds", &match->later_rounds,
                    (const char *[]){"The same", "Each mode in turn", "Each class in turn", NULL});
        form_tick_box(&form, "Wait until everyone is ready", &match->ready_up);
    }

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
