/* Counts what pilots did, so that a soak can show that it reached each part of a fight. */
#pragma once

#include "shared/game/world.h"

typedef enum {
    ACTION_SECOND_TRIGGER, /* ticks for which a ship's was held */
    ACTION_BOOST,          /* likewise */
    ACTION_HOLD,           /* likewise, for any but keeping still */
    ACTION_MISSILE,
    ACTION_POINT_DEFENCE, /* its shots */
    ACTION_DISABLING,
    ACTION_EJECTION,
    ACTION_ASSIST,
    ACTION_COUNT
} PilotAction;

/* For reports: "missile". */
extern const char *const ACTION_NAMES[ACTION_COUNT];

/* After each step, with its inputs. */
void actions_count(uint64_t counts[ACTION_COUNT], const World *world, const PilotInput *pilots);
