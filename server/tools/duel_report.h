/* What a run of duels came to, for a person and for a script. */
#pragma once

#include <stdio.h>

#include "shared/game/duel_series.h"

typedef struct {
    DuelDef def;    /* of the first; each of the others has the next seed */
    uint32_t count; /* that were asked for */
    LIST_OF(DuelResult) results;
    DuelTally tally;
    const char *replay;            /* the file that has the first, or NULL */
    const char *pilots[DUELLISTS]; /* the commands that fly in place of bots, or NULL */
    bool pilot_failed[DUELLISTS];
} DuelReport;

void duel_report_add(DuelReport *report, const Duel *duel);

void duel_report_as_text(const DuelReport *report, FILE *out);
void duel_report_as_json(const DuelReport *report, FILE *out);
