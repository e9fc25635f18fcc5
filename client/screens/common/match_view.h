/* What a live match and a replay show alike: the world, its effects, its sounds and its news. */
#pragma once

#include "client/flight/particles.h"
#include "client/flight/trails.h"
#include "client/hud/hud.h"
#include "client/hud/round.h"
#include "client/screens/common/shell.h"
#include "client/ui/feed.h"

/* Zeroed is ready. */
typedef struct {
    Particles particles;
    Trails trails;
    Feed feed;
    HudMemory memory;
    ModeCues cues;
    RecordNote record;
    char fate[NAME_SIZE + 32]; /* how the own ship's last life ended */
    Camera camera;             /* of the last frame */
    RoundPhase phase;
    double shown_s;
    bool shows_map;
    bool is_practice; /* there is no round to speak of */
} MatchView;

/* The own seat is NO_SEAT for a watcher. */
void match_view_take_event(MatchView *view, Shell *shell, const ClientEvent *event, Roster roster,
                           SeatId own);

/* Stages the world, in the player's field of view, and moves its effects on by the match's time. */
void match_view_show(MatchView *view, Shell *shell, const Scene *scene, Camera camera,
                     Vec3 viewer_velocity, double elapsed_s);

/* The news, the round and its cues, and whichever of the map, the scores and the results is due. */
void match_view_draw_panels(MatchView *view, Shell *shell, const Scene *scene, Roster roster,
                            SeatId own, const char *title);
