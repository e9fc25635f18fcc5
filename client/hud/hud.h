/* What a pilot reads in flight. */
#pragma once

#include "client/core/client.h"
#include "client/flight/course.h"
#include "client/flight/landmarks.h"
#include "client/hud/hit_marks.h"
#include "client/hud/wording.h"
#include "client/input/helm.h"
#include "client/render/portraits.h"
#include "client/ui/widgets.h"
#include "client/view/camera.h"

/* Times are the interface's; 0 for never. */
typedef struct {
    HitMark scored, taken;
    SeatId attacker;
    bool boosting;
    double self_destruct_share;         /* of the time that the key must be held */
    bool instructed;                    /* a lesson says what to do, so no hint does */
    SeatId first_dummy, end_of_dummies; /* the targets of a test flight, which do not shoot */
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
void hud_draw_path(Ui *ui, const HudView *view);

/* A fire group's own shape: a diamond for the first, and a square for the second. */
void hud_draw_group_mark(Canvas *canvas, Vec2 at, uint8_t group, double size, Colour colour);

/* Over the world too, for pilots and spectators. */
void hud_label_objectives(Ui *ui, const HudView *view);
void hud_outline_objectives(Ui *ui, const HudView *view);
Phrase objective_initial(const Objective *objective);

/* For one who watches: a ring and a name for each ship but that seat's. */
void hud_draw_names(Ui *ui, const HudView *view, SeatId left_out);

/* The inset, over the radar: the target close up, as the pilot sees it, with its damage. */
void hud_draw_target(Ui *ui, const HudView *view, Portraits *portraits);

/* Round the edges: speed, hull, fuel, the assist, and those below. */
void hud_draw_instruments(Ui *ui, const HudView *view);
Rect hud_radar_panel(const Ui *ui);
void hud_draw_radar(Ui *ui, const HudView *view, Rect panel);
void hud_draw_altitude(Ui *ui, const HudView *view, Rect panel);
void hud_draw_approach(Ui *ui, const HudView *view, Rect panel);
void hud_draw_warnings(Ui *ui, const HudView *view);

/* A caption, and at the other end of the row a figure of that size with its unit. */
void hud_draw_figure(Ui *ui, Rect row, const char *name, double figure, const char *unit,
                     double size);

typedef struct {
    char text[NAME_SIZE + 32];
} AssistText;

/* "Climbing to 200 m" */
AssistText hud_assist_text(const HudView *view);

/* The key that would help just now, or why the last one did nothing. */
void hud_draw_assist_hint(Ui *ui, const HudView *view, Vec2 at);

/* Upward from the top of the rectangle, and as wide. Nothing under rules that have no fire groups.
 */
void hud_draw_weapons(Ui *ui, const Scene *scene, Rect below);

/* Of the own ship. Caution is for either of the first two, or for the boundary. */
bool hud_is_low_on_fuel(const Scene *scene);
bool hud_is_exposed(const Scene *scene);
bool hud_is_out_of_bounds(const Scene *scene); /* exposed, or near the boundary */
bool hud_urges_caution(const Scene *scene);

/* For a spectator: everyone's names, and the state of the ship that is followed, if any. */
void hud_draw_watched(Ui *ui, const HudView *view, SeatId followed);

void hud_draw_map(Ui *ui, const Scene *scene, Roster roster);

/* Also for a seat that is empty or out of range. */
const char *roster_name(Roster roster, SeatId seat);
