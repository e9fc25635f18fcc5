/* Tells a scenario's author where its results cannot be trusted. */
#pragma once

#include "protocol/files/scenario_file.h"

/* Each body is named once for each fault, and only the first few are. Zeroed is empty. */
typedef struct {
    LIST_OF(Error) lines;
    uint8_t *named; /* by body, a bit for each UnresolvedKind */
    uint32_t named_count;
    bool halts_named;
} ScenarioWarnings;

/* Before and after each step. They add lines, and print each on standard error. */
void warnings_before_step(ScenarioWarnings *warnings, const Scenario *scenario);
void warnings_after_step(ScenarioWarnings *warnings, const Scenario *scenario);

void warnings_free(ScenarioWarnings *warnings);
