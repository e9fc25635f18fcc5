/* Each asteroid has a corridor: a box that holds it for the next half second or so. Only asteroids
 * whose corridors overlap can meet, and a corridor is found anew only when its asteroid leaves it.
 * So a tick searches the grid for a few in a hundred, and no tick has a rebuild to pay for.
 *
 * This is a cache. It says what may be near, and callers must test for themselves what is. */
#pragma once

#include "shared/physics/packed_grid.h"
#include "shared/physics/path.h"

/* Two asteroids whose corridors overlap, or one whose corridor reaches the boundary. */
typedef struct {
    BodyId body[2];    /* the second is NO_BODY for the boundary */
    uint32_t found_at; /* the count of renewals; the pair lapses with either corridor */
} Neighbours;

/* An asteroid that is leaving its corridor, and its next. */
typedef struct {
    BodyId body;
    Box corridor;
} Renewal;

typedef struct {
    PackedGrid grid; /* by body */
    LIST_OF(Neighbours) neighbours;

    double boundary_radius; /* m; 0 for none */
    double length;          /* m ahead that a corridor reaches */
    bool built;
    bool current; /* no asteroid has moved since they were updated; clear it when one does */
    uint32_t renewals;
    uint32_t *renewed_at; /* by body */
    LIST_OF(Renewal) strays;
    int64_t budget;      /* the searching left for this tick */
    uint32_t rest_ticks; /* until corridors are tried again */
} Corridors;

void corridors_init(Corridors *corridors, const Bodies *bodies, double boundary_radius);
void corridors_free(Corridors *corridors);

/* Forgets them all, for a new field. */
void corridors_reset(Corridors *corridors, double boundary_radius);

/* Before a tick's flight: makes every corridor hold its asteroid's chord, and `neighbours` whole.
 *
 * This and the search return false where the asteroids are packed too tightly for corridors to
 * save any work, as they never are in a match. Then any of them may be near anything. */
bool corridors_update(Corridors *corridors, const Bodies *bodies);

/* Visits the asteroids whose corridors overlap the box, with the seeker as given. */
bool corridors_search(Corridors *corridors, uint32_t seeker, const Box *box, PairVisit *visit,
                      void *context);
