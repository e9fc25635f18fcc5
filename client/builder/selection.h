/* The ways to choose some of a design's parts. */
#pragma once

#include "client/builder/cell_box.h"
#include "shared/ship/part_set.h"

typedef enum {
    COMBINE_REPLACE,
    COMBINE_ADD,
    COMBINE_SUBTRACT,
    COMBINE_COUNT
} Combine;

uint16_t selection_count(const PartSet *selection);
void selection_combine(PartSet *selection, Combine how, const PartSet *other);

/* Empty for NO_PART. */
PartSet selection_of_part(uint16_t part);
PartSet selection_of_all(const Design *design);

/* Each of these narrows a selection. */
PartSet selection_in_box(const PartSet *among, const Design *design, CellBox box);
PartSet selection_of_type(const PartSet *among, const Design *design, PartType type);

/* Those that can be reached from one of them by joints, without leaving the selection. */
PartSet selection_joined_to(const PartSet *among, const Design *design, uint16_t part);
