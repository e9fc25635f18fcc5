/* Finds the part in a cell in constant time. */
#pragma once

#include "shared/ship/design.h"

enum {
    CELL_INDEX_BITS = 12, /* at most a quarter full */
};

typedef struct {
    const Part *parts;
    uint16_t slots[1 << CELL_INDEX_BITS]; /* a part's index + 1, or 0 */
} CellIndex;

/* Returns the part already in that part's cell, or NO_PART after adding it. */
uint16_t cell_index_add(CellIndex *index, uint16_t part);

/* NO_PART for an empty cell. */
uint16_t cell_index_find(const CellIndex *index, Cell cell);
