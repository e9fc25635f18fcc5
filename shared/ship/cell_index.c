#include "shared/ship/cell_index.h"

#include <stddef.h>

#include "shared/math/random.h"

/* The cell's slot, or the empty one where it would go. */
static size_t probe(const CellIndex *index, Cell cell)
{
    size_t slot = (size_t)(random_scramble(cell_key(cell)) >> (64 - CELL_INDEX_BITS));
    while (index->slots[slot] != 0 && !cell_equal(index->parts[index->slots[slot] - 1].at, cell)) {
        slot = (slot + 1) % (1U << CELL_INDEX_BITS);
    }
    return slot;
}

uint16_t cell_index_add(CellIndex *index, uint16_t part)
{
    uint16_t *slot = &index->slots[probe(index, index->parts[part].at)];
    if (*slot != 0) {
        return (uint16_t)(*slot - 1);
    }
    *slot = (uint16_t)(part + 1);
    return NO_PART;
}

uint16_t cell_index_find(const CellIndex *index, Cell cell)
{
    const uint16_t entry = index->slots[probe(index, cell)];
    return entry != 0 ? (uint16_t)(entry - 1) : NO_PART;
}
