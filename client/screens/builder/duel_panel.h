/* Duels in the background of the builder: their progress, their result, and the parts that died
 * first. */
#pragma once

#include "client/builder/duel_run.h"
#include "client/screens/common/shell.h"
#include "client/ui/feed.h"

#define DUEL_PANEL_WIDTH 264.0

/* Zeroed is hidden, and has run nothing. */
typedef struct {
    bool greys_ship; /* so that the glow stands out; until the next edit, and not while painting */
    bool shown;
    DuelRun *run;     /* the latest, whether or not it has ended; NULL before the first */
    TrialSetup setup; /* that it was begun with */

    /* As of the last duel_panel_follow. */
    DuelProgress progress;
    PartLosses ranked[DESIGN_MAX_PARTS];
    uint32_t ranked_count;
} DuelPanel;

/* What was clicked. */
typedef struct {
    Action action; /* or ACTION_COUNT */
    uint16_t part; /* of the present design, or NO_PART */
} DuelPanelClick;

void duel_panel_free(DuelPanel *panel);

/* Shows it, with new duels if the last were stopped, or were of another design, opponent or skill.
 */
void duel_panel_refresh(DuelPanel *panel, const Shell *shell, const Design *design, Feed *feed);

/* The same, but hides it if there is nothing to do. */
void duel_panel_toggle(DuelPanel *panel, const Shell *shell, const Design *design, Feed *feed);

/* In each frame, before it is staged or drawn. */
void duel_panel_follow(DuelPanel *panel);

/* Whether the duels are of a design with other parts than this one. */
bool duel_panel_is_stale(const DuelPanel *panel, const Design *design);

/* Lights up the parts that died first, where the design still has them. */
void duel_panel_stage(const DuelPanel *panel, const Design *design, Stage *stage);

/* The panel, from its top left corner; and the parts' ranks on the ship. */
DuelPanelClick duel_panel_draw(DuelPanel *panel, Shell *shell, const Design *design, Feed *feed,
                               Vec2 corner);
void duel_panel_draw_ranks(const DuelPanel *panel, const Design *design, Ui *ui,
                           const Camera *camera);
