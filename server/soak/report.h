/* What a run of one or more seeds found: for people, for scripts and for CI servers. */
#pragma once

#include <stdio.h>

#include "server/soak/soak.h"

typedef struct {
    SoakDef def;
    LIST_OF(SoakResult) results; /* of each seed that has begun, in order */
    bool cut_short;              /* by the wall-clock limit or a signal */
} SoakReport;

/* Seeds that had a violation, or have not finished. */
uint32_t report_failures(const SoakReport *report);

void report_as_text(const SoakReport *report, FILE *out);
void report_as_json(const SoakReport *report, FILE *out);
void report_as_junit(const SoakReport *report, FILE *out);

/* The command that runs a seed again, for at least that many ticks. */
Error report_command(const SoakDef *def, uint64_t seed, uint64_t ticks);
