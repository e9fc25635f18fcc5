#include "client/screens/flight/chat_box.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/screens/common/chat_line.h"
#include "client/ui/announcements.h"
#include "protocol/wire/text.h"

#define TEAM_PREFIX "/team "
#define NARROWEST 480.0
#define WIDEST 760.0
#define PADDING 10.0
#define FIELD_HEIGHT 38.0
#define LABEL_WIDTH 104.0
#define HEADROOM 110.0 /* for the round's clock */

enum {
    USUAL_ROWS = 10 /* which leave the sights clear */
};

void chat_box_hear(ChatBox *box, const Ui *ui, const ClientEvent *event)
{
    if (event->type == CLIENT_EVENT_CHAT || event->type == CLIENT_EVENT_NOTICE) {
        FeedLine line = chat_line(ui, event);
        line.colour = event->type == CLIENT_EVENT_NOTICE ? COLOUR_TEXT : line.colour;
        backlog_post(&box->backlog, line);
    }
}

/* Whom the team's key reaches. */
static Audience side_of(const Client *client)
{
    const Roster roster = client_roster(client);
    const SeatId seat = client_status(client)->seat;
    if (!client_has_social(client)) {
        return AUDIENCE_EVERYONE;
    }
    return seat >= roster.seat_count     ? AUDIENCE_SPECTATORS
           : roster.mode->team_count > 0 ? AUDIENCE_TEAM
                                         : AUDIENCE_EVERYONE;
}

static void fill_field(ChatBox *box, const char *text)
{
    box->field = text_field_create(text, CHAT_SIZE - strlen(TEAM_PREFIX));
    box->field.selected = false;
}

void chat_box_obey_keys(ChatBox *box, const Ui *ui, const Client *client)
{
    const Action key = ui_key(ui, ACTION_TEAM_CHAT) ? ACTION_TEAM_CHAT : ACTION_CHAT;
    if (!ui_key(ui, key)) {
        return;
    }
    box->open = true;
    box->to_team = key == ACTION_TEAM_CHAT && side_of(client) != AUDIENCE_EVERYONE;
    box->awaits_reply = false;
    box->backlog.rows_back = box->recalled = 0;
    fill_field(box, "");
    if (input_hinted_key(ui->input, key) >= GLFW_KEY_ESCAPE) {
        text_field_edit(&box->field, ui->input); /* that key prints nothing, so the rest is ours */
    }
}

static void remember(ChatBox *box, const char *line)
{
    if (strcmp(box->sent[0], line) != 0) {
        memmove(box->sent + 1, box->sent, sizeof box->sent - sizeof box->sent[0]);
        text_copy(box->sent[0], CHAT_SIZE, line);
        box->sent_count += box->sent_count < RECALLED_LINES;
    }
}

/* A line to the team is remembered with its prefix, so it never comes back as one to everyone. */
static void recall(ChatBox *box, int step)
{
    const int place = box->recalled + step;
    if (step == 0 || place < 0 || place > box->sent_count) {
        return;
    }
    if (box->recalled == 0) {
        text_copy(box->draft, CHAT_SIZE, box->field.text);
    }
    box->recalled = place;
    box->field = text_field_create(place > 0 ? box->sent[place - 1] : box->draft,
                                   place > 0 && box->sent[place - 1][0] == '/' ? CHAT_SIZE
                                                                               : box->field.size);
    box->field.selected = false;
}

/* Two slashes say one. */
static bool begins_command(const char *line)
{
    return line[0] == '/' && line[1] != '/';
}

/* After a command it stays open, for the reply to be read. */
static void send(ChatBox *box, const Ui *ui, Client *client)
{
    text_field_trim(&box->field);
    const char *typed = box->field.text;
    char line[sizeof TEAM_PREFIX + TEXT_FIELD_SIZE];
    const bool is_prefixed = box->to_team && !begins_command(typed);
    snprintf(line, sizeof line, "%s%s", is_prefixed ? TEAM_PREFIX : "",
             typed + (is_prefixed && typed[0] == '/'));
    const bool is_for_team = strncasecmp(line, TEAM_PREFIX, strlen(TEAM_PREFIX)) == 0;
    const bool is_command = begins_command(line) && !is_for_team;
    const bool is_refused = begins_command(line) && !client_has_social(client);
    box->open = box->awaits_reply = typed[0] != '\0' && (is_command || is_refused);
    if (typed[0] == '\0') {
        return;
    }
    remember(box, line);
    box->reply_start = box->backlog.count;
    if (box->open) {
        backlog_post(&box->backlog, feed_line(ui, COLOUR_MUTED, "> %s", line));
    }
    if (is_refused) {
        backlog_post(&box->backlog,
                     feed_line(ui, COLOUR_WARNING, "Not sent: %s",
                               client_status(client)->state == CLIENT_PLAYING
                                   ? "this old server has no commands, and would show it to all."
                                   : "there is no connection."));
    } else {
        client_send_chat(client, line);
    }
    box->backlog.rows_back = box->recalled = 0;
    fill_field(box, "");
}

static void draw_field(ChatBox *box, Ui *ui, Rect row, Audience side)
{
    static const char *const LABELS[AUDIENCE_COUNT] = {"EVERYONE", "TEAM", "SPECTATORS"};
    const Audience audience = !box->to_team               ? AUDIENCE_EVERYONE
                              : side != AUDIENCE_EVERYONE ? side
                                                          : AUDIENCE_TEAM;
    text_in(&ui->canvas, rect_cut_left(&row, LABEL_WIDTH, 0),
            (TextStyle){SIZE_CAPTION, audience_colour(audience), ALIGN_CENTRE,
                        .weight = WEIGHT_BOLD, .tracking = 1},
            "%s", begins_command(box->field.text) ? "COMMAND" : LABELS[audience]);
    box->field.placeholder = box->awaits_reply ? "Another command, or Enter to close"
                             : side != AUDIENCE_EVERYONE
                                 ? "Say something, or /help. Tab changes who hears it"
                                 : "Say something, or /help for the commands";
    ui_text_field(ui, row, &box->field, true);
}

static int count_rows(const ChatBox *box, Ui *ui, double width)
{
    const double room = ui->canvas.size.y - HEADROOM - MARGIN - FIELD_HEIGHT - 3 * PADDING;
    const int reply =
        box->awaits_reply ? backlog_rows_since(&box->backlog, ui, box->reply_start, width) : 0;
    const double wanted =
        scalar_min(backlog_rows_since(&box->backlog, ui, 0, width), scalar_max(USUAL_ROWS, reply));
    return (int)scalar_min(wanted, room / BACKLOG_ROW);
}

void chat_box_frame(ChatBox *box, Ui *ui, Client *client)
{
    const Input *input = ui->input;
    const Audience side = side_of(client);
    if (input->fresh_key == GLFW_KEY_TAB) {
        box->to_team = !box->to_team && side != AUDIENCE_EVERYONE;
    } else if (!input->held[GLFW_KEY_TAB]) { /* which is also a key for the next */
        recall(box, input_typed(input, ACTION_PREVIOUS) - input_typed(input, ACTION_NEXT));
    }

    const double width = scalar_clamp(ui_middle_width(ui), NARROWEST, WIDEST);
    const double text_room = width - 2 * PADDING - GAP;
    const int rows = count_rows(box, ui, text_room);
    const double above = rows > 0 ? rows * BACKLOG_ROW + PADDING : 0;
    const double height = above + FIELD_HEIGHT + 2 * PADDING;
    const Rect panel = {(ui->canvas.size.x - width) / 2, ui->canvas.size.y - MARGIN - height, width,
                        height};
    ui_panel(ui, panel);
    canvas_fill(&ui->canvas, panel, CORNER + 2, COLOUR_DIALOG);
    Rect inside = rect_inset(panel, PADDING);
    backlog_frame(&box->backlog, ui, (Rect){inside.x, inside.y, text_room, rows * BACKLOG_ROW});
    rect_cut_top(&inside, above, 0);
    draw_field(box, ui, inside, side);

    if (ui_key(ui, ACTION_CONFIRM)) {
        send(box, ui, client);
    }
    box->open &= !ui_key(ui, ACTION_BACK);
}
