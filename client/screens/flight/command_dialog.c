#include "client/screens/flight/command_dialog.h"

#include <stdio.h>

#include "shared/game/modes/table.h"

#define WIDTH 520.0
#define ANSWER_HEIGHT 40.0
#define LABEL_SHARE 0.25

/* As the commands read them. */
static const char *const SHORT_TIMES[] = {"10 minutes", "30 minutes", "1 hour", "1 day",
                                          "1 minute",   "5 minutes",  NULL};
static const char *const LONG_TIMES[] = {"1 day", "1 week", "30 days", "forever", "1 hour", NULL};

static const struct {
    const char *command;
    const char *title; /* before the subject's name, if there is one */
    const char *effect;
    const char *answer;
    const char *label; /* of the choices; these two may be NULL */
    const char *const *choices;
    bool has_address; /* there is a command that covers that too */
} ASKS[ASK_COUNT] = {
    [ASK_VOTE_MODE] = {"vote mode", "Vote for another mode",
                       "If the vote passes, it is played from the next round.", "Call the vote",
                       "Mode", .choices = MODE_NAMES},
    [ASK_VOTE_NEXT] = {"vote next", "Vote to end the round",
                       "If the vote passes, the round ends as it stands.",
                       .answer = "Call the vote"},
    [ASK_VOTE_KICK] =
        {"vote kick", "Vote to kick ",
         "If the vote passes, they are kept out for a while. Everyone sees who asked.",
         .answer = "Call the vote"},
    [ASK_MUTE] = {"mute", "Mute ", "They can play on, but cannot chat or call a vote.", "Mute",
                  "For", SHORT_TIMES, .has_address = true},
    [ASK_KICK] = {"kick", "Kick ", "They are told the reason, and kept out for a while.",
                  .answer = "Kick"},
    [ASK_BAN] = {"ban", "Ban ", "They are told the reason. A ban outlasts a restart of the server.",
                 "Ban", "For", LONG_TIMES, .has_address = true},
};

void command_dialog_open(CommandDialog *dialog, Ask ask, const Person *subject)
{
    *dialog = (CommandDialog){.open = true,
                              .ask = ask,
                              .subject = subject != NULL ? *subject : (Person){0},
                              .reason = text_field_create("", VOTE_REASON_SIZE)};
    dialog->reason.placeholder = "Optional";
}

/* By number, which no rename changes and no newcomer is given. */
static void send_command(CommandDialog *dialog, Client *client)
{
    const char *const *choices = ASKS[dialog->ask].choices;
    char number[16] = "";
    if (dialog->subject.number != 0) {
        snprintf(number, sizeof number, " %u", dialog->subject.number);
    }
    text_field_trim(&dialog->reason);
    char line[CHAT_SIZE];
    snprintf(line, sizeof line, "/%s%s%s %s %.*s", ASKS[dialog->ask].command,
             dialog->covers_address ? "-address" : "", number,
             choices != NULL ? choices[dialog->choice] : "", VOTE_REASON_SIZE, dialog->reason.text);
    client_send_chat(client, line);
}

bool command_dialog_frame(CommandDialog *dialog, Ui *ui, Client *client)
{
    const char *const *choices = ASKS[dialog->ask].choices;
    const char *effect = ASKS[dialog->ask].effect;
    char title[2 * NAME_SIZE];
    snprintf(title, sizeof title, "%s%s?", ASKS[dialog->ask].title, dialog->subject.name);
    TextStyle style = {.size = 15};
    const double effect_height = text_paragraph(&ui->canvas, (Rect){.width = WIDTH}, style, effect);
    const int rows = 1 + (choices != NULL) + ASKS[dialog->ask].has_address;
    const double form_height = list_height(FORM_ROW, rows);
    Rect inside =
        ui_dialog(ui, WIDTH, effect_height + form_height + 2 * MARGIN + ANSWER_HEIGHT, title);
    style.colour = COLOUR_TEXT;
    text_paragraph(&ui->canvas, rect_cut_top(&inside, effect_height, MARGIN), style, effect);

    Form form = form_begin(ui, &dialog->place, rect_cut_top(&inside, form_height, MARGIN), rows);
    form.label_share = LABEL_SHARE;
    if (choices != NULL) {
        form_choice(&form, ASKS[dialog->ask].label, &dialog->choice, choices);
    }
    form_text(&form, "Reason", &dialog->reason);
    if (ASKS[dialog->ask].has_address) {
        form_tick_box(&form, "Their address too, with all who share it", &dialog->covers_address);
    }
    const int answer =
        ui_answer(ui, inside, (const char *[]){ASKS[dialog->ask].answer, "Cancel"}, 2);
    if (answer == 0) {
        send_command(dialog, client);
    }
    dialog->open = answer < 0;
    return answer == 0;
}
