/* What a pilot reads in flight. */
#pragma once

#include "client/core/client.h"
#include "client/input/helm.h"
#include "client/ui/widgets.h"
#include "client/view/camera.h"

/* Times are the interface's; 0 for never. */
typedef struct {
    double hit_scored_s;
    double hit_taken_s;
    SeatId attacker;
    double self_destruct_share; /* of the time that the key must be held */
} HudMemory;

typedef struct {
    const Scene *scene; /* with an own ship */
    Roster roster;
    const Camera *camera; /* its size is the canvas's */
    const Helm *helm;
    const HudMemory *memory;
} HudView;

/* Over the world: the crosshair, the lead marker, enemies, and arrows to those out of view. */
void hud_draw_markers(Ui *ui, const HudView *view);

/* Round the edges: speed, hull, fuel, the assist, and warnings. */
void hud_draw_instruments(Ui *ui, const HudView *view);

/* The pilot's own kills, deaths and place; and everyone's. */
void hud_draw_score(Ui *ui, Roster roster, SeatId own);
void hud_draw_scoreboard(Ui *ui, Roster roster, SeatId own, const char *title);

/* Also for a seat that is empty or out of range. */
const char *roster_name(Roster roster, SeatId seat);
