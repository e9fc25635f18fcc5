#include "shared/physics/broad_phase.h"

#include <string.h>

#define NO_ENTRY UINT32_MAX

/* Cell numbers stop here, well inside 64 bits. Cells beyond it merge, which costs only time. */
#define FARTHEST_CELL 1e18
#define SHORTEST_BOX 1e-9 /* m */

typedef struct {
    int64_t x, y, z;
} GridCell;

enum {
    BUCKETS_PER_BOX = 4,
    UNIT_LEVEL = 9,
};

void broad_phase_init(BroadPhase *grid, uint32_t id_count)
{
    *grid = (BroadPhase){0};
    LIST_RESERVE(grid->entries, id_count);
    LIST_RESERVE(grid->buckets, BUCKETS_PER_BOX * (id_count + 1));
    LIST_RESERVE(grid->marks, BUCKETS_PER_BOX * (id_count + 1));
    LIST_RESERVE(grid->levels[UNIT_LEVEL].members, id_count);
    LIST_RESERVE(grid->levels[UNIT_LEVEL - 1].members, id_count / 16);
    LIST_RESERVE(grid->levels[UNIT_LEVEL + 1].members, id_count / 16);
}

void broad_phase_free(BroadPhase *grid)
{
    for (int level = 0; level < GRID_LEVELS; level++) {
        free(grid->levels[level].members.items);
    }
    free(grid->entries.items);
    free(grid->buckets.items);
    free(grid->marks.items);
}

/* The first level in use from that one on, or GRID_LEVELS. */
static int level_from(const BroadPhase *grid, int level)
{
    return __builtin_ctzll((grid->levels_used | 1ULL << GRID_LEVELS) >> level << level);
}

#define FOR_EACH_LEVEL(level, grid)                               \
    for (int(level) = level_from(grid, 0); (level) < GRID_LEVELS; \
         (level) = level_from(grid, (level) + 1))

void broad_phase_clear(BroadPhase *grid, double unit)
{
    FOR_EACH_LEVEL (level, grid) {
        grid->levels[level].members.count = 0;
        grid->levels[level].largest = 0;
    }
    grid->levels_used = 0;
    grid->box_count = 0;
    grid->units_per_metre = 1 / scalar_max(unit, SHORTEST_BOX);
}

static uint8_t level_for(double units)
{
    if (units >= 0.125 && units < 1) {
        return UNIT_LEVEL;
    }
    int exponent;
    frexp(units, &exponent);
    return (uint8_t)scalar_clamp((exponent + 3 * UNIT_LEVEL + 2) / 3.0, 0, GRID_LEVELS - 1);
}

void broad_phase_add(BroadPhase *grid, uint32_t id, Box box)
{
    const Vec3 size = vec3_sub(box.high, box.low);
    const double length = scalar_max(scalar_max(size.x, size.y), scalar_max(size.z, SHORTEST_BOX));
    LIST_RESERVE(grid->entries, id + 1);
    GridEntry *entry = &grid->entries.items[id];
    entry->box = box;
    entry->level = level_for(length * grid->units_per_metre);
    GridLevel *level = &grid->levels[entry->level];
    entry->member = level->members.count;
    LIST_APPEND(level->members, id);
    level->largest = scalar_max(level->largest, length);
    grid->levels_used |= 1U << entry->level;
    grid->box_count++;
}

/* With cells twice the longest box, a search looks in at most two of them along each axis. */
static void size_cells(GridLevel *level)
{
    level->cells_per_metre = 1 / (2 * level->largest);
}

/* Rounding toward zero makes cell 0 twice as wide, which does no harm, and is one instruction. */
static inline int64_t cell_number(const GridLevel *level, double coordinate)
{
    return (int64_t)scalar_clamp(coordinate * level->cells_per_metre, -FARTHEST_CELL,
                                 FARTHEST_CELL);
}

static inline GridCell cell_at(const GridLevel *level, Vec3 point)
{
    return (GridCell){cell_number(level, point.x), cell_number(level, point.y),
                      cell_number(level, point.z)};
}

/* Odd multipliers with no small common multiple: cells within one search never share a key. */
static uint64_t key_of(GridCell cell, int level)
{
    return (uint64_t)cell.x * 0x9e3779b97f4a7c15U + (uint64_t)cell.y * 0xc2b2ae3d27d4eb4fU +
           (uint64_t)cell.z * 0x165667b19e3779f9U + (uint64_t)level * 0xd6e8feb86659fd93U;
}

static uint64_t bucket_number(const BroadPhase *grid, uint64_t key)
{
    return (key >> 32) * grid->buckets.count >> 32;
}

static uint32_t *bucket_of(const BroadPhase *grid, uint64_t key)
{
    return &grid->buckets.items[bucket_number(grid, key)];
}

static uint8_t mark_of(uint64_t key)
{
    return (uint8_t)(1U << (key >> 29 & 7));
}

static bool may_be_filled(const BroadPhase *grid, uint64_t key)
{
    return (grid->marks.items[bucket_number(grid, key)] & mark_of(key)) != 0;
}

static void link_entry(BroadPhase *grid, uint32_t id)
{
    GridEntry *entry = &grid->entries.items[id];
    entry->cell = key_of(cell_at(&grid->levels[entry->level], entry->box.low), entry->level);
    uint32_t *bucket = bucket_of(grid, entry->cell);
    entry->previous = NO_ENTRY;
    entry->next = *bucket;
    if (entry->next != NO_ENTRY) {
        grid->entries.items[entry->next].previous = id;
    }
    *bucket = id;
    grid->marks.items[bucket_number(grid, entry->cell)] |= mark_of(entry->cell);
}

static void remove_entry(BroadPhase *grid, uint32_t id)
{
    const GridEntry *entry = &grid->entries.items[id];
    *(entry->previous != NO_ENTRY ? &grid->entries.items[entry->previous].next
                                  : bucket_of(grid, entry->cell)) = entry->next;
    if (entry->next != NO_ENTRY) {
        grid->entries.items[entry->next].previous = entry->previous;
    }
    if (*bucket_of(grid, entry->cell) == NO_ENTRY) {
        grid->marks.items[bucket_number(grid, entry->cell)] = 0;
    }
    GridLevel *level = &grid->levels[entry->level];
    const uint32_t last = level->members.items[--level->members.count];
    level->members.items[entry->member] = last;
    grid->entries.items[last].member = entry->member;
    grid->box_count--;
}

static void empty_buckets(BroadPhase *grid)
{
    grid->buckets.count = BUCKETS_PER_BOX * (grid->box_count + 1);
    LIST_RESERVE(grid->buckets, grid->buckets.count);
    memset(grid->buckets.items, 0xff, grid->buckets.count * sizeof(uint32_t)); /* NO_ENTRY */
    LIST_RESERVE(grid->marks, grid->buckets.count);
    memset(grid->marks.items, 0, grid->buckets.count);
}

void broad_phase_insert(BroadPhase *grid, uint32_t id, Box box)
{
    if (grid->box_count == grid->buckets.count) {
        empty_buckets(grid);
        FOR_EACH_LEVEL (level, grid) {
            for (uint32_t i = 0; i < grid->levels[level].members.count; i++) {
                link_entry(grid, grid->levels[level].members.items[i]);
            }
        }
    }
    broad_phase_add(grid, id, box);
    GridLevel *level = &grid->levels[grid->entries.items[id].level];
    if (level->members.count == 1) {
        size_cells(level);
    }
    link_entry(grid, id);
}

void broad_phase_move(BroadPhase *grid, uint32_t id, Box box)
{
    remove_entry(grid, id);
    broad_phase_insert(grid, id, box);
}

typedef struct {
    const BroadPhase *grid;
    const PairVisitor *visitor;
    uint32_t seeker;
    const Box *box;
    int crowd;
    bool stopped;
} Search;

/* Ask only when there is more to look at: a refusal counts as a search cut short. */
static bool may_go_on(Search *search)
{
    if (search->crowd < CROWD_LIMIT && --*search->visitor->budget > 0) {
        return true;
    }
    if (!search->stopped && search->visitor->cut_short != NULL) {
        ++*search->visitor->cut_short;
    }
    search->stopped = true;
    return false;
}

static inline void try_entry(Search *search, uint32_t id, uint64_t key)
{
    const GridEntry *entries = search->grid->entries.items;
    if (boxes_overlap(search->box, &entries[id].box) && entries[id].cell == key &&
        id != search->seeker) {
        search->crowd += search->visitor->visit(search->visitor->context, search->seeker, id);
    }
}

static void search_cell(Search *search, uint64_t key)
{
    const GridEntry *entries = search->grid->entries.items;
    for (uint32_t id = *bucket_of(search->grid, key); id != NO_ENTRY && may_go_on(search);
         id = entries[id].next) {
        try_entry(search, id, key);
    }
}

/* The usual search, of up to two cells along each axis. Its loop has no branch to mispredict. */
static void search_block(Search *search, GridCell first, GridCell last, int level)
{
    const uint64_t first_key = key_of(first, level);
    const unsigned flat_axes =
        (unsigned)((first.x == last.x) | (first.y == last.y) << 1 | (first.z == last.z) << 2);
    uint64_t keys[8];
    unsigned count = 0;
#pragma GCC unroll 8
    for (unsigned corner = 0; corner < 8; corner++) {
        const uint64_t key =
            first_key + key_of((GridCell){corner & 1, corner >> 1 & 1, corner >> 2}, 0);
        keys[count] = key;
        count += ((corner & flat_axes) == 0) & may_be_filled(search->grid, key);
    }
    *search->visitor->budget -= 4;
    for (unsigned i = 0; i < count; i++) {
        search_cell(search, keys[i]);
    }
}

/* Looks among a level's first `linked` members: through the cells that could hold the low corner of
 * an overlapping box, or straight down the list where that is shorter. */
static void search_level(Search search, int level_index, uint32_t linked)
{
    const GridLevel *level = &search.grid->levels[level_index];
    const Box *box = search.box;
    const GridCell first = cell_at(level, box_widened(*box, level->largest * (1 + 1e-9)).low);
    const GridCell last = cell_at(level, box->high);
    const double cells = (double)(last.x - first.x + 1) * (double)(last.y - first.y + 1) *
                         (double)(last.z - first.z + 1);
    if (cells >= linked) {
        for (uint32_t i = 0; i < linked && may_go_on(&search); i++) {
            const uint32_t id = level->members.items[i];
            try_entry(&search, id, search.grid->entries.items[id].cell);
        }
        return;
    }
    if (((last.x - first.x) | (last.y - first.y) | (last.z - first.z)) <= 1) {
        search_block(&search, first, last, level_index);
        return;
    }
    for (int64_t z = first.z; z <= last.z; z++) {
        for (int64_t y = first.y; y <= last.y; y++) {
            for (int64_t x = first.x; x <= last.x; x++) {
                if (!may_go_on(&search)) {
                    return;
                }
                const uint64_t key = key_of((GridCell){x, y, z}, level_index);
                if (may_be_filled(search.grid, key)) {
                    search_cell(&search, key);
                }
            }
        }
    }
}

static Search search_by(const BroadPhase *grid, uint32_t id, const PairVisitor *visitor)
{
    return (Search){grid, visitor, id, &grid->entries.items[id].box, .crowd = 0};
}

/* About how many cells or boxes it takes for every member of one level to search another. */
static double search_cost(const GridLevel *seekers, const GridLevel *searched)
{
    const double across = seekers->largest * searched->cells_per_metre + 1.5;
    return seekers->members.count * scalar_min(across * across * across, searched->members.count);
}

static void pair_levels(const BroadPhase *grid, int one, int other, const PairVisitor *visitor)
{
    const GridLevel *levels = grid->levels;
    const bool one_seeks =
        search_cost(&levels[one], &levels[other]) < search_cost(&levels[other], &levels[one]);
    const GridLevel *seekers = &levels[one_seeks ? one : other];
    const int searched = one_seeks ? other : one;
    for (uint32_t i = 0; i < seekers->members.count; i++) {
        search_level(search_by(grid, seekers->members.items[i], visitor), searched,
                     levels[searched].members.count);
    }
}

void broad_phase_pairs(BroadPhase *grid, const PairVisitor *visitor)
{
    empty_buckets(grid);
    FOR_EACH_LEVEL (index, grid) {
        GridLevel *level = &grid->levels[index];
        size_cells(level);
        /* Each box meets those linked before it, so no pair comes up twice. */
        for (uint32_t i = 0; i < level->members.count; i++) {
            search_level(search_by(grid, level->members.items[i], visitor), index, i);
            link_entry(grid, level->members.items[i]);
        }
        FOR_EACH_LEVEL (other, grid) {
            if (other < index) {
                pair_levels(grid, index, other, visitor);
            }
        }
    }
}

void broad_phase_neighbours(const BroadPhase *grid, uint32_t id, const PairVisitor *visitor)
{
    FOR_EACH_LEVEL (level, grid) {
        search_level(search_by(grid, id, visitor), level, grid->levels[level].members.count);
    }
}
