/* A server from the future. Link with --wrap=protocol_of_version, and everything that is written in
 * protocol 2 has things in it that today's programs have never heard of. They read it as usual. */
#pragma once

#include "shared/game/objective.h"

enum {
    FUTURE_PART = 200, /* takes the place of every hull, and is heavier */
    FUTURE_TEAM = 5,   /* of the bots */
    FUTURE_SCORE = 77, /* of each of them, and of their team */
    FUTURE_RULES_VERSION = 99,
};

/* The one objective, which moves in a straight line. */
Objective future_objective(double tick);
