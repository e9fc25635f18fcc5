/* What a run of duels came to, for a person and for a script. */
#pragma once

#include <stdio.h>

#include "shared/game/duel.h"

typedef struct {
    DuelDef def;    /* of the first; each of the others has the next seed */
    uint32_t count; /* that were asked for */
    LIST_OF(DuelResult) results;
    uint32_t wins[DUELLISTS];
    uint32_t draws;
    const char *replay; /* the file that has the first, or NULL */
} DuelReport;

void duel_report_add(DuelReport *report, DuelResult result);

void duel_report_as_text(const DuelReport *report, FILE *out);
void duel_report_as_json(const DuelReport *report, FILE *out);
