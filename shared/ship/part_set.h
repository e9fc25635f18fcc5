/* A set of a design's parts, by their places in its list. Zeroed is empty. */
#pragma once

#include "shared/ship/design.h"

typedef struct {
    bool has[DESIGN_MAX_PARTS];
} PartSet;

/* Its first part from that place on, or NO_PART. */
static inline uint16_t part_set_next(const PartSet *set, uint32_t from)
{
    while (from < DESIGN_MAX_PARTS && !set->has[from]) {
        from++;
    }
    return from < DESIGN_MAX_PARTS ? (uint16_t)from : NO_PART;
}
