/* How a part is turned when the user has not said. */
#pragma once

#include "client/builder/drag.h"

/* For the parts that a drag puts down, from its first cell. A thruster's nozzle and point defence
 * face away from the drag's face. A slope turns its solid side to the parts round it, and a line of
 * wedges makes one slope. */
Orientation suited_turn(PartType type, const Design *design, const Drag *drag);
