#include "shared/physics/broad_phase.h"

#include <string.h>

#define NO_ENTRY UINT32_MAX

/* Cell numbers stop here, well inside 64 bits. Cells beyond it merge, which costs only time. */
#define FARTHEST_CELL 1e18

typedef struct {
    int64_t x, y, z;
} GridCell;

void broad_phase_init(BroadPhase *grid, uint32_t id_count)
{
    *grid = (BroadPhase){.bucket_count = 1};
    while (grid->bucket_count < 4 * id_count) {
        grid->bucket_count *= 2;
    }
    grid->entries = memory_allocate(id_count, sizeof *grid->entries);
    grid->buckets = memory_allocate(grid->bucket_count, sizeof *grid->buckets);
}

void broad_phase_free(BroadPhase *grid)
{
    for (int level = 0; level < GRID_LEVELS; level++) {
        free(grid->levels[level].members.items);
    }
    free(grid->entries);
    free(grid->buckets);
}

void broad_phase_clear(BroadPhase *grid)
{
    memset(grid->buckets, 0xff, grid->bucket_count * sizeof *grid->buckets); /* NO_ENTRY */
    for (int level = 0; level < GRID_LEVELS; level++) {
        grid->levels[level].members.count = 0;
        grid->levels[level].largest = 0;
    }
}

/* One level takes everything from 4 to 32 m, which in a match is all but the planets. */
static uint8_t level_for(double length)
{
    int exponent;
    frexp(length, &exponent);
    return (uint8_t)scalar_clamp((exponent + 24) / 3.0, 0, GRID_LEVELS - 1);
}

void broad_phase_add(BroadPhase *grid, uint32_t id, Box box)
{
    const Vec3 size = vec3_sub(box.high, box.low);
    const double length = scalar_max(scalar_max(size.x, size.y), scalar_max(size.z, 1e-9));
    GridEntry *entry = &grid->entries[id];
    entry->box = box;
    entry->level = level_for(length);
    GridLevel *level = &grid->levels[entry->level];
    entry->member = level->members.count;
    LIST_APPEND(level->members, id);
    level->largest = scalar_max(level->largest, length);
}

/* With cells twice the longest box, a search looks in at most two of them along each axis. */
static void size_cells(GridLevel *level)
{
    level->cells_per_metre = 1 / (2 * level->largest);
}

static int64_t cell_number(const GridLevel *level, double coordinate)
{
    const double cells =
        scalar_clamp(coordinate * level->cells_per_metre, -FARTHEST_CELL, FARTHEST_CELL);
    const int64_t truncated = (int64_t)cells;
    return truncated - ((double)truncated > cells);
}

static GridCell cell_at(const GridLevel *level, Vec3 point)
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

static uint32_t *bucket_of(const BroadPhase *grid, uint64_t key)
{
    return &grid->buckets[(key >> 32) * grid->bucket_count >> 32];
}

static void link_entry(BroadPhase *grid, uint32_t id)
{
    GridEntry *entry = &grid->entries[id];
    entry->cell = key_of(cell_at(&grid->levels[entry->level], entry->box.low), entry->level);
    uint32_t *bucket = bucket_of(grid, entry->cell);
    entry->previous = NO_ENTRY;
    entry->next = *bucket;
    if (entry->next != NO_ENTRY) {
        grid->entries[entry->next].previous = id;
    }
    *bucket = id;
}

static void remove_entry(BroadPhase *grid, uint32_t id)
{
    const GridEntry *entry = &grid->entries[id];
    *(entry->previous != NO_ENTRY ? &grid->entries[entry->previous].next
                                  : bucket_of(grid, entry->cell)) = entry->next;
    if (entry->next != NO_ENTRY) {
        grid->entries[entry->next].previous = entry->previous;
    }
    GridLevel *level = &grid->levels[entry->level];
    const uint32_t last = level->members.items[--level->members.count];
    level->members.items[entry->member] = last;
    grid->entries[last].member = entry->member;
}

void broad_phase_move(BroadPhase *grid, uint32_t id, Box box)
{
    remove_entry(grid, id);
    broad_phase_add(grid, id, box);
    GridLevel *level = &grid->levels[grid->entries[id].level];
    if (level->members.count == 1) {
        size_cells(level);
    }
    link_entry(grid, id);
}

typedef struct {
    const BroadPhase *grid;
    const PairVisitor *visitor;
    uint32_t seeker;
    int crowd;
} Search;

static bool may_go_on(const Search *search)
{
    return search->crowd < CROWD_LIMIT && --*search->visitor->budget > 0;
}

static void try_entry(Search *search, uint32_t id)
{
    const GridEntry *entries = search->grid->entries;
    if (id != search->seeker && boxes_overlap(&entries[search->seeker].box, &entries[id].box)) {
        search->crowd += search->visitor->visit(search->visitor->context, search->seeker, id);
    }
}

static void search_cell(Search *search, uint64_t key)
{
    const GridEntry *entries = search->grid->entries;
    for (uint32_t id = *bucket_of(search->grid, key); id != NO_ENTRY && may_go_on(search);
         id = entries[id].next) {
        if (entries[id].cell == key) {
            try_entry(search, id);
        }
    }
}

/* Looks among a level's first `linked` members: through the cells that could hold the low corner of
 * an overlapping box, or straight down the list where that is shorter. */
static void search_level(const BroadPhase *grid, uint32_t seeker, int level_index, uint32_t linked,
                         const PairVisitor *visitor)
{
    const GridLevel *level = &grid->levels[level_index];
    const Box *box = &grid->entries[seeker].box;
    const GridCell first = cell_at(level, box_widened(*box, level->largest * (1 + 1e-9)).low);
    const GridCell last = cell_at(level, box->high);
    const double cells = (double)(last.x - first.x + 1) * (double)(last.y - first.y + 1) *
                         (double)(last.z - first.z + 1);
    Search search = {grid, visitor, seeker, 0};
    if (cells >= linked) {
        for (uint32_t i = 0; i < linked && may_go_on(&search); i++) {
            try_entry(&search, level->members.items[i]);
        }
        return;
    }
    for (int64_t z = first.z; z <= last.z; z++) {
        for (int64_t y = first.y; y <= last.y; y++) {
            for (int64_t x = first.x; x <= last.x; x++) {
                if (!may_go_on(&search)) {
                    return;
                }
                search_cell(&search, key_of((GridCell){x, y, z}, level_index));
            }
        }
    }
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
        search_level(grid, seekers->members.items[i], searched, levels[searched].members.count,
                     visitor);
    }
}

void broad_phase_pairs(BroadPhase *grid, const PairVisitor *visitor)
{
    for (int index = 0; index < GRID_LEVELS; index++) {
        GridLevel *level = &grid->levels[index];
        if (level->members.count == 0) {
            continue;
        }
        size_cells(level);
        /* Each box meets those linked before it, so no pair comes up twice. */
        for (uint32_t i = 0; i < level->members.count; i++) {
            search_level(grid, level->members.items[i], index, i, visitor);
            link_entry(grid, level->members.items[i]);
        }
        for (int smaller = 0; smaller < index; smaller++) {
            if (grid->levels[smaller].members.count > 0) {
                pair_levels(grid, index, smaller, visitor);
            }
        }
    }
}

void broad_phase_neighbours(const BroadPhase *grid, uint32_t id, const PairVisitor *visitor)
{
    for (int level = 0; level < GRID_LEVELS; level++) {
        if (grid->levels[level].members.count > 0) {
            search_level(grid, id, level, grid->levels[level].members.count, visitor);
        }
    }
}
