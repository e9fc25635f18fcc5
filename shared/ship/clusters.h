/* Which parts of a blueprint hold together. */
#pragma once

#include "shared/ship/blueprint.h"

enum {
    /* In a match. It also limits how many of a design's loose clusters are launched. */
    MOST_FRAGMENTS_PER_SEAT = 16
};

typedef struct {
    uint16_t count;
    bool has_core;                      /* if so, the core is in cluster 0 */
    uint16_t of_part[DESIGN_MAX_PARTS]; /* NO_PART for a part that is absent */
} Clusters;

/* A part is present if its health is above 0; NULL means that all are. Clusters without the core
 * are numbered in the order of their first parts. */
void clusters_find(const Blueprint *blueprint, const uint16_t *health, Clusters *clusters);

/* The parts that can be reached from one through joints, nearest first, itself included. Returns
 * how many. */
uint16_t clusters_reach(const Blueprint *blueprint, const uint16_t *health, uint16_t start,
                        uint16_t reached[DESIGN_MAX_PARTS]);
