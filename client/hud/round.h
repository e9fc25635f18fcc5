/* What is shown of a round, for a pilot or a watcher: its clock and score, and its results. */
#pragma once

#include "client/hud/cues.h"

/* The player's kept record beside this round. Zeroed for none. */
typedef struct {
    uint32_t stage, time_ticks; /* the best before it */
    bool beaten;
    bool has_split;
    double split_s; /* at the last gate; below 0 if ahead of the best */
} RecordNote;

typedef struct {
    const Scene *scene;
    Roster roster;
    SeatId own; /* NO_SEAT for a watcher */
    const ModeCues *cues;
    RecordNote record;
} RoundView;

/* Along the top of the screen. */
void hud_draw_round(Ui *ui, const RoundView *view);

/* The pilot's own score, deaths and place; and everyone's. */
void hud_draw_score(Ui *ui, Roster roster, SeatId own);
void hud_draw_scoreboard(Ui *ui, const RoundView *view, const char *title);
void hud_draw_results(Ui *ui, const RoundView *view);

/* Short items, with dots between them. Zeroed is empty. */
typedef struct {
    char text[2 * BRIEFING_GOAL_SIZE];
} Summary;

void summary_add(Summary *summary, const char *format, ...) PRINTF_LIKE(2, 3);

/* Nothing if there is none. */
void summary_add_record(Summary *summary, const RoundView *view);
