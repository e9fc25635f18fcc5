/* Finds which boxes overlap: a spatial hash with one grid for each class of size, so that a
 * planet or a very fast body does not set the cell size for the asteroids. */
#pragma once

#include "shared/base/memory.h"
#include "shared/math/vec3.h"

typedef struct {
    Vec3 low, high;
} Box;

/* One branch, which can be predicted; a test for each side would be six coin tosses. */
static inline bool boxes_overlap(const Box *a, const Box *b)
{
    const Vec3 before = vec3_sub(b->low, a->high);
    const Vec3 behind = vec3_sub(a->low, b->high);
    return scalar_max(scalar_max(scalar_max(before.x, behind.x), scalar_max(before.y, behind.y)),
                      scalar_max(before.z, behind.z)) <= 0;
}

static inline bool box_contains(const Box *outer, const Box *inner)
{
    return outer->low.x <= inner->low.x && inner->high.x <= outer->high.x &&
           outer->low.y <= inner->low.y && inner->high.y <= outer->high.y &&
           outer->low.z <= inner->low.z && inner->high.z <= outer->high.z;
}

static inline Box box_including(Box box, Vec3 point)
{
    return (Box){
        {scalar_min(box.low.x, point.x), scalar_min(box.low.y, point.y),
         scalar_min(box.low.z, point.z)},
        {scalar_max(box.high.x, point.x), scalar_max(box.high.y, point.y),
         scalar_max(box.high.z, point.z)},
    };
}

static inline Box box_widened(Box box, double margin)
{
    const Vec3 corner = {margin, margin, margin};
    return (Box){vec3_sub(box.low, corner), vec3_add(box.high, corner)};
}

enum {
    GRID_LEVELS = 32, /* each for boxes eight times the size of the last's */
    CROWD_LIMIT = 12,
};

typedef struct {
    Box box;
    uint64_t cell;           /* the key of the cell with its low corner */
    uint32_t next, previous; /* in its bucket */
    uint32_t member;         /* its place in its level's list */
    uint8_t level;
} GridEntry;

typedef struct {
    LIST_OF(uint32_t) members;
    double largest; /* m: no member is longer */
    double cells_per_metre;
} GridLevel;

typedef struct {
    LIST_OF(GridEntry) entries; /* by id */
    LIST_OF(uint32_t) buckets;
    /* By bucket, one bit in eight for each key put in since it was empty. Most cells are empty, and
     * this small table says so without a visit to the large ones. */
    LIST_OF(uint8_t) marks;
    GridLevel levels[GRID_LEVELS];
    uint32_t levels_used; /* a bit for each that has had a member */
    uint32_t box_count;
    double units_per_metre;
} BroadPhase;

/* Returns true if `found` crowds `seeker`. A search of one level gives up after CROWD_LIMIT of
 * those, which keeps a heap of bodies at one spot from costing the square of their number. */
typedef bool PairVisit(void *context, uint32_t seeker, uint32_t found);

typedef struct {
    PairVisit *visit;
    void *context;
    int64_t *budget;     /* falls by one per cell or box looked at; searches stop at 0 */
    uint64_t *cut_short; /* rises for each search that the budget or a crowd stopped; may be NULL */
} PairVisitor;

/* With room for that many ids, from 0; it grows for more. */
void broad_phase_init(BroadPhase *grid, uint32_t id_count);
void broad_phase_free(BroadPhase *grid);

/* A build is a clear, an add for each box, then one broad_phase_pairs. Boxes from an eighth of the
 * unit up to the unit, in metres, will share a level. */
void broad_phase_clear(BroadPhase *grid, double unit);
void broad_phase_add(BroadPhase *grid, uint32_t id, Box box);

/* Visits every overlapping pair once. */
void broad_phase_pairs(BroadPhase *grid, const PairVisitor *visitor);

/* After a build: add a box, change one, and visit the others that one overlaps. */
void broad_phase_insert(BroadPhase *grid, uint32_t id, Box box);
void broad_phase_move(BroadPhase *grid, uint32_t id, Box box);
void broad_phase_neighbours(const BroadPhase *grid, uint32_t id, const PairVisitor *visitor);
