/* What a live match and a replay show alike: the world, its effects, its sounds and its news. */
#pragma once

#include "client/flight/debris.h"
#include "client/flight/shake.h"
#include "client/flight/trails.h"
#include "client/hud/hud.h"
#include "client/hud/round.h"
#include "client/screens/common/pilot_ships.h"
#include "client/ui/feed.h"

/* Zeroed is ready. */
typedef struct {
    Particles particles;
    Debris debris;
    Shake shake;
    Trails trails;
    Feed feed;
    HudMemory memory;
    ModeCues cues;
    RecordNote record;
    PilotShips ships;          /* each screen opens it, and lets go of its own keys meanwhile */
    char fate[NAME_SIZE + 32]; /* how the own ship's last life ended */
    Camera camera;             /* of the last frame */
    double magnification;      /* by the pilot's zoom; 1 or less for none */
    RoundPhase phase;
    double shown_s;
    bool shows_map;
    bool is_practice;    /* there is no round to speak of */
    bool has_people;     /* the screen has a panel of them */
    bool awaits_ready;   /* as a RoundView's */
    bool refits_at_once; /* a ship that the pilot chooses now needs no new life */
} MatchView;

/* The own seat is NO_SEAT for a watcher. */
void match_view_take_event(MatchView *view, Shell *shell, const ClientEvent *event, Roster roster,
                           SeatId own);

/* Stages the world, in the player's field of view, and moves its effects on by the match's time. */
void match_view_show(MatchView *view, Shell *shell, const Scene *scene, Camera camera,
                     Vec3 viewer_velocity, double elapsed_s);

/* A table of scores may reach the foot of the screen, and brings its own row of keys. */
bool match_view_shows_scores(const Ui *ui, const Scene *scene);

/* The news, the round and its cues, and whichever of the map, the scores and the results is due. */
void match_view_draw_panels(MatchView *view, Shell *shell, const Scene *scene, Roster roster,
                            SeatId own, const char *title);
