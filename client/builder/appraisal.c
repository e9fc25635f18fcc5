#include "client/builder/appraisal.h"

#include <stdio.h>
#include <string.h>

#include "shared/game/rules.h"

bool part_line(Part part, Direction *way)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
    const Direction forward = orientation_forward(part.orientation);
    *way = figures->shot_speed > 0 ? forward : direction_opposite(forward);
    return figures->shot_speed > 0 || (figures->thrust > 0 && STANDARD_CATALOGUE.clear_exhausts);
}

/* How many cells along a part's line a cell is, or 0 if it is not on it. */
static int steps_along_line(Part part, Cell cell)
{
    Direction way = PLUS_X;
    if (!part_line(part, &way)) {
        return 0;
    }
    const int offset[3] = {cell.x - part.at.x, cell.y - part.at.y, cell.z - part.at.z};
    const int steps = offset[way / 2] * (way % 2 == 0 ? 1 : -1);
    return abs(offset[0]) + abs(offset[1]) + abs(offset[2]) == steps ? steps : 0;
}

/* Loose parts drift away at the launch, and so block nothing. */
static uint16_t nearest_in_line(const Design *design, const ShipReport *report, Part part)
{
    uint16_t nearest = NO_PART;
    int least = 0;
    for (uint16_t i = 0; i < design->part_count; i++) {
        const int steps = steps_along_line(part, design->parts[i].at);
        if (steps > 0 && !(report->faults[i] & FAULT_DETACHED) &&
            (nearest == NO_PART || steps < least)) {
            nearest = i;
            least = steps;
        }
    }
    return nearest;
}

static void warn_first(ShipReport *report, const char *what, uint32_t figure, uint32_t limit)
{
    if (figure > limit) {
        memmove(report->warnings + 1, report->warnings,
                (REPORT_MAX_WARNINGS - 1) * sizeof *report->warnings);
        report->warning_count += report->warning_count < REPORT_MAX_WARNINGS;
        snprintf(report->warnings[0], REPORT_WARNING_SIZE, "over the %s limit: %u of %u", what,
                 figure, limit);
    }
}

void appraise(const Design *design, Appraisal *appraisal)
{
    const ShipClass ship_class = class_of_cost(design_cost(design, &STANDARD_CATALOGUE));
    appraise_within(design, rules_standard().max_parts,
                    CLASS_LIMITS[ship_class < CLASS_COUNT ? ship_class : CLASS_COUNT - 1],
                    appraisal);
}

void appraise_within(const Design *design, uint32_t max_parts, uint32_t max_cost,
                     Appraisal *appraisal)
{
    const Rules rules = rules_standard();
    ShipReport *report = &appraisal->report;
    ship_report(design, &rules.catalogue, report);
    appraisal->ship_class = class_of_cost(report->cost);
    appraisal->cost_limit = max_cost;
    appraisal->part_limit = max_parts;
    appraisal->boost_time_s = report->burn_time_s / (rules.boost.thrust * rules.boost.thirst);
    warn_first(report, "part", design->part_count, appraisal->part_limit);
    warn_first(report, "cost", report->cost, appraisal->cost_limit);
    for (uint16_t i = 0; i < design->part_count; i++) {
        appraisal->blockers[i] = report->faults[i] & FAULT_BLOCKED
                                     ? nearest_in_line(design, report, design->parts[i])
                                     : NO_PART;
    }
}

Obstruction appraisal_obstruction(const Appraisal *appraisal, const Design *design, Part placed)
{
    Obstruction obstruction = {nearest_in_line(design, &appraisal->report, placed), NO_PART};
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (appraisal->report.faults[i] == 0 && steps_along_line(design->parts[i], placed.at) > 0) {
            obstruction.blocks = i;
        }
    }
    return obstruction;
}
