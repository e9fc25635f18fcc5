/* Lends mass to light bodies that bear heavy ones, for the length of a solve.
 *
 * A pass of the solver carries a load through a body of mass m from one of mass M at the rate m/M,
 * so a rock on a pebble would take millions of passes. With the pebble's mass raised to some M'
 * near M it takes a few. The extra mass is then made to count for nothing by solving in rounds:
 * round k + 1 minimises the true change of energy plus (M' - m) |v - v_k|^2 / 2, where v_k is the
 * last round's velocity. That term vanishes as the rounds settle, which leaves the true answer: it
 * is the proximal point method. With J the impulses so far and v_0 the velocity before them,
 *
 *     M' v = m v_0 + (M' - m) v_k + J,
 *
 * so a round begins by adding (1 - m / M') of the last round's change. Spin goes the same way. */
#pragma once

#include "shared/physics/pair.h"

typedef struct {
    uint32_t contact_count;
    BodyId heaviest; /* of the moving bodies that it is in touch with, at any remove */
    double share;    /* m / M' */

    /* As the round began. */
    Vec3 velocity;
    Vec3 spin;
    Vec3 angular_momentum;
} LoadedBody;

/* Zeroed is empty. */
typedef struct {
    Bodies *bodies;
    LoadedBody *loads;      /* by body */
    LIST_OF(BodyId) movers; /* those that the contacts move */
} Ballast;

/* Makes room ahead. Without this it is made when first needed. */
void ballast_reserve(Ballast *ballast, const Bodies *bodies, uint32_t contact_count);

/* Begin, note each contact, then load. False if no body needs any, and then that is all. */
void ballast_begin(Ballast *ballast, Bodies *bodies);
void ballast_note_contact(Ballast *ballast, Pair pair);
bool ballast_load(Ballast *ballast);

/* For a body that a contact moves: its mass over its mass with ballast. */
double ballast_share(const Ballast *ballast, BodyId body);

/* Before each round. */
void ballast_carry_on(Ballast *ballast);

/* After the last round. Momentum and angular momentum are kept, however far the rounds got. */
void ballast_unload(Ballast *ballast);

void ballast_free(Ballast *ballast);
