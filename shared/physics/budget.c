#include "shared/physics/budget.h"

#include <assert.h>
#include <string.h>

/* A stage's budget. Ordinary play uses under 1% of it. */
enum {
    BASE_WORK = 8000000,
    WORK_PER_BODY = 1000,
    WORK_PER_BLOCK = 4000,
};

void budget_init(Budget *budget, const Bodies *bodies)
{
    *budget = (Budget){.owner_count = bodies->first[BODY_SHOT] - bodies->first[BODY_HULL] + 1};
    budget->spent_by = memory_allocate(budget->owner_count, sizeof *budget->spent_by);
}

void budget_free(Budget *budget)
{
    free(budget->spent_by);
}

void budget_begin_tick(Budget *budget, const Bodies *bodies)
{
    int64_t work = BASE_WORK + (int64_t)WORK_PER_BODY * bodies->count;
    for (BodyId body = bodies->first[BODY_HULL]; body < bodies->first[BODY_SHOT]; body++) {
        if (bodies->alive[body]) {
            work += (int64_t)WORK_PER_BLOCK * body_hull(bodies, body)->airframe->blocks.count;
        }
    }
    budget->per_stage = budget->left = budget->granted = work;
    budget->spent_freely = 0;
    budget->cut_short = 0;
    budget->fund = OWNERS_FUND;
    memset(budget->spent_by, 0, budget->owner_count * sizeof *budget->spent_by);
}

void budget_refill(Budget *budget, int64_t work)
{
    budget->granted += work - budget->left;
    budget->left = work;
}

void budget_spend(Budget *budget, OwnerId owner, int64_t work)
{
    assert(owner < budget->owner_count && work >= 0);
    budget->left -= work;
    if (owner != NO_OWNER) {
        budget->spent_by[owner] += work;
        const int64_t borrowed = budget->spent_by[owner] - OWNER_ALLOWANCE;
        if (borrowed > 0) {
            budget->fund -= borrowed < work ? borrowed : work;
        }
    }
}

bool budget_is_overdrawn(const Budget *budget, OwnerId owner)
{
    const int64_t borrowed = budget->spent_by[owner] - OWNER_ALLOWANCE;
    return borrowed > 0 && (borrowed > OWNERS_FUND / 2 || budget->fund <= 0);
}

int64_t budget_spent(const Budget *budget)
{
    return budget->granted - budget->left + budget->spent_freely;
}
