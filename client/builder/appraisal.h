/* What a match makes of a design: its report, its class, and what is in the way of what. */
#pragma once

#include "shared/game/ratings.h"
#include "shared/ship/classes.h"

typedef struct {
    Catalogue catalogue; /* the match's, with the standard figures for any type that it lacks */
    ShipReport report;   /* its warnings begin with the reasons that the match would refuse it */
    ShipRatings ratings;
    ShipClass ship_class; /* CLASS_COUNT if it costs more than any allows */
    uint32_t cost_limit;  /* of that class, or else of the heaviest */
    uint32_t part_count, part_limit;

    /* Per part: the nearest one in its line of fire or its exhaust, or NO_PART. */
    uint16_t blockers[DESIGN_MAX_PARTS];
    PartSet in_the_way; /* every part in such a line, however far along it */
} Appraisal;

/* Under the standard rules, in the lightest class that it fits. */
void appraise(const Design *design, Appraisal *appraisal);

/* Under one match's rules and limits. */
void appraise_under(const Design *design, const Rules *match, Appraisal *appraisal);

/* What placing a part would do to the lines that must be kept clear. Each is a part of the design,
 * or NO_PART. */
typedef struct {
    uint16_t blocked_by; /* is in the new part's line */
    uint16_t blocks;     /* is clear now, and has the new part in its line */
} Obstruction;

Obstruction appraisal_obstruction(const Appraisal *appraisal, const Design *design, Part placed);

/* The way that a weapon fires or a thruster's exhaust goes. False for any other part. */
bool part_line(Part part, const Catalogue *catalogue, Direction *way);
