/* The round's clock and score, and its results. */
#include <ctype.h>
#include <stdio.h>

#include "client/hud/hud.h"
#include "client/render/craft.h"

#define TEAM_SPACING 130.0

TeamTitle team_title(const ModeBriefing *mode, Team team)
{
    TeamTitle title;
    snprintf(title.text, sizeof title.text, "%s", mode->teams[team].name);
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

static int seconds_left(const Scene *scene)
{
    return (int)ceil(
        scalar_clamp(((double)scene->round.end_tick - scene->tick) * TICK_SECONDS, 0, 1e6));
}

/* To the left and the right of the clock by turns, working outward. */
static void draw_team_scores(Canvas *canvas, Vec2 at, const Scene *scene)
{
    for (uint32_t team = 1; team <= scene->mode->team_count; team++) {
        const bool left = team % 2 == 1;
        const uint32_t pairs_within = (team - 1) / 2;
        const double distance = 56 + TEAM_SPACING * pairs_within;
        text_at(canvas, vec2(at.x + (left ? -distance : distance), at.y),
                (TextStyle){SIZE_LARGE, pilot_colour(scene->mode, (Team)team, 0),
                            left ? ALIGN_RIGHT : ALIGN_LEFT, WEIGHT_BOLD, .plate = true},
                "%s %u", team_title(scene->mode, (Team)team).text, scene->round.team_scores[team]);
    }
}

void hud_draw_round(Ui *ui, const Scene *scene)
{
    Canvas *canvas = &ui->canvas;
    const RoundRules *rules = &scene->rules->round;
    const Vec2 at = {canvas->size.x / 2, 30};
    const Vec2 below = {at.x, at.y + 26};
    const TextStyle heading = {20, COLOUR_TEXT, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true};
    const TextStyle detail = {13, COLOUR_MUTED, ALIGN_CENTRE, .shadow = true};
    const int left_s = seconds_left(scene);
    if (scene->round.phase == ROUND_WAITING) {
        text_at(canvas, at, heading, "Waiting for another pilot");
        text_at(canvas, below, detail, "%s", scene->mode->goal);
    } else if (scene->round.phase == ROUND_WARM_UP) {
        text_at(canvas, at, heading, "The fight begins in %d", left_s);
        text_at(canvas, below, detail, "%s Nobody can be hurt until then.", scene->mode->goal);
    } else if (scene->round.phase == ROUND_FIGHT) {
        if (scene->round.end_tick != 0) {
            text_at(canvas, at, heading, "%d:%02d", left_s / 60, left_s % 60);
        }
        if (rules->score_limit != 0) {
            text_at(canvas, below, detail, "First to %u %s", rules->score_limit, scene->mode->unit);
        }
        draw_team_scores(canvas, at, scene);
    }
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

void hud_draw_results(Ui *ui, const Scene *scene, Roster roster, SeatId own)
{
    const Round *round = &scene->round;
    char title[2 * NAME_SIZE] = "A draw";
    if (round->winning_team != TEAM_NONE) {
        snprintf(title, sizeof title, "%s wins, %u to %u",
                 team_title(scene->mode, round->winning_team).text,
                 round->team_scores[round->winning_team], runner_up_score(round));
    } else if (round->winner != NO_SEAT) {
        snprintf(title, sizeof title, round->winner == own ? "You win, %s!" : "%s wins",
                 roster_name(roster, round->winner));
    }
    hud_draw_scoreboard(ui, scene->rules, roster, own, title);
    text_at(&ui->canvas, vec2(ui->canvas.size.x / 2, 30),
            (TextStyle){20, COLOUR_TEXT, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true},
            "On to another planet in %d", seconds_left(scene));
}
