/* A firing range: two ships in open space, one with a launcher and the other ahead of it. The
 * figures that matter are the range's own, so that no retuning of the game moves a test. */
#pragma once

#include "tests/net/rig.h"

#define RANGE_LENGTH 700.0 /* m */

enum {
    RANGE_MISSILES = 3,
    RANGE_LOCK_TICKS = 40,
};

typedef struct {
    Rig *rig;
    Guest *archer; /* it has no thrusters, and its launcher is on the second trigger */
    Guest *quarry;
} Range;

RigDef range_rig_def(void);

/* A core, a tank, and one part more: on the nose, facing MINUS_Z, or on the tail, facing PLUS_Z. */
Design range_design(PartType type, Direction facing);

/* The quarry's design must outlive the range. Both pilots are flying, and the archer's nose is on
 * the quarry, but it has no lock yet. */
Range range_create(ClientDef quarry, LinkConditions link);

/* Pulls the trigger until the server has one more missile in flight. False if it never does. */
bool range_launch(const Range *range);
