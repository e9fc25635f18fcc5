/* The kinds of objective, as JSON gives them. */
#pragma once

#include "shared/game/objective.h"

static inline const char *objective_kind_name(ObjectiveKind kind)
{
    static const char *const NAMES[OBJECTIVE_KIND_COUNT] = {"place", "shell", "satellite", "gate"};
    return NAMES[kind];
}
