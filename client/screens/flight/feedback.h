/* What a pilot is told of their own fight: the callouts, and after a death its view and report. */
#pragma once

#include "client/hud/callouts.h"
#include "client/screens/common/match_view.h"
#include "client/screens/flight/death_view.h"

enum {
    MOST_RECENT_VICTIMS = 4
};

typedef struct {
    SeatId seat;
    double until_s; /* their losses are the pilot's doing until then */
} RecentVictim;

/* Zeroed is ready. Times are the match's. */
typedef struct {
    LossWatch watch;
    Callouts callouts;
    RecentVictim victims[MOST_RECENT_VICTIMS];

    /* Of the present life, or between lives of the last. */
    bool alive;
    uint32_t generation, round;
    uint32_t kills;
    DamageLog log;
    DeathView death;

    DamageLog report; /* of the last death */
    double died_s, report_end_s;
} Feedback;

void feedback_free(Feedback *feedback);

/* After match_view_take_event, for a pilot. */
void feedback_take_event(Feedback *feedback, MatchView *view, const Ui *ui,
                         const ClientEvent *event, const Scene *scene, Roster roster, SeatId own);

/* After the frame's events and match_view_show. It may stage a death again, in place of the scene.
 */
void feedback_frame(Feedback *feedback, MatchView *view, Shell *shell, const Scene *scene,
                    double frame_s);

/* Over the rest of the display. */
void feedback_draw(const Feedback *feedback, const MatchView *view, Shell *shell,
                   const Scene *scene);

static inline bool feedback_shows_death(const Feedback *feedback)
{
    return feedback->death.state == DEATH_VIEW_PLAYING;
}
