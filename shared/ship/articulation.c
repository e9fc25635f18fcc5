#include "shared/ship/articulation.h"

#include <string.h>

/* A part in Hopcroft and Tarjan's depth-first search. */
typedef struct {
    uint16_t rank; /* in the order of discovery, from 1; 0 until it is found */
    uint16_t low;  /* the least rank that it or a descendant is joined to */
    uint16_t parent;
    uint8_t next_face;
} Visit;

static void discover(Articulation *articulation, Visit *visits, uint16_t part, uint16_t parent)
{
    articulation->attached[articulation->attached_count++] = part;
    const uint16_t rank = articulation->attached_count;
    visits[part] = (Visit){.rank = rank, .low = rank, .parent = parent};
}

static void lower(Visit *visit, uint16_t rank)
{
    visit->low = rank < visit->low ? rank : visit->low;
}

/* The parents are the stack, since a ship may be one chain of a thousand parts. */
static void search(const Blueprint *blueprint, Articulation *articulation, Visit *visits)
{
    discover(articulation, visits, blueprint->core, NO_PART);
    for (uint16_t part = blueprint->core; part != NO_PART;) {
        Visit *visit = &visits[part];
        const Direction face = visit->next_face++;
        if (face == DIRECTION_COUNT) {
            part = visit->parent;
            if (part != NO_PART) {
                lower(&visits[part], visit->low);
            }
        } else if (faces_have(blueprint->joints[part], face)) {
            const uint16_t other = blueprint->neighbours[part][face];
            if (visits[other].rank == 0) {
                discover(articulation, visits, other, part);
                part = other;
            } else {
                lower(visit, visits[other].rank);
            }
        }
    }
}

/* A part whose descendants reach no higher than its parent hangs from that parent. Otherwise the
 * two lie on a ring of joints, and hang from the same part. */
void articulation_find(const Blueprint *blueprint, Articulation *articulation)
{
    Visit visits[DESIGN_MAX_PARTS] = {0};
    *articulation = (Articulation){0};
    memset(articulation->holder, 0xff, sizeof articulation->holder); /* NO_PART */
    search(blueprint, articulation, visits);

    for (int i = 1; i < articulation->attached_count; i++) {
        const uint16_t part = articulation->attached[i];
        const uint16_t parent = visits[part].parent;
        articulation->holder[part] =
            visits[part].low >= visits[parent].rank ? parent : articulation->holder[parent];
    }
    for (int i = articulation->attached_count - 1; i > 0; i--) {
        const uint16_t part = articulation->attached[i];
        uint16_t *count = &articulation->held_count[articulation->holder[part]];
        *count = (uint16_t)(*count + 1 + articulation->held_count[part]);
    }
}

PartSet articulation_held_by(const Articulation *articulation, uint16_t part)
{
    PartSet held = {0};
    for (int i = 1; i < articulation->attached_count; i++) {
        const uint16_t holder = articulation->holder[articulation->attached[i]];
        if (holder == part || held.has[holder]) {
            held.has[articulation->attached[i]] = true;
        }
    }
    return held;
}
