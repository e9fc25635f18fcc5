/* Legal ships that are built to be hard on a match, for the soak and the tests. */
#pragma once

#include "shared/math/random.h"
#include "shared/ship/design.h"

typedef enum {
    AWKWARD_LOOSE,     /* small clusters that touch but do not join */
    AWKWARD_SPINNER,   /* spins up on group 1, with long arms or inside a loose cage */
    AWKWARD_ROD,       /* one to three lines through the core */
    AWKWARD_GUNS,      /* a wall of them */
    AWKWARD_THRUSTERS, /* a heap of them, facing every way */
    AWKWARD_COMB,      /* much surface, which another can mesh with */
    AWKWARD_KIND_COUNT
} AwkwardKind;

extern const char *const AWKWARD_NAMES[AWKWARD_KIND_COUNT];

/* A random one of that kind, of the standard parts and within those limits. */
void design_awkward(Design *design, Random *random, AwkwardKind kind, uint32_t max_parts,
                    uint32_t max_cost);
