/* What a pilot sees of their own death: the last seconds again, from behind whoever did it. It
 * fits into the wait for the next ship, and ends when that comes. */
#pragma once

#include "client/flight/damage_log.h"
#include "client/flight/debris.h"
#include "client/flight/flashback.h"
#include "client/screens/common/shell.h"

typedef enum {
    DEATH_VIEW_OFF,
    DEATH_VIEW_DUE, /* the wreck is still being watched, and recorded */
    DEATH_VIEW_PLAYING,
} DeathViewState;

/* Zeroed is ready. Times are the match's, as in the history. */
typedef struct {
    History history; /* of the present life, or the last */
    HistoryFocus focus;

    DeathViewState state;
    SeatId killer; /* whose side it is seen from; NO_SEAT for an onlooker's */
    char killer_name[NAME_SIZE];
    double died_s;
    double from_s, to_s; /* the span that is shown */

    Flashback flashback;
    Particles particles;
    Debris debris;
    Motion victim, shooter;               /* as last seen in it */
    double victim_radius, shooter_radius; /* m */
    Vec3 onlooker;                        /* unit, from the victim */
    Camera camera;
} DeathView;

/* Leaves it zeroed, for a new life. */
void death_view_free(DeathView *view);

/* Each frame of a life, and for a moment after it. */
void death_view_record(DeathView *view, const Scene *scene, const DamageLog *log, double now_s);

/* At the own ship's death. One that the pilot chose is not shown again. */
void death_view_begin(DeathView *view, const ClientEvent *death, const DamageLog *log,
                      const Scene *scene, Roster roster, double now_s);

/* While it plays it stages the past in place of the present, and returns that scene; else NULL. */
const Scene *death_view_show(DeathView *view, Shell *shell, const Scene *present, double now_s,
                             double frame_s);

/* Over that scene: who is who, and how far it has played. */
void death_view_draw(const DeathView *view, Ui *ui, const Scene *past);
