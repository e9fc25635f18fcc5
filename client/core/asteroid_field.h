/* The asteroids of a whole scene, kept from one frame to the next. Working one out from its record
 * is dear, and they may be 100,000. So each is worked out when there is news of it and every few
 * ticks, and between those it falls along a parabola, which errs by about a centimetre. */
#pragma once

#include "client/core/known_arena.h"

/* Zeroed is empty. */
typedef struct {
    LIST_OF(SceneAsteroid) asteroids; /* in no order */
    LIST_OF(Vec3) pulls;              /* m/s^2, of each of those */
    double tick;

    /* By id. */
    uint32_t *places;   /* in the lists, plus 1; 0 for none */
    uint16_t *editions; /* the arena's, when it was last worked out */
} AsteroidField;

/* Always from the same arena. */
void asteroid_field_move_to(AsteroidField *field, const KnownArena *arena, double tick,
                            const GravityField *gravity);
void asteroid_field_free(AsteroidField *field);
