/* The targets of docs/balance.md, measured on a class's final pool. */
#pragma once

#include "tests/bench/designs/pool.h"

/* Each plays whatever more duels it needs, with the pool's settings and next seeds. */
void report_members(const Pool *pool);
void report_cycle(Pool *pool);
void report_challenger(Pool *pool, const Design *challenger);
void report_spending(const Pool *pool);

/* The target is for all the classes together. */
void report_durations(const DuelResults *results, bool judged);

/* The stock ships are those of its members that did not evolve. */
void report_stock(const Pool *pool);
void report_skills(Pool *pool);
void report_gun_wall(Pool *pool, const Design *gun_wall);
