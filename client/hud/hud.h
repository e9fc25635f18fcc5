/* What a pilot reads in flight. */
#pragma once

#include "client/core/client.h"
#include "client/flight/course.h"
#include "client/input/helm.h"
#include "client/ui/widgets.h"
#include "client/view/camera.h"

/* Times are the interface's; 0 for never. */
typedef struct {
    double hit_scored_s;
    double hit_taken_s;
    double assisted_s;
    SeatId attacker;
    bool boosting;
    double self_destruct_share; /* of the time that the key must be held */
} HudMemory;

typedef struct {
    const Scene *scene;
    Roster roster;
    const Camera *camera; /* its size is the canvas's */

    /* A pilot's, whose scene has an own ship. */
    const Helm *helm;
    const HudMemory *memory;
    const Course *course;
} HudView;

/* Over the world: the crosshair, the lead markers, the lock, enemies and their missiles, and
 * arrows to those out of view. */
void hud_draw_markers(Ui *ui, const HudView *view);
void hud_draw_missiles(Ui *ui, const HudView *view);

/* A fire group's own shape: a diamond for the first, and a square for the second. */
void hud_draw_group_mark(Canvas *canvas, Vec2 at, uint8_t group, double size, Colour colour);

/* Over the world too, for pilots and spectators. */
void hud_draw_objectives(Ui *ui, const HudView *view);
Colour objective_colour(const Scene *scene, const Objective *objective);

/* A ring and a name, over a ship that is no enemy. */
void hud_draw_name(Ui *ui, const HudView *view, const SceneCraft *ship);

/* Round the edges: speed, hull, fuel, the assist, and the three below. */
void hud_draw_instruments(Ui *ui, const HudView *view);
void hud_draw_radar(Ui *ui, const HudView *view, Rect panel);
void hud_draw_warnings(Ui *ui, const HudView *view);

/* Upward from the top of the rectangle, and as wide. Nothing under rules that have no fire groups.
 */
void hud_draw_weapons(Ui *ui, const Scene *scene, Rect below);

/* Whether the own ship is low on fuel or near the boundary. */
bool hud_urges_caution(const Scene *scene);

/* For a spectator: everyone's names, and the state of the ship that is followed, if any. */
void hud_draw_watched(Ui *ui, const HudView *view, SeatId followed);

void hud_draw_map(Ui *ui, const Scene *scene, Roster roster);
void hud_draw_round(Ui *ui, const Scene *scene);
void hud_draw_results(Ui *ui, const Scene *scene, Roster roster, SeatId own);

typedef struct {
    char text[BRIEFING_WORD_SIZE];
} TeamTitle;

/* With a capital; empty for no team. */
TeamTitle team_title(const ModeBriefing *mode, Team team);

/* The pilot's own score, deaths and place; and everyone's. */
void hud_draw_score(Ui *ui, Roster roster, SeatId own);
void hud_draw_scoreboard(Ui *ui, const Rules *rules, Roster roster, SeatId own, const char *title);

/* Also for a seat that is empty or out of range. */
const char *roster_name(Roster roster, SeatId seat);
