/* Stock ships for people whose own are over a new round's limits, until those fit again. */
#pragma once

#include "server/core/roster.h"
#include "server/core/round_plan.h"

typedef struct {
    uint32_t number; /* of the player; 0 for none */
    int stock;       /* lent to them */
    Design *own;     /* allocated at the seat's first loan */
} Loan;

typedef struct {
    PlayerRoster *roster;
    Loan *loans; /* per pilot's seat */
} StandIns;

void stand_ins_init(StandIns *stand_ins, PlayerRoster *roster);
void stand_ins_free(StandIns *stand_ins);

/* Before the step that opens a round with other limits. Those whose ships change are told. */
void stand_ins_change_limits(StandIns *stand_ins, const RoundPlan *plan);

/* One who comes back to their seat with a ship that no longer fits is given the seat's. */
void stand_in_for_returner(const PlayerRoster *roster, Hello *hello);
