/* What falls off a ship if one part is lost: the articulation points of its joints. */
#pragma once

#include "shared/ship/blueprint.h"
#include "shared/ship/part_set.h"

/* A part holds another on if every path of joints from the core to that other passes through it.
 * So the core holds all the rest, and the holders form a tree: the dominator tree. */
typedef struct {
    uint16_t attached_count;
    uint16_t attached[DESIGN_MAX_PARTS]; /* the core, then each part after its holder */

    /* Per part. The core and loose parts have no holder. */
    uint16_t holder[DESIGN_MAX_PARTS]; /* the nearest part that holds it on, or NO_PART */
    uint16_t held_count[DESIGN_MAX_PARTS];
} Articulation;

/* Both take time in proportion to the number of parts. */
void articulation_find(const Blueprint *blueprint, Articulation *articulation);
PartSet articulation_held_by(const Articulation *articulation, uint16_t part);
