/* A spatial hash for many boxes of roughly known size, as an arena's are. A box is filed in every
 * cell that it touches. The cells are several boxes wide, so that is usually one, and each keeps
 * its boxes' sides as bytes, side by side, so that a search tests sixteen at once and reads little
 * else.
 *
 * Large boxes go to coarser levels. There are no finer ones: for any sizes at all, see
 * broad_phase.h. */
#pragma once

#include "shared/physics/broad_phase.h"

enum {
    BLOCK_SLOTS = 16
};

typedef int8_t SlotBytes __attribute__((vector_size(BLOCK_SLOTS)));

/* Some of the boxes of the cells that share a bucket. */
typedef struct {
    uint32_t used;             /* a bit per slot */
    uint32_t next;             /* block of the same bucket, or 0 */
    SlotBytes low[3], high[3]; /* per axis, in 256ths of the cell from its middle, cut off at it */
    uint32_t tag[BLOCK_SLOTS]; /* the id, and in the top four bits the level */
} GridBlock;

typedef struct {
    LIST_OF(Box) boxes;        /* by id */
    LIST_OF(GridBlock) blocks; /* the first of each bucket, then the overflow */
    uint32_t bucket_count;     /* a power of two */
    uint32_t spare_block;      /* the first of a chain of them, or 0 */
    uint32_t levels_used;      /* a bit for each that has had a box */
    double steps_per_metre;    /* 256 to a cell of the finest level */
} PackedGrid;

/* With room for that many ids, from 0; it grows for more. Clear it before use. */
void packed_grid_init(PackedGrid *grid, uint32_t id_count);
void packed_grid_free(PackedGrid *grid);

/* Empties it, and sizes it for about that many boxes in cells of that many metres. */
void packed_grid_clear(PackedGrid *grid, uint32_t box_count, double cell_size);

void packed_grid_insert(PackedGrid *grid, uint32_t id, const Box *box);
void packed_grid_move(PackedGrid *grid, uint32_t id, const Box *box);

/* Visits each box that overlaps this one once, but for the seeker's own. */
void packed_grid_search(const PackedGrid *grid, uint32_t seeker, const Box *box,
                        const PairVisitor *visitor);

/* A hint that the boxes near a point will soon be wanted. */
void packed_grid_prefetch(const PackedGrid *grid, Vec3 point);
