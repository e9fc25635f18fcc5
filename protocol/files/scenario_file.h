/* Scenarios as JSON files: bodies in an arena at rest, with no match rules. docs/scenarios.md has
 * the format. */
#pragma once

#include <jansson.h>

#include "shared/game/world.h"

typedef struct {
    World *world;
    PilotInput *inputs; /* per seat, held throughout */
    BodyId *bodies;     /* in file order */
    uint32_t body_count;
} Scenario;

/* On failure there is nothing to free. */
bool scenario_file_load(const char *path, Scenario *scenario, Error *error);
bool scenario_from_json(json_t *root, Scenario *scenario, Error *error);

void scenario_step(Scenario *scenario);
void scenario_free(Scenario *scenario);
