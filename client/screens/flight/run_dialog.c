#include "client/screens/flight/run_dialog.h"

#include <stdio.h>
#include <string.h>

#include "client/hud/wording.h"
#include "client/storage/match_setup.h"

#define MENU_WIDTH 320.0
#define FORM_WIDTH 520.0
#define ANSWER_HEIGHT 40.0

enum {
    ROWS = 5,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
};

static NextRound next_round_of(const Bulletin *bulletin)
{
    const ShipClass fits = class_of_cost(bulletin->next.max_cost);
    NextRound next = {
        .ship_class = fits < CLASS_COUNT && CLASS_LIMITS[fits] == bulletin->next.max_cost
                          ? (int)fits
                          : CLASS_COUNT,
        .minutes = (uint32_t)ceil((double)bulletin->next.time_limit_ticks / TICKS_PER_MINUTE),
        .score = bulletin->next.score_limit,
        .ready_up = bulletin->ready_up};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        next.mode = strcmp(MODE_NAMES[mode], bulletin->next.mode) == 0 ? (int)mode : next.mode;
    }
    return next;
}

static NextRound with_usual_limits(NextRound next)
{
    const RoundRules usual = mode_round_rules((Mode)next.mode);
    next.minutes = usual.time_limit_ticks / TICKS_PER_MINUTE;
    next.score = usual.score_limit;
    return next;
}

static void send_setting(Client *client, const char *name, const char *value)
{
    char line[CHAT_SIZE];
    snprintf(line, sizeof line, "/set %s %s", name, value);
    client_send_chat(client, line);
}

/* The mode's own goes as `auto`, so that it does not hold for the modes that follow. */
static void send_limit(Client *client, const char *name, uint32_t value, uint32_t usual,
                       const char *unit)
{
    char text[16];
    snprintf(text, sizeof text, "%u%s", value, value > 0 ? unit : "");
    send_setting(client, name, value == usual ? "auto" : text);
}

static void send_changes(Client *client, const NextRound *was, const NextRound *is)
{
    const NextRound usual = with_usual_limits(*is);
    const bool new_mode = is->mode != was->mode; /* which may be a new round in the rotation */
    if (new_mode) {
        send_setting(client, "mode", MODE_NAMES[is->mode]);
    }
    if ((new_mode || is->ship_class != was->ship_class) && is->ship_class < CLASS_COUNT) {
        send_setting(client, "class", CLASS_NAMES[is->ship_class]);
    }
    if (new_mode || is->minutes != was->minutes) {
        send_limit(client, "time-limit", is->minutes, usual.minutes, "m");
    }
    if (new_mode || is->score != was->score) {
        send_limit(client, "score-limit", is->score, usual.score, "");
    }
    if (is->ready_up != was->ready_up) {
        send_setting(client, "ready-up", is->ready_up ? "on" : "off");
    }
}

static void choose_limits(Form *form, NextRound *next)
{
    const Mode mode = (Mode)next->mode;
    char to_win[BRIEFING_GOAL_SIZE];
    snprintf(to_win, sizeof to_win, "%s to win", word_capitalised(mode_def(mode)->unit).text);
    const bool is_large = mode_has_own_limits(mode);
    form_number(
        form, "Time limit", &next->minutes,
        (SliderRange){0, (uint32_t)scalar_max(MOST_MINUTES, next->minutes), 1, " min", "None"});
    form_number(form, to_win, &next->score,
                (SliderRange){0,
                              (uint32_t)scalar_max(is_large ? MOST_SCORE : MOST_KILLS, next->score),
                              is_large ? 50 : 5, "", "No limit"});
}

static bool set_up_frame(RunDialog *dialog, Ui *ui, Client *client)
{
    NextRound *next = &dialog->is;
    const double height = list_height(FORM_ROW, ROWS);
    Rect inside = ui_dialog(ui, FORM_WIDTH, height + MARGIN + ANSWER_HEIGHT, "The next round");
    const int mode = next->mode;
    const bool has_limits = !mode_def((Mode)mode)->endless;
    Form form = form_begin(ui, &dialog->place, rect_cut_top(&inside, height, MARGIN),
                           has_limits ? ROWS : ROWS - 2);
    form_choice(&form, "Mode", &next->mode, MODE_NAMES);
    const char *classes[CLASS_COUNT + 2] = {NULL};
    memcpy((void *)classes, (const void *)CLASS_NAMES, sizeof CLASS_NAMES);
    classes[CLASS_COUNT] = dialog->was.ship_class == CLASS_COUNT ? "The server’s own limit" : NULL;
    form_choice(&form, "Class", &next->ship_class, classes);
    if (has_limits) {
        choose_limits(&form, next);
    }
    form_tick_box(&form, "Wait until everyone is ready", &next->ready_up);
    *next = next->mode != mode ? with_usual_limits(*next) : *next;

    const int answer = ui_answer(ui, inside, (const char *[]){"Done", "Play it now", "Cancel"}, 3);
    if (answer == 0 || answer == 1) {
        send_changes(client, &dialog->was, next);
    }
    if (answer == 1) {
        client_send_chat(client, "/next round");
    }
    dialog->sets_up = answer < 0;
    return answer == 0 || answer == 1;
}

static bool menu_frame(RunDialog *dialog, Ui *ui, Client *client)
{
    const ClientStatus *status = client_status(client);
    const Bulletin *bulletin = &status->bulletin;
    const bool stands = bulletin->pause_tick != 0 && bulletin->resume_s == 0;
    const bool is_admin = status->rank >= RANK_ADMIN;
    const struct {
        bool offered;
        const char *label, *command;
    } choices[] = {
        {true, stands ? "Resume the match" : "Pause the match", stands ? "/resume" : "/pause"},
        {bulletin->awaits_ready, "Start without waiting", "/start"},
        {is_admin, "Set up the next round", NULL},
        {true, "End this round", "/next round"},
        {is_admin && (bulletin->stops_after_round || bulletin->stop_s > 0), "Call off the stop",
         "/stop cancel"},
    };
    const char *labels[COUNT_OF(choices) + 1], *commands[COUNT_OF(choices)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        labels[count] = choices[i].label;
        commands[count] = choices[i].command;
        count += choices[i].offered;
    }
    labels[count] = "Back";
    const Rect inside = ui_dialog(ui, MENU_WIDTH, ui_menu_height(count + 1), "Run the match");
    const int chosen = ui_menu(ui, inside, labels, count + 1, &dialog->selected);
    if (chosen == count || ui_command(ui, ACTION_BACK, "Back")) {
        dialog->open = false;
    } else if (chosen >= 0 && commands[chosen] == NULL) {
        dialog->sets_up = true;
        dialog->was = dialog->is = next_round_of(bulletin);
    } else if (chosen >= 0) {
        client_send_chat(client, commands[chosen]);
        return true;
    }
    return false;
}

bool run_dialog_frame(RunDialog *dialog, Ui *ui, Client *client)
{
    const bool acted =
        dialog->sets_up ? set_up_frame(dialog, ui, client) : menu_frame(dialog, ui, client);
    dialog->open &= !acted;
    return acted;
}
