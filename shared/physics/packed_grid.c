#include "shared/physics/packed_grid.h"

#include <assert.h>
#include <string.h>

/* Positions are counted in steps from a far corner, so that they are positive and a shift finds
 * their cell. Those past either end merge, which costs only time. */
#define ORIGIN_STEPS 0x1p50
#define MOST_STEPS 0x1p51

enum {
    STEP_BITS = 8,
    LEVEL_BITS = 3, /* each level's cells are eight times as wide as the last's */
    MOST_SPAN = 4,  /* cells along an axis that one box is filed in */
    LEAST_BUCKETS = MOST_SPAN * MOST_SPAN * MOST_SPAN,
    BOXES_PER_BUCKET = 7, /* at most, on average; some are in several cells, and few overflow */
    ID_BITS = 28,
    ALL_SLOTS = (1 << BLOCK_SLOTS) - 1,
};

/* The hot loops are written once, and compiled apart for the usual box, which is in one cell. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* A box in steps, rounded down. Rounding keeps order, so boxes that overlap still do. */
typedef struct {
    uint64_t low[3], high[3];
} Span;

typedef struct {
    uint64_t at[3];
} CellIndex;

static uint32_t buckets_for(uint32_t box_count)
{
    uint32_t count = LEAST_BUCKETS;
    while (count < box_count / BOXES_PER_BUCKET) {
        count *= 2;
    }
    return count;
}

void packed_grid_init(PackedGrid *grid, uint32_t id_count)
{
    *grid = (PackedGrid){0};
    LIST_RESERVE(grid->boxes, id_count);
    LIST_RESERVE(grid->blocks, buckets_for(id_count) + id_count / BLOCK_SLOTS);
}

void packed_grid_free(PackedGrid *grid)
{
    free(grid->boxes.items);
    free(grid->blocks.items);
}

void packed_grid_clear(PackedGrid *grid, uint32_t box_count, double cell_size)
{
    grid->blocks.count = grid->bucket_count = buckets_for(box_count);
    LIST_RESERVE(grid->blocks, grid->bucket_count);
    for (uint32_t i = 0; i < grid->bucket_count; i++) {
        grid->blocks.items[i].used = grid->blocks.items[i].next = 0;
    }
    grid->spare_block = grid->levels_used = 0;
    grid->steps_per_metre = (1 << STEP_BITS) / scalar_max(cell_size, 1e-9);
}

ALWAYS_INLINE uint64_t steps_to(const PackedGrid *grid, double coordinate)
{
    const double steps = coordinate * grid->steps_per_metre + ORIGIN_STEPS;
    return (uint64_t)(int64_t)scalar_clamp(steps, 0, MOST_STEPS);
}

ALWAYS_INLINE Span span_of(const PackedGrid *grid, const Box *box)
{
    return (Span){
        {steps_to(grid, box->low.x), steps_to(grid, box->low.y), steps_to(grid, box->low.z)},
        {steps_to(grid, box->high.x), steps_to(grid, box->high.y), steps_to(grid, box->high.z)}};
}

ALWAYS_INLINE CellIndex cell_at(const uint64_t steps[3], int level)
{
    const int shift = STEP_BITS + LEVEL_BITS * level;
    return (CellIndex){{steps[0] >> shift, steps[1] >> shift, steps[2] >> shift}};
}

ALWAYS_INLINE bool is_in_one_cell(const Span *span, int level)
{
    const uint64_t differing = (span->low[0] ^ span->high[0]) | (span->low[1] ^ span->high[1]) |
                               (span->low[2] ^ span->high[2]);
    return differing >> (STEP_BITS + LEVEL_BITS * level) == 0;
}

/* The finest at which it is no longer than MOST_SPAN - 1 cells. */
ALWAYS_INLINE int level_of(const Span *span)
{
    uint64_t longest = 0;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        const uint64_t length = span->high[axis] - span->low[axis];
        longest = span->high[axis] > span->low[axis] && length > longest ? length : longest;
    }
    int level = 0;
    while (longest >> (STEP_BITS + LEVEL_BITS * level) >= MOST_SPAN - 1) {
        level++;
    }
    return level;
}

/* The multipliers are 1, 4 and 16 modulo LEAST_BUCKETS, so no box is in one bucket twice. */
ALWAYS_INLINE GridBlock *bucket_of(const PackedGrid *grid, CellIndex cell, int level)
{
    const uint64_t key = cell.at[0] + cell.at[1] * 0x9e3779c4 + cell.at[2] * 0x85ebca50 +
                         (uint64_t)level * 0x27d4eb2f;
    return &grid->blocks.items[key & (grid->bucket_count - 1)];
}

#define FOR_EACH_CELL(cell, first, last)                                                 \
    for (CellIndex(cell) = (first); (cell).at[2] <= (last).at[2]; (cell).at[2]++)        \
        for ((cell).at[1] = (first).at[1]; (cell).at[1] <= (last).at[1]; (cell).at[1]++) \
            for ((cell).at[0] = (first).at[0]; (cell).at[0] <= (last).at[0]; (cell).at[0]++)

/* The part of a span that is in one cell, as a block keeps it. */
typedef struct {
    int8_t low[3], high[3];
} Sides;

ALWAYS_INLINE Sides sides_in(const Span *span, CellIndex cell, int level)
{
    Sides sides;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        const uint64_t low = span->low[axis] >> LEVEL_BITS * level;
        const uint64_t high = span->high[axis] >> LEVEL_BITS * level;
        sides.low[axis] =
            (int8_t)((low >> STEP_BITS == cell.at[axis] ? (int)(low & 255) : 0) - 128);
        sides.high[axis] =
            (int8_t)((high >> STEP_BITS == cell.at[axis] ? (int)(high & 255) : 255) - 128);
    }
    return sides;
}

/* Adds an empty block to the chain that ends at `last`. It may move them all. */
static GridBlock *add_block(PackedGrid *grid, GridBlock *last)
{
    uint32_t added = grid->spare_block;
    if (added != 0) {
        last->next = added;
        grid->spare_block = grid->blocks.items[added].next;
    } else {
        last->next = added = grid->blocks.count++;
        LIST_RESERVE(grid->blocks, grid->blocks.count);
    }
    GridBlock *block = &grid->blocks.items[added];
    block->used = block->next = 0;
    return block;
}

ALWAYS_INLINE void file_in(PackedGrid *grid, uint32_t id, const Span *span, CellIndex cell,
                           int level)
{
    GridBlock *block = bucket_of(grid, cell, level);
    while (block->used == ALL_SLOTS) {
        block = block->next != 0 ? &grid->blocks.items[block->next] : add_block(grid, block);
    }
    const int slot = __builtin_ctz(~block->used);
    const Sides sides = sides_in(span, cell, level);
    block->used |= 1U << slot;
    block->tag[slot] = id | (uint32_t)level << ID_BITS;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        block->low[axis][slot] = sides.low[axis];
        block->high[axis][slot] = sides.high[axis];
    }
}

void packed_grid_insert(PackedGrid *grid, uint32_t id, const Box *box)
{
    assert(id >> ID_BITS == 0);
    LIST_RESERVE(grid->boxes, id + 1);
    grid->boxes.items[id] = *box;
    const Span span = span_of(grid, box);
    if (is_in_one_cell(&span, 0)) {
        grid->levels_used |= 1;
        file_in(grid, id, &span, cell_at(span.low, 0), 0);
        return;
    }
    const int level = level_of(&span);
    const CellIndex first = cell_at(span.low, level);
    const CellIndex last = cell_at(span.high, level);
    grid->levels_used |= 1U << level;
    FOR_EACH_CELL(cell, first, last)
    {
        file_in(grid, id, &span, cell, level);
    }
}

/* A bit for each byte that a comparison has set. Each keeps a bit of its own, and a multiplication
 * adds eight of them up. */
ALWAYS_INLINE uint32_t slots_where(SlotBytes set)
{
    const SlotBytes bits = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    const SlotBytes kept = set & bits;
    uint64_t halves[2];
    memcpy(halves, &kept, sizeof halves);
    return (uint32_t)(halves[0] * 0x0101010101010101 >> 56 |
                      halves[1] * 0x0101010101010101 >> 56 << 8);
}

ALWAYS_INLINE uint32_t slots_overlapping(const GridBlock *block, const Sides *sides)
{
    const SlotBytes apart = (block->low[0] > sides->high[0]) | (block->high[0] < sides->low[0]) |
                            (block->low[1] > sides->high[1]) | (block->high[1] < sides->low[1]) |
                            (block->low[2] > sides->high[2]) | (block->high[2] < sides->low[2]);
    return ~slots_where(apart) & block->used;
}

static uint32_t id_in(const GridBlock *block, int slot)
{
    return block->tag[slot] & ((1U << ID_BITS) - 1);
}

/* A bucket may hold cells of several levels. */
static int level_in(const GridBlock *block, int slot)
{
    return (int)(block->tag[slot] >> ID_BITS);
}

/* A box overlaps itself, which finds its slot sooner than reading all of the ids. */
static void remove_from(PackedGrid *grid, GridBlock *block, uint32_t id, const Sides *sides)
{
    for (GridBlock *before = NULL;; before = block, block = &grid->blocks.items[block->next]) {
        for (uint32_t slots = slots_overlapping(block, sides); slots != 0; slots &= slots - 1) {
            if (id_in(block, __builtin_ctz(slots)) != id) {
                continue;
            }
            block->used &= ~(1U << __builtin_ctz(slots));
            if (block->used == 0 && before != NULL) {
                const uint32_t emptied = before->next;
                before->next = block->next;
                block->next = grid->spare_block;
                grid->spare_block = emptied;
            }
            return;
        }
        assert(block->next != 0);
    }
}

void packed_grid_move(PackedGrid *grid, uint32_t id, const Box *box)
{
    const Span span = span_of(grid, &grid->boxes.items[id]);
    const int level = level_of(&span);
    const CellIndex first = cell_at(span.low, level);
    const CellIndex last = cell_at(span.high, level);
    FOR_EACH_CELL(cell, first, last)
    {
        const Sides sides = sides_in(&span, cell, level);
        remove_from(grid, bucket_of(grid, cell, level), id, &sides);
    }
    packed_grid_insert(grid, id, box);
}

typedef struct {
    const PackedGrid *grid;
    const PairVisitor *visitor;
    uint32_t seeker;
    const Box *box;
    int level;
    int crowd;
} Search;

ALWAYS_INLINE bool is_wanted(const Search *search, const GridBlock *block, int slot)
{
    const uint32_t id = id_in(block, slot);
    return level_in(block, slot) == search->level && id != search->seeker &&
           boxes_overlap(search->box, &search->grid->boxes.items[id]);
}

/* Two boxes may share several cells. They meet only in the one with their overlap's low corner. */
static bool meet_in(const Search *search, uint32_t id, const GridBlock *bucket,
                    const CellIndex *cell)
{
    const PackedGrid *grid = search->grid;
    const Vec3 own = search->box->low;
    const Vec3 other = grid->boxes.items[id].low;
    const uint64_t corner[3] = {steps_to(grid, scalar_max(own.x, other.x)),
                                steps_to(grid, scalar_max(own.y, other.y)),
                                steps_to(grid, scalar_max(own.z, other.z))};
    const CellIndex home = cell_at(corner, search->level);
    return cell != NULL ? memcmp(&home, cell, sizeof home) == 0
                        : bucket_of(grid, home, search->level) == bucket;
}

/* This and the searches below return false if the budget or a crowd cut them short. */
ALWAYS_INLINE bool visit(Search *search, uint32_t id)
{
    const PairVisitor *visitor = search->visitor;
    if (search->crowd >= CROWD_LIMIT || --*visitor->budget <= 0) {
        return false;
    }
    search->crowd += visitor->visit(visitor->context, search->seeker, id);
    return true;
}

/* With no cell, it searches every cell of the bucket. */
ALWAYS_INLINE bool search_bucket(Search *search, const GridBlock *bucket, Sides sides,
                                 const CellIndex *cell, bool is_only_cell)
{
    for (const GridBlock *block = bucket; --*search->visitor->budget > 0;
         block = &search->grid->blocks.items[block->next]) {
        for (uint32_t slots = slots_overlapping(block, &sides); slots != 0; slots &= slots - 1) {
            const int slot = __builtin_ctz(slots);
            if (is_wanted(search, block, slot) &&
                (is_only_cell || meet_in(search, id_in(block, slot), bucket, cell)) &&
                !visit(search, id_in(block, slot))) {
                return false;
            }
        }
        if (block->next == 0) {
            return true;
        }
    }
    return false;
}

static bool search_every_bucket(Search *search)
{
    const Sides whole = {{INT8_MIN, INT8_MIN, INT8_MIN}, {INT8_MAX, INT8_MAX, INT8_MAX}};
    bool going = true;
    for (uint32_t i = 0; going && i < search->grid->bucket_count; i++) {
        going = search_bucket(search, &search->grid->blocks.items[i], whole, NULL, false);
    }
    return going;
}

static bool search_cells(Search *search, const Span *span)
{
    const int level = search->level;
    const CellIndex first = cell_at(span->low, level);
    const CellIndex last = cell_at(span->high, level);
    double cells = 1;
    for (int axis = 0; axis < 3; axis++) {
        cells *= (double)(int64_t)(last.at[axis] - first.at[axis] + 1);
    }
    if (cells > (double)BOXES_PER_BUCKET * search->grid->bucket_count) {
        return search_every_bucket(search);
    }
    FOR_EACH_CELL(cell, first, last)
    {
        if (!search_bucket(search, bucket_of(search->grid, cell, level),
                           sides_in(span, cell, level), &cell, false)) {
            return false;
        }
    }
    return true;
}

void packed_grid_search(const PackedGrid *grid, uint32_t seeker, const Box *box,
                        const PairVisitor *visitor)
{
    const Span span = span_of(grid, box);
    for (uint32_t levels = grid->levels_used; levels != 0; levels &= levels - 1) {
        const int level = __builtin_ctz(levels);
        const CellIndex cell = cell_at(span.low, level);
        Search search = {grid, visitor, seeker, box, level, .crowd = 0};
        const bool whole = is_in_one_cell(&span, level)
                               ? search_bucket(&search, bucket_of(grid, cell, level),
                                               sides_in(&span, cell, level), &cell, true)
                               : search_cells(&search, &span);
        if (!whole && visitor->cut_short != NULL) {
            ++*visitor->cut_short;
        }
    }
}

void packed_grid_prefetch(const PackedGrid *grid, Vec3 point)
{
    const uint64_t steps[3] = {steps_to(grid, point.x), steps_to(grid, point.y),
                               steps_to(grid, point.z)};
    memory_prefetch(bucket_of(grid, cell_at(steps, 0), 0), sizeof(GridBlock));
}
