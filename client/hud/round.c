/* The round's clock and score, and its results. */
#include <stdio.h>

#include "client/hud/hud.h"
#include "client/render/craft.h"

const char *const TEAM_TITLES[TEAM_COUNT] = {"", "Orange", "Blue"};

static int seconds_left(const Scene *scene)
{
    return (int)ceil(
        scalar_clamp(((double)scene->round.end_tick - scene->tick) * TICK_SECONDS, 0, 1e6));
}

static void draw_team_scores(Canvas *canvas, Vec2 at, const Round *round)
{
    for (Team team = TEAM_ORANGE; team <= TEAM_BLUE; team++) {
        const bool left = team == TEAM_ORANGE;
        text_at(canvas, vec2(at.x + (left ? -56 : 56), at.y),
                (TextStyle){SIZE_LARGE, pilot_colour(team, 0), left ? ALIGN_RIGHT : ALIGN_LEFT,
                            WEIGHT_BOLD, .plate = true},
                "%s %u", TEAM_TITLES[team], round->team_scores[team]);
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
    } else if (scene->round.phase == ROUND_WARM_UP) {
        text_at(canvas, at, heading, "The fight begins in %d", left_s);
        text_at(canvas, below, detail, "Nobody can be hurt until then");
    } else if (scene->round.phase == ROUND_FIGHT) {
        if (scene->round.end_tick != 0) {
            text_at(canvas, at, heading, "%d:%02d", left_s / 60, left_s % 60);
        }
        if (rules->score_limit != 0) {
            text_at(canvas, below, detail, "First to %u kills", rules->score_limit);
        }
        if (rules->mode == MODE_TEAMS) {
            draw_team_scores(canvas, at, &scene->round);
        }
    }
}

void hud_draw_results(Ui *ui, const Scene *scene, Roster roster, SeatId own)
{
    const Round *round = &scene->round;
    char title[2 * NAME_SIZE] = "A draw";
    if (round->winning_team != TEAM_NONE) {
        snprintf(title, sizeof title, "%s wins, %u to %u", TEAM_TITLES[round->winning_team],
                 round->team_scores[round->winning_team],
                 round->team_scores[TEAM_ORANGE + TEAM_BLUE - round->winning_team]);
    } else if (round->winner != NO_SEAT) {
        snprintf(title, sizeof title, round->winner == own ? "You win, %s!" : "%s wins",
                 roster_name(roster, round->winner));
    }
    hud_draw_scoreboard(ui, roster, own, title);
    text_at(&ui->canvas, vec2(ui->canvas.size.x / 2, 30),
            (TextStyle){20, COLOUR_TEXT, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true},
            "On to another planet in %d", seconds_left(scene));
}
