/* What a default match makes of a design: its report, its class, and what is in the way of what. */
#pragma once

#include "shared/ship/classes.h"
#include "shared/ship/report.h"

typedef struct {
    ShipReport report;    /* its warnings begin with the limits that the design is over */
    ShipClass ship_class; /* CLASS_COUNT if it costs more than any allows */
    uint32_t cost_limit;  /* of that class, or else of the heaviest */
    uint32_t part_limit;
    double boost_time_s; /* the burn time under boost */

    /* Per part: the nearest one in its line of fire or its exhaust, or NO_PART. */
    uint16_t blockers[DESIGN_MAX_PARTS];
} Appraisal;

void appraise(const Design *design, Appraisal *appraisal);

/* Against one match's limits, in place of those of the design's class. */
void appraise_within(const Design *design, uint32_t max_parts, uint32_t max_cost,
                     Appraisal *appraisal);

/* What placing a part would do to the lines that must be kept clear. Each is a part of the design,
 * or NO_PART. */
typedef struct {
    uint16_t blocked_by; /* is in the new part's line */
    uint16_t blocks;     /* is clear now, and has the new part in its line */
} Obstruction;

Obstruction appraisal_obstruction(const Appraisal *appraisal, const Design *design, Part placed);

/* The way that a weapon fires or a thruster's exhaust goes. False for any other part. */
bool part_line(Part part, Direction *way);
