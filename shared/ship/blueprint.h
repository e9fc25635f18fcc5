/* A design made ready to build from, shared by a ship and its fragments. Never changed. */
#pragma once

#include "shared/ship/design.h"

typedef struct {
    uint32_t references;
    uint64_t fingerprint; /* equal for equal part lists, whatever the name */
    uint16_t part_count;
    uint16_t core;
    Part *parts;
    uint16_t (*neighbours)[DIRECTION_COUNT]; /* the part across each face, or NO_PART */
    uint8_t *joints;                         /* a bit for each face that is joined to that part */
    uint16_t (
        *lines)[3]; /* per axis: the first part in the same row of cells, which names the row */
} Blueprint;

/* The design must pass design_check. The caller holds the one reference. */
Blueprint *blueprint_create(const Design *design, const Catalogue *catalogue);
Blueprint *blueprint_retain(Blueprint *blueprint);

/* Accepts NULL. */
void blueprint_release(Blueprint *blueprint);

/* The design again, without its name. */
void blueprint_to_design(const Blueprint *blueprint, Design *design);
