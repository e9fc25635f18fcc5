/* What is shown of a round, for a pilot or a watcher: its clock and score, and its results. */
#pragma once

#include "client/hud/cues.h"

/* Short items, with dots between them. Zeroed is empty. */
typedef struct {
    char text[2 * BRIEFING_GOAL_SIZE];
} Summary;

/* The player's kept record beside this round. Zeroed for none. */
typedef struct {
    uint32_t stage, time_ticks; /* the best before it */
    bool beaten;
    bool has_split;
    double split_s; /* at the last gate; below 0 if ahead of the best */
    Summary bests;  /* those of their career that they have beaten in it */
    Summary rating; /* on the server's leaderboard, once this round has changed it */
} RecordNote;

typedef struct {
    const Scene *scene;
    Roster roster;
    SeatId own; /* NO_SEAT for a watcher */
    const ModeCues *cues;
    RecordNote record;
    bool has_people;   /* the screen has a panel of them */
    bool awaits_ready; /* the round waits for pilots who are there to say so */
} RoundView;

/* Along the top of the screen. */
void hud_draw_round(Ui *ui, const RoundView *view);

/* The pilot's own score, deaths and place; and everyone's. */
void hud_draw_score(Ui *ui, Roster roster, SeatId own);
void hud_draw_scoreboard(Ui *ui, const RoundView *view, const char *title);
void hud_draw_results(Ui *ui, const RoundView *view);

void summary_add(Summary *summary, const char *format, ...) PRINTF_LIKE(2, 3);

/* Nothing if there is none. */
void summary_add_record(Summary *summary, const RoundView *view);
