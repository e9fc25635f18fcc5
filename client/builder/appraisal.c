#include "client/builder/appraisal.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "client/builder/cell_box.h"

bool part_line(Part part, const Catalogue *catalogue, Direction *way)
{
    const PartFigures *figures = &catalogue->parts[part.type];
    const Direction forward = orientation_forward(part.orientation);
    *way = figures->shot_speed > 0 ? forward : direction_opposite(forward);
    return figures->shot_speed > 0 || (figures->thrust > 0 && catalogue->clear_exhausts);
}

/* How many cells along a part's line a cell is, or 0 if it is not on it. */
static int steps_along_line(Part part, const Catalogue *catalogue, Cell cell)
{
    Direction way = PLUS_X;
    if (!part_line(part, catalogue, &way)) {
        return 0;
    }
    const int offset[3] = {cell.x - part.at.x, cell.y - part.at.y, cell.z - part.at.z};
    const int steps = offset[way / 2] * (way % 2 == 0 ? 1 : -1);
    return abs(offset[0]) + abs(offset[1]) + abs(offset[2]) == steps ? steps : 0;
}

/* Loose parts drift away at the launch, and so block nothing. */
static uint16_t nearest_in_line(const Design *design, const Appraisal *appraisal, Part part)
{
    const ShipReport *report = &appraisal->report;
    uint16_t nearest = NO_PART;
    int least = 0;
    for (uint16_t i = 0; i < design->part_count; i++) {
        const int steps = steps_along_line(part, &appraisal->catalogue, design->parts[i].at);
        if (steps > 0 && !(report->faults[i] & FAULT_DETACHED) &&
            (nearest == NO_PART || steps < least)) {
            nearest = i;
            least = steps;
        }
    }
    return nearest;
}

/* A design's attached parts, in a linked list for each row of cells along one axis. */
typedef struct {
    uint16_t first[DESIGN_MAX_PARTS]; /* by the blueprint's name for the row */
    uint16_t next[DESIGN_MAX_PARTS];  /* by part: another in its row, or NO_PART */
} CellRows;

static void list_rows(const Blueprint *blueprint, const ShipReport *report, int axis,
                      CellRows *rows)
{
    memset(rows, 0xff, sizeof *rows); /* NO_PART */
    for (uint16_t i = 0; i < blueprint->part_count; i++) {
        if (!(report->faults[i] & FAULT_DETACHED)) {
            rows->next[i] = rows->first[blueprint->lines[i][axis]];
            rows->first[blueprint->lines[i][axis]] = i;
        }
    }
}

static void follow_line(const Blueprint *blueprint, const CellRows rows[AXIS_COUNT], uint16_t part,
                        Appraisal *appraisal)
{
    Direction way = PLUS_X;
    part_line(blueprint->parts[part], &appraisal->catalogue, &way);
    const int axis = (int)way / 2;
    const int start = cell_along(blueprint->parts[part].at, axis);
    int least = INT_MAX;
    for (uint16_t other = rows[axis].first[blueprint->lines[part][axis]]; other != NO_PART;
         other = rows[axis].next[other]) {
        const int steps =
            (cell_along(blueprint->parts[other].at, axis) - start) * (way % 2 == 0 ? 1 : -1);
        if (steps > 0) {
            appraisal->in_the_way.has[other] = true;
        }
        if (steps > 0 && steps < least) {
            least = steps;
            appraisal->blockers[part] = other;
        }
    }
}

/* A blocked part looks only at its own row: a solid lump of thrusters has a thousand of them. */
static void find_blockers(const Design *design, Appraisal *appraisal)
{
    Blueprint *blueprint = blueprint_create(design, &appraisal->catalogue);
    CellRows rows[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        list_rows(blueprint, &appraisal->report, axis, &rows[axis]);
    }
    appraisal->in_the_way = (PartSet){0};
    memset(appraisal->blockers, 0xff, sizeof appraisal->blockers); /* NO_PART */
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (appraisal->report.faults[i] & FAULT_BLOCKED) {
            follow_line(blueprint, rows, i, appraisal);
        }
    }
    blueprint_release(blueprint);
}

/* Makes room for a warning before all the others. */
static ShipWarning *warn_first(ShipReport *report)
{
    memmove(report->warnings + 1, report->warnings,
            (REPORT_MAX_WARNINGS - 1) * sizeof *report->warnings);
    report->warning_count += report->warning_count < REPORT_MAX_WARNINGS;
    report->warnings[0] = (ShipWarning){0};
    return &report->warnings[0];
}

static void warn_of_limit(ShipReport *report, const char *what, uint32_t figure, uint32_t limit)
{
    if (figure > limit) {
        snprintf(warn_first(report)->text, REPORT_WARNING_SIZE, "over the %s limit: %u of %u", what,
                 figure, limit);
    }
}

/* A match under the classic rules has only the first ten. */
static void warn_of_missing_types(ShipReport *report, const Design *design, uint32_t type_count)
{
    for (uint32_t type = type_count; type < PART_TYPE_COUNT; type++) {
        PartSet parts = {0};
        for (uint16_t i = 0; i < design->part_count; i++) {
            if (design->parts[i].type == type) {
                parts.has[i] = true;
            }
        }
        if (part_set_next(&parts, 0) != NO_PART) {
            char noun[PART_NAME_SIZE];
            part_words(&STANDARD_CATALOGUE.parts[type], noun);
            ShipWarning *warning = warn_first(report);
            snprintf(warning->text, sizeof warning->text, "this match allows no %s", noun);
            warning->parts = parts;
        }
    }
}

void appraise(const Design *design, Appraisal *appraisal)
{
    const ShipClass ship_class = class_of_cost(design_cost(design, &STANDARD_CATALOGUE));
    Rules rules = rules_standard();
    rules.max_cost = CLASS_LIMITS[ship_class < CLASS_COUNT ? ship_class : CLASS_COUNT - 1];
    appraise_under(design, &rules, appraisal);
}

/* The builder offers every type, so one that the match lacks still needs figures. */
static void complete_catalogue(Catalogue *catalogue)
{
    for (; catalogue->count < PART_TYPE_COUNT; catalogue->count++) {
        catalogue->parts[catalogue->count] = STANDARD_CATALOGUE.parts[catalogue->count];
    }
}

void appraise_under(const Design *design, const Rules *match, Appraisal *appraisal)
{
    Rules rules = *match;
    complete_catalogue(&rules.catalogue);
    appraisal->catalogue = rules.catalogue;
    ShipReport *report = &appraisal->report;
    ship_report(design, &rules.catalogue, report);
    appraisal->ratings = ship_ratings(report, &rules);
    appraisal->ship_class = class_of_cost(report->cost);
    appraisal->cost_limit = rules.max_cost;
    appraisal->part_count = design->part_count;
    appraisal->part_limit = rules.max_parts;
    warn_of_missing_types(report, design, match->catalogue.count);
    warn_of_limit(report, "part", appraisal->part_count, appraisal->part_limit);
    warn_of_limit(report, "cost", report->cost, appraisal->cost_limit);
    find_blockers(design, appraisal);
}

Obstruction appraisal_obstruction(const Appraisal *appraisal, const Design *design, Part placed)
{
    Obstruction obstruction = {nearest_in_line(design, appraisal, placed), NO_PART};
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (appraisal->report.faults[i] == 0 &&
            steps_along_line(design->parts[i], &appraisal->catalogue, placed.at) > 0) {
            obstruction.blocks = i;
        }
    }
    return obstruction;
}
