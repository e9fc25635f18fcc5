/* Bounds the work of a tick's collisions, in all and for each owner.
 *
 * Work is counted and never timed, so a tick that runs out has the same result on every machine. A
 * unit is one test of two boxes, or anything else that takes about 10 ns. */
#pragma once

#include "shared/physics/bodies.h"

enum {
    /* An owner can always spend this much in a tick: a stock ship's crash takes a tenth of it. */
    OWNER_ALLOWANCE = 20000,

    /* Past that it may borrow from a fund that all owners share, up to half of the fund. */
    OWNERS_FUND = 80000,
};

typedef struct {
    int64_t per_stage;    /* for the first search, for the impacts, and for the last solve */
    int64_t left;         /* of this stage */
    int64_t granted;      /* in this tick, less what stages left over */
    int64_t spent_freely; /* on work that has a bound of its own */
    uint64_t cut_short;   /* searches and contacts that were given up in this tick */

    int64_t fund;
    int64_t *spent_by; /* by OwnerId */
    uint32_t owner_count;
} Budget;

void budget_init(Budget *budget, const Bodies *bodies);
void budget_free(Budget *budget);

/* Starts the first stage, and every owner's allowance. */
void budget_begin_tick(Budget *budget, const Bodies *bodies);

/* Starts another stage with that much. */
void budget_refill(Budget *budget, int64_t work);

void budget_spend(Budget *budget, OwnerId owner, int64_t work);

/* Never true of NO_OWNER. Once true, it stays so until the next tick. */
bool budget_is_overdrawn(const Budget *budget, OwnerId owner);

/* In this tick so far. */
int64_t budget_spent(const Budget *budget);
