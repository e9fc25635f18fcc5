#include "client/screens/builder/duel_panel.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/builder/editor.h"
#include "client/render/craft.h"
#include "client/screens/common/trial_dialog.h"
#include "client/ui/labels.h"
#include "shared/ship/report.h"

#define PADDING 12.0
#define INNER_WIDTH (DUEL_PANEL_WIDTH - 2 * PADDING)
#define TITLE_ROW 24.0
#define ROW 20.0
#define PIP_ROW 12.0
#define PART_ROW 24.0
#define DIED_COLUMN 40.0
#define FIRST_COLUMN 12.0
#define BUTTON_ROW 30.0
#define BADGE_RADIUS 9.0
#define GLOW_SCALE 1.05

#define LEAST_GLOW ((Vec3){0.55, 0.3, 0.02})
#define MOST_GLOW ((Vec3){1.2, 0.1, 0.02})

enum {
    PARTS_LISTED = 5,
    DEFEATS_SIZE = 192,
};

void duel_panel_free(DuelPanel *panel)
{
    duel_run_destroy(panel->run);
}

void duel_panel_follow(DuelPanel *panel)
{
    if (panel->run != NULL) {
        duel_run_read(panel->run, &panel->progress);
        panel->ranked_count = duel_rank_losses(&panel->progress.tally.sides[0], panel->ranked);
    }
}

static void run_duels(DuelPanel *panel, const Shell *shell, const Design *design, Feed *feed)
{
    Design opponent;
    Error error;
    panel->setup = shell->preferences.trial;
    if (!trial_opponent(&panel->setup, design, &opponent, &error)) {
        feed_post(feed, &shell->ui, COLOUR_WARNING, "%s", error.message);
    }
    duel_run_destroy(panel->run);
    panel->run = duel_run_start(design, &opponent, (BotSkill)panel->setup.skill);
    duel_panel_follow(panel);
}

bool duel_panel_is_stale(const DuelPanel *panel, const Design *design)
{
    return !design_same_parts(design, duel_run_def(panel->run)->designs[0]);
}

static bool is_up_to_date(const DuelPanel *panel, const TrialSetup *setup, const Design *design)
{
    return panel->run != NULL && !duel_panel_is_stale(panel, design) &&
           (panel->progress.running || panel->progress.tally.fought == DUEL_RUN_COUNT) &&
           panel->setup.skill == setup->skill &&
           strcmp(panel->setup.opponent.text, setup->opponent.text) == 0;
}

void duel_panel_refresh(DuelPanel *panel, const Shell *shell, const Design *design, Feed *feed)
{
    if (!is_up_to_date(panel, &shell->preferences.trial, design)) {
        run_duels(panel, shell, design, feed);
    }
    panel->shown = true;
}

void duel_panel_toggle(DuelPanel *panel, const Shell *shell, const Design *design, Feed *feed)
{
    if (panel->shown && is_up_to_date(panel, &shell->preferences.trial, design)) {
        panel->shown = false;
    } else {
        duel_panel_refresh(panel, shell, design, feed);
    }
}

static Part ranked_part(const DuelPanel *panel, uint32_t rank)
{
    return duel_run_def(panel->run)->designs[0]->parts[panel->ranked[rank].part];
}

/* In a design that may have been edited since. NO_PART if it is gone, or is of another type. */
static uint16_t find_ranked(const DuelPanel *panel, uint32_t rank, const Design *design)
{
    const Part was = ranked_part(panel, rank);
    const uint16_t part = design_part_at(design, was.at);
    return part != NO_PART && design->parts[part].type == was.type ? part : NO_PART;
}

static uint32_t listed_count(const DuelPanel *panel)
{
    return panel->ranked_count < PARTS_LISTED ? panel->ranked_count : PARTS_LISTED;
}

void duel_panel_stage(const DuelPanel *panel, const Design *design, Stage *stage)
{
    for (uint32_t rank = 0; panel->shown && rank < panel->ranked_count; rank++) {
        const uint32_t first = panel->ranked[rank].first;
        const uint16_t part =
            first > 0 || rank < PARTS_LISTED ? find_ranked(panel, rank, design) : NO_PART;
        if (part != NO_PART) {
            Prop prop = part_prop(design->parts[part], COLOUR_TEXT);
            prop.paint = vec3_lerp(LEAST_GLOW, MOST_GLOW, (double)first / panel->ranked[0].first);
            prop.scale *= GLOW_SCALE;
            stage_add_ghost(stage, STANDARD_CATALOGUE.parts[design->parts[part].type].shape, &prop);
        }
    }
}

static void draw_rank(Canvas *canvas, Vec2 at, uint32_t rank, Colour colour)
{
    canvas_disc(canvas, at, BADGE_RADIUS + 1.5, COLOUR_DIALOG);
    canvas_disc(canvas, at, BADGE_RADIUS, colour);
    text_at(canvas, at, (TextStyle){13, COLOUR_DIALOG, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%u",
            rank + 1);
}

void duel_panel_draw_ranks(const DuelPanel *panel, const Design *design, Ui *ui,
                           const Camera *camera)
{
    for (uint32_t rank = panel->shown ? listed_count(panel) : 0; rank-- > 0;) {
        Vec2 at;
        if (find_ranked(panel, rank, design) != NO_PART &&
            camera_project(camera, cell_centre(ranked_part(panel, rank).at), &at) &&
            ui_has_room(ui, at, 2 * BADGE_RADIUS)) {
            draw_rank(&ui->canvas, at, rank, COLOUR_WARNING);
        }
    }
}

/* Returns whether its cross was clicked. */
static bool draw_title(const DuelPanel *panel, Ui *ui, Rect row)
{
    const DuelDef *def = duel_run_def(panel->run);
    text_in(&ui->canvas, rect_cut_left(&row, row.width - row.height, 0),
            (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "Duels with %s",
            def->designs[1]->name);
    return ui_button(ui, row, "×", false);
}

static void draw_pips(const DuelProgress *progress, Ui *ui, Rect row)
{
    const double width = (row.width + 2) / DUEL_RUN_COUNT - 2;
    for (uint32_t i = 0; i < DUEL_RUN_COUNT; i++) {
        Rect pip = rect_cut_left(&row, width, 2);
        Colour colour =
            progress->running && i == progress->tally.fought ? COLOUR_ACCENT : COLOUR_RULE;
        if (i < progress->tally.fought) {
            /* A win stands high and a loss low, so that hue is not needed. */
            const int winner = progress->winners[i];
            colour = winner == DUEL_DRAW ? COLOUR_MUTED : winner == 0 ? COLOUR_GOOD : COLOUR_DANGER;
            pip.y += winner == DUEL_DRAW ? 0 : winner == 0 ? -2 : 2;
        }
        canvas_fill(&ui->canvas, pip, 2, colour);
    }
}

static void draw_score(const DuelPanel *panel, Ui *ui, Rect *area)
{
    const DuelProgress *progress = &panel->progress;
    const DuelTally *tally = &progress->tally;
    const char *skill = BOT_SKILL_NAMES[panel->setup.skill];
    const char *state = progress->running                ? "so far"
                        : tally->fought < DUEL_RUN_COUNT ? "stopped"
                                                         : "fought";
    text_in(&ui->canvas, rect_cut_top(area, ROW, 4), (TextStyle){13, .colour = COLOUR_MUTED},
            "%u of %d %s  ·  %s bots", tally->fought, DUEL_RUN_COUNT, state, skill);
    draw_pips(progress, ui, rect_cut_top(area, PIP_ROW, GAP));
    char draws[32] = "";
    if (tally->draws > 0) {
        snprintf(draws, sizeof draws, ", drew %u", tally->draws);
    }
    text_in(&ui->canvas, rect_cut_top(area, TITLE_ROW, 0),
            (TextStyle){SIZE_LARGE, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "Won %u, lost %u%s",
            tally->sides[0].wins, tally->sides[1].wins, draws);
}

/* Empty if it has never been lost. */
static void word_defeats(const DuellistTally *own, char text[DEFEATS_SIZE])
{
    text[0] = '\0';
    for (Defeat defeat = DEFEAT_NONE + 1; defeat < DEFEAT_COUNT; defeat++) {
        const size_t length = strlen(text);
        if (own->defeats[defeat] > 0) {
            snprintf(text + length, DEFEATS_SIZE - length, "%s%s %u×", length > 0 ? ", " : "",
                     DEFEAT_PHRASES[defeat], own->defeats[defeat]);
        }
    }
    text[0] = (char)toupper(text[0]);
}

/* Returns whether it was clicked. */
static bool draw_part(const DuelPanel *panel, Ui *ui, Rect row, uint32_t rank, bool present)
{
    const PartLosses *losses = &panel->ranked[rank];
    const bool clicked = present && ui_tile(ui, row, false);
    const Colour colour = present ? COLOUR_TEXT : COLOUR_MUTED;
    char words[PART_NAME_SIZE];
    part_words(&STANDARD_CATALOGUE.parts[ranked_part(panel, rank).type], words);
    draw_rank(&ui->canvas, rect_centre(rect_cut_left(&row, PART_ROW + 2, 4)), rank,
              present ? COLOUR_WARNING : COLOUR_MUTED);
    row.width -= 6;
    const Cell at = ranked_part(panel, rank).at;
    text_in(&ui->canvas, (Rect){row.x, row.y, row.width - DIED_COLUMN - FIRST_COLUMN, row.height},
            (TextStyle){13, .colour = colour}, "%c%s  %d,%d,%d", toupper(words[0]), words + 1, at.x,
            at.y, at.z);
    text_in(&ui->canvas, row, (TextStyle){13, COLOUR_MUTED, .align = ALIGN_RIGHT}, "%u",
            losses->destroyed);
    row.width -= DIED_COLUMN;
    text_in(&ui->canvas, row, (TextStyle){13, colour, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "%u",
            losses->first);
    return clicked;
}

/* Returns the one that was clicked, or NO_PART. */
static uint16_t draw_parts(const DuelPanel *panel, Ui *ui, const Design *design, Rect *area)
{
    Rect heading = rect_cut_top(area, ROW, 0);
    const TextStyle style = {11, COLOUR_MUTED, ALIGN_RIGHT, .weight = WEIGHT_BOLD};
    ui_caption(ui, heading, panel->ranked_count > 0 ? "YOUR PARTS" : "NO PART HAS DIED");
    if (panel->ranked_count > 0) {
        heading.width -= 6;
        text_in(&ui->canvas, heading, style, "DIED");
        heading.width -= DIED_COLUMN;
        text_in(&ui->canvas, heading, style, "DIED FIRST");
    }
    uint16_t clicked = NO_PART;
    for (uint32_t rank = 0; rank < listed_count(panel); rank++) {
        const uint16_t part = find_ranked(panel, rank, design);
        if (draw_part(panel, ui, rect_cut_top(area, PART_ROW, 2), rank, part != NO_PART)) {
            clicked = part;
        }
    }
    return clicked;
}

/* Returns whether the opponent's was clicked. */
static bool draw_buttons(DuelPanel *panel, Shell *shell, const Design *design, Feed *feed, Rect row)
{
    Ui *ui = &shell->ui;
    const bool running = panel->progress.running;
    if (ui_button(ui, rect_cut_left(&row, (row.width - GAP) / 2, GAP),
                  running ? "Stop" : "Run again", !running && duel_panel_is_stale(panel, design))) {
        if (running) {
            duel_run_stop(panel->run);
        } else {
            run_duels(panel, shell, design, feed);
        }
    }
    return ui_button(ui, row, "Opponent…", false);
}

DuelPanelClick duel_panel_draw(DuelPanel *panel, Shell *shell, const Design *design, Feed *feed,
                               Vec2 corner)
{
    Ui *ui = &shell->ui;
    if (!panel->shown) {
        return (DuelPanelClick){ACTION_COUNT, NO_PART};
    }
    char defeats[DEFEATS_SIZE];
    word_defeats(&panel->progress.tally.sides[0], defeats);
    const bool stale = duel_panel_is_stale(panel, design);
    const double defeats_height =
        text_paragraph(&ui->canvas, (Rect){.width = INNER_WIDTH}, (TextStyle){.size = 13}, defeats);
    /* The buttons are over all that grows, so that Stop stays under the pointer. */
    const double height = 2 * PADDING + 2 * TITLE_ROW + BUTTON_ROW + PIP_ROW + (2 + stale) * ROW +
                          4 + 4 * GAP + defeats_height + listed_count(panel) * (PART_ROW + 2);
    const Rect whole = {corner.x, corner.y, DUEL_PANEL_WIDTH, height};
    ui_panel(ui, whole);
    Rect area = rect_inset(whole, PADDING);
    panel->shown = !draw_title(panel, ui, rect_cut_top(&area, TITLE_ROW, GAP));
    const Rect buttons = rect_cut_top(&area, BUTTON_ROW, GAP);
    draw_score(panel, ui, &area);
    text_paragraph(&ui->canvas, rect_cut_top(&area, defeats_height, 0),
                   (TextStyle){13, .colour = COLOUR_MUTED}, defeats);
    if (stale) {
        text_in(&ui->canvas, rect_cut_top(&area, ROW, 0), (TextStyle){13, .colour = COLOUR_WARNING},
                "These are of an older design.");
    }
    rect_cut_top(&area, GAP, 0);
    const uint16_t part = draw_parts(panel, ui, design, &area);
    return (DuelPanelClick){
        draw_buttons(panel, shell, design, feed, buttons) ? ACTION_OPPONENT : ACTION_COUNT, part};
}
