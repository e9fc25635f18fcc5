#include "client/hud/round.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/hud/hud.h"
#include "client/hud/standings.h"
#include "client/render/craft.h"
#include "client/ui/announcements.h"

#define TEAM_SPACING 130.0
#define HEADING_AT 30.0
#define DETAIL_AT 56.0
#define NOTICE_AT 118.0 /* under the hints */
#define CHIP 20.0
#define CHIP_GAP 4.0

#define GOAL_SHOWN_S 10.0 /* to a pilot who arrives in the middle of a fight */
#define NEWS_SHOWN_S 8.0
#define LAST_CALL_S 60 /* a race shows its time limit from then */
#define FADE_S 0.6

enum {
    MOST_CHIPS = 8
};

#define HEADING_STYLE ((TextStyle){20, COLOUR_TEXT, ALIGN_CENTRE, WEIGHT_BOLD, .plate = true})
#define DETAIL_STYLE ((TextStyle){13, COLOUR_TEXT, ALIGN_CENTRE, .plate = true})

void summary_add(Summary *summary, const char *format, ...)
{
    char item[BRIEFING_GOAL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item, sizeof item, format, arguments);
    va_end(arguments);
    const size_t length = strlen(summary->text);
    const char *dot = length > 0 ? "  ·  " : "";
    if (length + strlen(dot) + strlen(item) < sizeof summary->text) {
        snprintf(summary->text + length, sizeof summary->text - length, "%s%s", dot, item);
    }
}

void summary_add_record(Summary *summary, const RoundView *view)
{
    const RecordNote *record = &view->record;
    if (record->stage > 0 || record->time_ticks > 0) {
        summary_add(summary, "%s %s", record->beaten ? "Old record:" : "Record:",
                    result_text(view->scene->mode, record->stage, record->time_ticks).text);
    }
}

static int seconds_left(const Scene *scene)
{
    return (int)ceil(
        scalar_clamp(((double)scene->round.end_tick - scene->tick) * TICK_SECONDS, 0, 1e6));
}

static Phrase countdown_text(const Scene *scene)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d:%02d", seconds_left(scene) / 60,
             seconds_left(scene) % 60);
    return phrase;
}

/* To the left and the right of the clock by turns, working outward. */
static void draw_team_scores(Ui *ui, Vec2 at, const Scene *scene)
{
    for (uint32_t team = 1; team <= scene->mode->team_count; team++) {
        const bool left = team % 2 == 1;
        const uint32_t pairs_within = (team - 1) / 2;
        const double distance = 56 + TEAM_SPACING * pairs_within;
        ui_announce(ui, vec2(at.x + (left ? -distance : distance), at.y),
                    (TextStyle){SIZE_LARGE, pilot_colour(scene->mode, (Team)team, 0),
                                left ? ALIGN_RIGHT : ALIGN_LEFT, WEIGHT_BOLD, .plate = true},
                    "%s %u", team_title(scene->mode, (Team)team).text,
                    scene->round.team_scores[team]);
    }
}

/* Each satellite's initial on its holder's colour, filling with its taker's. */
static void draw_holdings(Ui *ui, Vec2 left, const Scene *scene)
{
    Canvas *canvas = &ui->canvas;
    for (uint32_t i = 0; i < scene->objective_count && i < MOST_CHIPS; i++) {
        const Objective *objective = &scene->objectives[i];
        if (objective->kind != OBJECTIVE_SATELLITE) {
            continue;
        }
        const Rect chip = ui_settle(ui, (Rect){left.x, left.y - CHIP / 2, CHIP, CHIP});
        const bool held = objective->holder != TEAM_NONE;
        const double filled = CHIP * objective->progress;
        canvas_fill(canvas, chip, 3, held ? objective_colour(scene, objective) : COLOUR_PANEL);
        if (filled > 0) {
            canvas_fill(canvas, (Rect){chip.x, chip.y + CHIP - filled, CHIP, filled}, 0,
                        objective_taker_colour(scene, objective));
        }
        text_at(canvas, rect_centre(chip),
                (TextStyle){13, held ? COLOUR_DIALOG : COLOUR_TEXT, ALIGN_CENTRE,
                            .weight = WEIGHT_BOLD},
                "%s", objective_initial(objective).text);
        left.x += CHIP + CHIP_GAP;
    }
}

static void draw_contest(Ui *ui, Vec2 at, const Scene *scene, Summary *detail)
{
    if (scene->round.end_tick != 0) {
        ui_announce(ui, at, HEADING_STYLE, "%s", countdown_text(scene).text);
    }
    if (scene->rules->round.score_limit != 0) {
        summary_add(detail, "First to %u %s", scene->rules->round.score_limit, scene->mode->unit);
    }
    draw_team_scores(ui, at, scene);
}

/* A watcher is shown the leader's. */
static void draw_race(Ui *ui, Vec2 at, const RoundView *view, Summary *detail)
{
    const Scene *scene = view->scene;
    const SeatId seat = view->own != NO_SEAT ? view->own : roster_leader(view->roster);
    if (seat >= view->roster.seat_count) {
        return;
    }
    const StageProgress progress = view->roster.seats[seat].progress;
    const uint32_t gates = scene_gate_count(scene);
    TextStyle clock = {SIZE_HEADING, progress.time_ticks > 0 ? COLOUR_GOOD : COLOUR_TEXT,
                       .weight = WEIGHT_BOLD, .plate = true};
    /* From the left, so that it does not tremble as its figures change. */
    const double half = text_width(&ui->canvas, clock, "0:00.00", strlen("0:00.00")) / 2;
    ui_announce(ui, vec2(at.x - half, at.y), clock, "%s",
                time_text(progress_ticks(scene, progress)).text);
    if (view->record.has_split) {
        const double split_s = view->record.split_s;
        ui_announce(ui, vec2(at.x + half + 28, at.y),
                    (TextStyle){SIZE_LARGE, split_s < 0 ? COLOUR_GOOD : COLOUR_DANGER,
                                .weight = WEIGHT_BOLD, .plate = true},
                    "%s%.1f s", split_s < 0 ? "−" : "+", fabs(split_s));
    }
    if (seat != view->own) {
        summary_add(detail, "%s leads", roster_name(view->roster, seat));
    }
    if (progress.time_ticks > 0) {
        summary_add(detail, "Finished");
    } else if (progress.stage < gates) {
        summary_add(detail, "%u of %u %s", progress.stage, gates, scene->mode->unit);
    }
    if (scene->round.end_tick != 0 && seconds_left(scene) <= LAST_CALL_S) {
        summary_add(detail, "Ends in %s", countdown_text(scene).text);
    }
}

static void draw_fight(Ui *ui, Vec2 at, const RoundView *view, Summary *detail)
{
    const Scene *scene = view->scene;
    if (scene->mode->timed) {
        draw_race(ui, at, view, detail);
    } else if (scene->mode->cooperative) {
        ui_announce(ui, at, HEADING_STYLE, "%s",
                    scene->round.stage > 0 ? stage_text(scene->mode, scene->round.stage).text
                                           : "Get ready");
        summary_add(detail, "Salvage %u", scene->round.salvage);
        if (scene->round.end_tick != 0) {
            summary_add(detail,
                        round_is_in_break(scene, view->roster) ? "Begins within %s" : "%s left",
                        countdown_text(scene).text);
        }
    } else {
        draw_contest(ui, at, scene, detail);
    }
    summary_add_record(detail, view);
}

/* The goal until the fight is under way, and then the news for a while after it changes. A
 * cooperative round's stays, since it counts the raiders. */
static void draw_notice(Ui *ui, const RoundView *view)
{
    const Scene *scene = view->scene;
    const bool has_news = scene->round.news[0] != '\0';
    const double goal_s = scene->round.phase < ROUND_FIGHT
                              ? FADE_S
                              : view->cues->arrived_s + GOAL_SHOWN_S - ui->time_s;
    const double news_s =
        scene->mode->cooperative ? FADE_S : view->cues->news_s + NEWS_SHOWN_S - ui->time_s;
    Vec2 at = {ui->canvas.size.x / 2, NOTICE_AT};
    if (goal_s > 0) {
        ui_announce(ui, at,
                    (TextStyle){16, colour_faded(COLOUR_ACCENT, goal_s / FADE_S), ALIGN_CENTRE,
                                .plate = true},
                    "%s", scene->mode->goal);
        at.y += 26;
    }
    if (has_news && news_s > 0) {
        ui_announce(ui, at,
                    (TextStyle){16, colour_faded(COLOUR_WARNING, news_s / FADE_S), ALIGN_CENTRE,
                                .plate = true},
                    "%s", scene->round.news);
    }
}

void hud_draw_round(Ui *ui, const RoundView *view)
{
    const Scene *scene = view->scene;
    const Vec2 at = {ui->canvas.size.x / 2, HEADING_AT};
    Summary detail = {""};
    if (scene->round.phase == ROUND_RESULTS) {
        ui_announce(ui, at, HEADING_STYLE, "On to another planet in %d", seconds_left(scene));
        return;
    }
    if (scene->round.phase == ROUND_WAITING) {
        ui_announce(ui, at, HEADING_STYLE, "Waiting for %s",
                    view->awaits_ready ? "everyone to be ready" : "another pilot");
    } else if (scene->round.phase == ROUND_WARM_UP) {
        ui_announce(ui, at, HEADING_STYLE, "The %s begins in %d",
                    scene->mode->timed ? "race" : "fight", seconds_left(scene));
        summary_add(&detail, "%s",
                    scene->round.course[0] != '\0' ? word_capitalised(scene->round.course).text
                                                   : "Nobody can be hurt until then");
        summary_add_record(&detail, view);
    } else {
        draw_fight(ui, at, view, &detail);
    }
    const Rect plate = ui_announce(ui, vec2(at.x, DETAIL_AT), DETAIL_STYLE, "%s", detail.text);
    draw_holdings(ui, vec2(plate.x + plate.width + MARGIN, rect_centre(plate).y), scene);
    draw_notice(ui, view);
}

static uint32_t runner_up_score(const Round *round)
{
    uint32_t best = 0;
    for (uint32_t team = 1; team < MAX_TEAMS; team++) {
        if (team != round->winning_team && round->team_scores[team] > best) {
            best = round->team_scores[team];
        }
    }
    return best;
}

void hud_draw_results(Ui *ui, const RoundView *view)
{
    const ModeBriefing *mode = view->scene->mode;
    const Round *round = &view->scene->round;
    char title[4 * NAME_SIZE];
    if (mode->cooperative && round->stage > 0) {
        snprintf(title, sizeof title, "%s reached", stage_text(mode, round->stage).text);
    } else if (round->winning_team != TEAM_NONE) {
        snprintf(title, sizeof title, "%s wins, %u to %u",
                 team_title(mode, round->winning_team).text,
                 round->team_scores[round->winning_team], runner_up_score(round));
    } else if (round->winner != NO_SEAT) {
        snprintf(title, sizeof title, round->winner == view->own ? "You win, %s!" : "%s wins",
                 roster_name(view->roster, round->winner));
    } else {
        snprintf(title, sizeof title, "A draw");
    }
    hud_draw_scoreboard(ui, view, title);
}
