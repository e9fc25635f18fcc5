/* The bits inside a ship code of version 1: a design with its name and the order of its parts.
 * Codes outlive releases, so what is here may gain part types and paints, and never changes. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/ship/design.h"

enum {
    /* A part that touches no other takes 3 * 23 for its cell, 6 for its neighbours, 10 for its
     * place in the order and 4 * 5 for its fields. The rest is for the name and the palettes. */
    SHIP_PACKING_MOST_BITS = 105 * DESIGN_MAX_PARTS + 2048
};

/* Of a well-formed design. */
void ship_pack(BitStream *writer, const Design *design);

/* The design is well formed; on failure it is as it was. */
bool ship_unpack(BitStream *reader, Design *design, Error *error);
