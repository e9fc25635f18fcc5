#include "shared/ship/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/ship/clusters.h"

const char *const PUSH_NAMES[PUSH_COUNT] = {
    "move right", "move left",  "move up",  "move down", "move backward", "move forward",
    "pitch up",   "pitch down", "yaw left", "yaw right", "roll left",     "roll right",
};

PRINTF_LIKE(2, 3) static void warn(ShipReport *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (report->warning_count < REPORT_MAX_WARNINGS) {
        vsnprintf(report->warnings[report->warning_count++], REPORT_WARNING_SIZE, format,
                  arguments);
    }
    va_end(arguments);
}

static void report_detached_parts(const Airframe *airframe, ShipReport *report)
{
    const uint32_t detached = airframe->health.count - airframe->blocks.count;
    for (uint32_t part = 0; part < airframe->health.count; part++) {
        report->faults[part] = airframe->health.items[part] == 0 ? FAULT_DETACHED : 0;
    }
    if (detached > 0) {
        warn(report, "%u %s not attached", detached, detached == 1 ? "part is" : "parts are");
    }
    Clusters clusters;
    clusters_find(airframe->blueprint, NULL, &clusters);
    if (clusters.count - 1 > MOST_FRAGMENTS_PER_SEAT) {
        warn(report, "a match launches only %d of its %d loose clusters", MOST_FRAGMENTS_PER_SEAT,
             clusters.count - 1);
    }
}

void part_words(const PartFigures *figures, char words[PART_NAME_SIZE])
{
    memcpy(words, figures->name, PART_NAME_SIZE);
    for (char *gap = strchr(words, '_'); gap != NULL; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
}

/* The blocked parts of one kind. */
typedef struct {
    uint32_t count;
    Cell first;
} Blockage;

static void add_blockage(Blockage *blockage, const Airframe *airframe, uint16_t part)
{
    if (blockage->count++ == 0) {
        blockage->first = airframe->blueprint->parts[part].at;
    }
}

static void warn_of_blockage(ShipReport *report, Blockage blockage, const char *noun)
{
    const Cell at = blockage.first;
    if (blockage.count > 0) {
        warn(report, "%s is blocked at [%d, %d, %d]", noun, at.x, at.y, at.z);
    }
    if (blockage.count > 1) {
        warn(report, "%u more %s%s blocked", blockage.count - 1, noun,
             blockage.count == 2 ? " is" : "s are");
    }
}

static void report_blocks(const Airframe *airframe, ShipReport *report)
{
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Block *block = &airframe->blocks.items[i];
        report->plating[block->part] = airframe_plating(airframe, block->part);
        if (airframe_is_blocked(airframe, block)) {
            report->faults[block->part] |= FAULT_BLOCKED;
        }
    }
}

static void report_weapons(const Airframe *airframe, ShipReport *report)
{
    const Catalogue *catalogue = airframe->catalogue;
    Blockage blocked[MAX_PART_TYPES] = {0};
    bool has_trigger = false;
    const Part *misgrouped = NULL;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        has_trigger = has_trigger || weapon_has_trigger(gun->kind);
        const Part *part = &airframe->blueprint->parts[gun->part];
        if (misgrouped == NULL &&
            part->group > (weapon_has_trigger(gun->kind) ? FIRE_GROUP_COUNT : 0)) {
            misgrouped = part;
        }
        if (gun->blocked) {
            add_blockage(&blocked[gun->type], airframe, gun->part);
        } else if (weapon_has_trigger(gun->kind)) {
            report->fire_groups[gun->fire_group][gun->type]++;
            report->missiles += catalogue->parts[gun->type].missiles;
        } else {
            report->point_defences++;
        }
    }
    for (uint32_t type = 0; type < catalogue->count; type++) {
        char noun[PART_NAME_SIZE];
        part_words(&catalogue->parts[type], noun);
        warn_of_blockage(report, blocked[type], noun);
    }
    if (misgrouped != NULL && catalogue->fire_groups) {
        warn(report, "the weapon at [%d, %d, %d] has no use for group %d", misgrouped->at.x,
             misgrouped->at.y, misgrouped->at.z, misgrouped->group);
    }
    if (!has_trigger) {
        warn(report, "no guns");
    }
}

void report_fire_group(const ShipReport *report, const Catalogue *catalogue, int group,
                       char text[FIRE_GROUP_TEXT_SIZE])
{
    snprintf(text, FIRE_GROUP_TEXT_SIZE, "nothing");
    size_t length = 0;
    for (uint32_t type = 0; type < catalogue->count; type++) {
        const int count = report->fire_groups[group][type];
        if (count > 0) {
            char noun[PART_NAME_SIZE];
            part_words(&catalogue->parts[type], noun);
            snprintf(text + length, FIRE_GROUP_TEXT_SIZE - length, "%s%d %s%s",
                     length > 0 ? ", " : "", count, noun, count > 1 ? "s" : "");
            length = strlen(text);
        }
    }
}

static void report_pushes(Airframe *airframe, ShipReport *report)
{
    for (int push = 0; push < PUSH_COUNT; push++) {
        report->acceleration[push] = airframe_agility(airframe, push);
        report->clean[push] = allocator_push(airframe_allocator(airframe), push).clean;
        if (report->acceleration[push] == 0) {
            warn(report, "cannot %s", PUSH_NAMES[push]);
        } else if (!report->clean[push]) {
            warn(report, "cannot %s without veering", PUSH_NAMES[push]);
        }
    }
    /* Speeding up at a and braking at b turns an angle A in sqrt(2 A (a + b) / (a b)) seconds. */
    for (Direction axis = 0; axis < DIRECTION_COUNT; axis++) {
        const double a = report->acceleration[PUSH_TURN + axis];
        const double b = report->acceleration[PUSH_TURN + direction_opposite(axis)];
        report->turn_rate[axis] = a > 0 && b > 0 ? sqrt(PI * a * b / (2 * (a + b))) : 0;
    }
}

/* Blocked exhausts come first, as they may be the cause of the rest. */
static void report_thrusters(Airframe *airframe, ShipReport *report)
{
    Blockage blocked = {0};
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        if ((report->faults[part] & FAULT_BLOCKED) &&
            airframe_figures(airframe, part)->thrust > 0) {
            add_blockage(&blocked, airframe, part);
        }
    }
    warn_of_blockage(report, blocked, "exhaust");
    if (airframe->thrusters.count == 0) {
        warn(report, "no %sthrusters: cannot move or turn", blocked.count > 0 ? "clear " : "");
        return;
    }
    if (report->fuel == 0) {
        warn(report, "no fuel tank: the thrusters cannot fire");
    }
    report_pushes(airframe, report);
}

static void report_forward_thrust(Airframe *airframe, ShipReport *report)
{
    double throttles[DESIGN_MAX_PARTS];
    allocator_mix(airframe_allocator(airframe), VEC3_FORWARD, VEC3_ZERO, throttles);
    const double flow = airframe_fuel_flow(airframe, throttles);
    report->burn_time_s = flow > 0 ? report->fuel / flow : 0;

    Vec3 moment = VEC3_ZERO;
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        const Thruster *thruster = &airframe->thrusters.items[i];
        const double forward = scalar_max(vec3_dot(thruster->force, VEC3_FORWARD), 0);
        report->thrust += forward;
        moment = vec3_add_scaled(moment, thruster->position, forward);
    }
    report->thrust_centre =
        report->thrust > 0 ? vec3_scale(moment, 1 / report->thrust) : report->mass.centre;
}

void ship_report(const Design *design, const Catalogue *catalogue, ShipReport *report)
{
    Blueprint *blueprint = blueprint_create(design, catalogue);
    Airframe airframe = {0};
    airframe_build(&airframe, catalogue, blueprint, NULL, 1);
    blueprint_release(blueprint);

    *report = (ShipReport){
        .mass = airframe.mass,
        .fuel = airframe_fuel(&airframe),
        .cost = design_cost(design, catalogue),
    };
    report_detached_parts(&airframe, report);
    report_blocks(&airframe, report);
    report_thrusters(&airframe, report);
    report_forward_thrust(&airframe, report);
    report_weapons(&airframe, report);
    airframe_free(&airframe);
}
