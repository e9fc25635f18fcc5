/* What a run of one or more seeds found: for people, for scripts and for CI servers. */
#pragma once

#include <stdio.h>

#include "server/soak/soak.h"

typedef struct {
    SoakDef def;
    LIST_OF(SoakResult) results;
    bool running;     /* the next seed has begun, and is an error until it ends */
    bool interrupted; /* a signal ended the last seed, which makes it an error too */
    bool cut_short;   /* by the wall-clock limit or a signal */
} SoakReport;

uint32_t report_violations(const SoakReport *report);

void report_as_text(const SoakReport *report, FILE *out);
void report_as_json(const SoakReport *report, FILE *out);
void report_as_junit(const SoakReport *report, FILE *out);

/* The command that runs a seed again, for at least that many ticks. */
Error report_command(const SoakDef *def, uint64_t seed, uint64_t ticks);
