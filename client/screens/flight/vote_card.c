#include "client/screens/flight/vote_card.h"

#include <ctype.h>
#include <stdio.h>

#include "client/ui/key_hints.h"
#include "client/ui/labels.h"

#define OUTCOME_SHOWN_S 4.0
#define WIDTH 246.0  /* as the score over it */
#define NARROW 182.0 /* clear of the widest scoreboard's figures */
#define PADDING 12.0
#define LINE 18.0
#define BAR 6.0
#define KEYS 24.0
#define HIGHEST 82.0

static const KeyHint KEY_HINTS[] = {
    {"Yes", ACTION_VOTE_YES, 1, NULL},
    {"No", ACTION_VOTE_NO, 1, NULL},
};

static const TextStyle HEADING = {16, .weight = WEIGHT_BOLD};
static const TextStyle DETAIL = {.size = 13};

static double text_height(Ui *ui, TextStyle style, const char *text, double width)
{
    return text_paragraph(&ui->canvas, (Rect){.width = width}, style, text);
}

/* The highest clear place among the instruments at the left, if need be narrower, so as to fit
 * beside the scoreboard; or else beyond them. */
static Rect find_room(Ui *ui, const char *question, const char *reason)
{
    static const Rect COLUMNS[] = {{MARGIN, HIGHEST, WIDTH, 0},
                                   {MARGIN, HIGHEST, NARROW, 0},
                                   {3 * MARGIN + WIDTH, HIGHEST, WIDTH, 0},
                                   {MARGIN, HIGHEST, NARROW, 0}};
    Rect column = COLUMNS[0];
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        column = COLUMNS[i];
        const double inner = column.width - 2 * PADDING;
        column.height = 2 * (PADDING + LINE + GAP) + BAR + (1 + ui->input->on_controller) * KEYS +
                        text_height(ui, HEADING, question, inner) +
                        text_height(ui, DETAIL, reason, inner);
        const int steps = (int)((ui->canvas.size.y - column.y - column.height) / GAP);
        for (int step = 0; step < steps; step++) {
            const Rect rect = {column.x, column.y + step * GAP, column.width, column.height};
            if (footprints_spare(&ui->panels, rect_inset(rect, -GAP / 2))) {
                return rect;
            }
        }
    }
    return column;
}

/* Yeses from the left and noes from the right, with a mark at what it takes to pass. */
static void draw_tally(Ui *ui, Rect *area, VoteTally tally)
{
    Canvas *canvas = &ui->canvas;
    const Rect bar = rect_cut_top(area, BAR, 4);
    const double each = bar.width / tally.voters;
    const double noes = scalar_min(each * tally.no, bar.width);
    ui_bar(ui, bar, (double)tally.yes / tally.voters, COLOUR_GOOD);
    canvas_fill(canvas, (Rect){bar.x + bar.width - noes, bar.y, noes, BAR}, 2,
                colour_faded(COLOUR_DANGER, tally.no > 0));
    canvas_fill(
        canvas,
        (Rect){bar.x + scalar_min(each * tally.needed, bar.width) - 1, bar.y - 2, 2, BAR + 4}, 0,
        COLOUR_TEXT);
    const Rect row = rect_cut_top(area, LINE, 4);
    text_in(canvas, row, (TextStyle){13, .colour = COLOUR_GOOD}, "%u yes", tally.yes);
    text_in(canvas, row, (TextStyle){13, COLOUR_MUTED, .align = ALIGN_CENTRE}, "%u to pass",
            tally.needed);
    text_in(canvas, row, (TextStyle){13, COLOUR_DANGER, .align = ALIGN_RIGHT}, "%u no", tally.no);
}

static void draw_footing(Ui *ui, Rect row, const VoteNews *vote)
{
    static const char *const OUTCOMES[VOTE_STATE_COUNT] = {[VOTE_PASSED] = "Passed",
                                                           [VOTE_FAILED] = "Failed",
                                                           [VOTE_VETOED] = "Vetoed",
                                                           [VOTE_CANCELLED] = "Cancelled"};
    static const char *const STANCES[STANCE_COUNT] = {[STANCE_NONE] = "You came too late",
                                                      [STANCE_YES] = "Your vote is yes",
                                                      [STANCE_NO] = "Your vote is no"};
    if (vote->state != VOTE_OPEN) {
        text_in(&ui->canvas, row,
                (TextStyle){16, vote->state == VOTE_PASSED ? COLOUR_GOOD : COLOUR_WARNING,
                            ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                "%s", OUTCOMES[vote->state]);
    } else if (vote->stance != STANCE_UNUSED) {
        text_in(&ui->canvas, row, (TextStyle){13, COLOUR_MUTED, .align = ALIGN_CENTRE}, "%s",
                STANCES[vote->stance]);
    } else if (input_hinted_key(ui->input, ACTION_VOTE_YES) == NO_KEY ||
               input_hinted_key(ui->input, ACTION_VOTE_NO) == NO_KEY) {
        text_in(&ui->canvas, row, (TextStyle){13, COLOUR_TEXT, .align = ALIGN_CENTRE},
                "Say /yes or /no");
    } else if (ui->input->on_controller) { /* whose keys have long names */
        ui_key_line(ui, vec2(rect_centre(row).x, row.y + KEYS / 2), KEY_HINTS, 1);
        ui_key_line(ui, vec2(rect_centre(row).x, row.y + 1.5 * KEYS), KEY_HINTS + 1, 1);
    } else {
        ui_key_line(ui, rect_centre(row), KEY_HINTS, COUNT_OF(KEY_HINTS));
    }
}

static void draw_card(Ui *ui, const VoteNews *vote)
{
    Canvas *canvas = &ui->canvas;
    char question[QUESTION_SIZE + 1];
    snprintf(question, sizeof question, "%s?", vote->question);
    question[0] = (char)toupper((unsigned char)question[0]);
    const Rect panel = find_room(ui, question, vote->reason);
    ui_panel(ui, panel);
    if (vote->state == VOTE_OPEN && vote->stance == STANCE_UNUSED) {
        canvas_outline(canvas, panel, CORNER + 2, 1.5, COLOUR_ACCENT);
    }

    Rect inside = rect_inset(panel, PADDING);
    Rect top = rect_cut_top(&inside, LINE, 0);
    if (vote->state == VOTE_OPEN) {
        text_in(canvas, top, (TextStyle){13, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD},
                "%.0f s", ceil(scalar_max(vote->left_s, 0)));
    }
    top.width -= 44;
    text_in(canvas, top, (TextStyle){13, .colour = COLOUR_MUTED}, "%s’s vote", vote->caller);
    TextStyle heading = HEADING;
    TextStyle detail = DETAIL;
    heading.colour = COLOUR_TEXT;
    detail.colour = COLOUR_MUTED;
    rect_cut_top(&inside, text_paragraph(canvas, inside, heading, question), 0);
    rect_cut_top(&inside, text_paragraph(canvas, inside, detail, vote->reason), GAP);
    draw_tally(ui, &inside, vote->tally);
    draw_footing(ui, inside, vote);
}

void vote_card_frame(Ui *ui, Client *client, bool hears_keys)
{
    const VoteNews vote = client_vote(client);
    if (vote.state == VOTE_NONE || (vote.state != VOTE_OPEN && vote.left_s < -OUTCOME_SHOWN_S)) {
        return;
    }
    draw_card(ui, &vote);
    const bool yes = ui_key(ui, ACTION_VOTE_YES);
    if (hears_keys && vote.state == VOTE_OPEN && vote.stance == STANCE_UNUSED &&
        yes != ui_key(ui, ACTION_VOTE_NO)) {
        client_send_chat(client, yes ? "/yes" : "/no");
        ui->pressed = true;
    }
}
