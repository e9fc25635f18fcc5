/* One entry of a scenario's "bodies", read and checked. */
#pragma once

#include <jansson.h>

#include "shared/game/input.h"
#include "shared/physics/bodies.h"
#include "shared/ship/stock.h"

typedef struct {
    BodyKind kind;
    Motion motion;
    double mass;   /* kg, of a sphere */
    double radius; /* m, of a sphere */

    Blueprint *blueprint; /* of a ship; the caller releases it, even after a failure */
    bool has_inertia;
    Mat3 inertia;
    PilotInput input;
} ScenarioBody;

/* Ships of one stock design share a blueprint. The caller releases each. */
typedef struct {
    const Catalogue *catalogue; /* the scenario's, which every ship is built from */
    Blueprint *stock[STOCK_COUNT];
} StockBlueprints;

bool scenario_body_read(json_t *object, StockBlueprints *shared, ScenarioBody *body, Error *error);
