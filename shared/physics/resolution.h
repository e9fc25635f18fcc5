/* Finds motion that the fixed tick cannot follow. A match has none that matters; a
 * scenario may ask for anything, and its author must be told. */
#pragma once

#include "shared/physics/physics.h"

typedef enum {
    UNRESOLVED_ORBIT,  /* it passes too near a dense planet */
    UNRESOLVED_FLYBY,  /* it crosses a planet's field in too few ticks */
    UNRESOLVED_TUMBLE, /* it wobbles too fast */
    UNRESOLVED_THRUST, /* it spins too fast for the thrust that turns with it */
    UNRESOLVED_CREEP,  /* it is so far out that a tick's travel is lost in rounding */
    UNRESOLVED_KIND_COUNT
} UnresolvedKind;

typedef struct {
    UnresolvedKind kind;
    BodyId body;
    BodyId planet; /* that it passes, or NO_BODY */
} Unresolved;

typedef void UnresolvedVisit(void *context, Unresolved unresolved);

/* Before a step: visits what that step will get wrong. Shots are left out. */
void resolution_check(const Physics *physics, UnresolvedVisit *visit, void *context);
