/* Evolves the best reply to a pool's mix. */
#pragma once

#include "tests/bench/designs/pool.h"

typedef struct {
    uint32_t budget;
    uint32_t designs; /* to try */
    Random random;
    LIST_OF(Genome) ancestors; /* the last search's best, to breed the next from; or none */
} Search;

/* Its duels are without asteroids, which halves their cost. */
Member search_best_reply(Search *search, const Pool *pool);
