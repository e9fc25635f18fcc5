#include "shared/ship/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/ship/clusters.h"

const char *const PUSH_NAMES[PUSH_COUNT] = {
    "move right", "move left",  "move up",  "move down", "move backward", "move forward",
    "pitch up",   "pitch down", "yaw left", "yaw right", "roll left",     "roll right",
};

/* The parts may be NULL, for none. */
PRINTF_LIKE(3, 4)
static void warn(ShipReport *report, const PartSet *parts, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (report->warning_count < REPORT_MAX_WARNINGS) {
        ShipWarning *warning = &report->warnings[report->warning_count++];
        vsnprintf(warning->text, sizeof warning->text, format, arguments);
        warning->parts = parts != NULL ? *parts : (PartSet){0};
    }
    va_end(arguments);
}

static void report_detached_parts(const Airframe *airframe, ShipReport *report)
{
    PartSet loose = {0};
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        if (airframe->health.items[part] == 0) {
            report->faults[part] = FAULT_DETACHED;
            loose.has[part] = true;
        }
    }
    const uint32_t count = airframe->health.count - airframe->blocks.count;
    if (count > 0) {
        warn(report, &loose, "%u %s not attached", count, count == 1 ? "part is" : "parts are");
    }
    Clusters clusters;
    clusters_find(airframe->blueprint, NULL, &clusters);
    if (clusters.count - 1 > MOST_FRAGMENTS_PER_SEAT) {
        warn(report, &loose, "a match launches only %d of its %d loose clusters",
             MOST_FRAGMENTS_PER_SEAT, clusters.count - 1);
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
    PartSet first, rest;
} Blockage;

static void add_blockage(Blockage *blockage, uint16_t part)
{
    (blockage->count++ == 0 ? &blockage->first : &blockage->rest)->has[part] = true;
}

static void warn_of_blockage(const Airframe *airframe, ShipReport *report, const Blockage *blockage,
                             const char *noun)
{
    if (blockage->count > 0) {
        const Cell at = airframe->blueprint->parts[part_set_next(&blockage->first, 0)].at;
        warn(report, &blockage->first, "%s is blocked at [%d, %d, %d]", noun, at.x, at.y, at.z);
    }
    if (blockage->count > 1) {
        warn(report, &blockage->rest, "%u more %s%s blocked", blockage->count - 1, noun,
             blockage->count == 2 ? " is" : "s are");
    }
}

static void report_blocks(const Airframe *airframe, ShipReport *report)
{
    uint32_t outer_faces = 0;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Block *block = &airframe->blocks.items[i];
        report->health += airframe->health.items[block->part];
        report->plating[block->part] = airframe_plating(airframe, block->part);
        if (airframe_is_blocked(airframe, block)) {
            report->faults[block->part] |= FAULT_BLOCKED;
        }
        for (Direction face = 0; face < DIRECTION_COUNT; face++) {
            if (faces_have(block->clear_lines, face)) {
                outer_faces++;
                report->outer_plating += report->plating[block->part];
            }
        }
    }
    report->outer_plating /= outer_faces;
    report->core_plating = report->plating[airframe->blueprint->core];
}

static void warn_of_blocked_weapons(const Airframe *airframe, ShipReport *report)
{
    for (uint32_t type = 0; type < airframe->catalogue->count; type++) {
        Blockage blocked = {0};
        for (uint32_t i = 0; i < airframe->guns.count; i++) {
            if (airframe->guns.items[i].type == type && airframe->guns.items[i].blocked) {
                add_blockage(&blocked, airframe->guns.items[i].part);
            }
        }
        char noun[PART_NAME_SIZE];
        part_words(&airframe->catalogue->parts[type], noun);
        warn_of_blockage(airframe, report, &blocked, noun);
    }
}

static void warn_of_misgrouped_weapon(const Airframe *airframe, ShipReport *report)
{
    for (uint32_t i = 0; i < airframe->guns.count && airframe->catalogue->fire_groups; i++) {
        const Gun *gun = &airframe->guns.items[i];
        const Part part = airframe->blueprint->parts[gun->part];
        if (part.group > (weapon_has_trigger(gun->kind) ? FIRE_GROUP_COUNT : 0)) {
            PartSet weapon = {0};
            weapon.has[gun->part] = true;
            warn(report, &weapon, "the weapon at [%d, %d, %d] has no use for group %d", part.at.x,
                 part.at.y, part.at.z, part.group);
            return;
        }
    }
}

static void report_weapons(const Airframe *airframe, ShipReport *report)
{
    bool has_trigger = false;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        has_trigger = has_trigger || weapon_has_trigger(gun->kind);
        if (!gun->blocked && weapon_has_trigger(gun->kind)) {
            report->fire_groups[gun->fire_group][gun->type]++;
            report->missiles += airframe->catalogue->parts[gun->type].missiles;
        } else if (!gun->blocked) {
            report->point_defences++;
        }
    }
    warn_of_blocked_weapons(airframe, report);
    warn_of_misgrouped_weapon(airframe, report);
    if (!has_trigger) {
        warn(report, NULL, "no guns");
    }
}

void tally_words(const uint16_t counts[MAX_PART_TYPES], const Catalogue *catalogue,
                 char text[TALLY_TEXT_SIZE])
{
    snprintf(text, TALLY_TEXT_SIZE, "nothing");
    size_t length = 0;
    for (uint32_t type = 0; type < catalogue->count; type++) {
        if (counts[type] > 0) {
            char noun[PART_NAME_SIZE];
            part_words(&catalogue->parts[type], noun);
            snprintf(text + length, TALLY_TEXT_SIZE - length, "%s%d %s%s", length > 0 ? ", " : "",
                     counts[type], noun, counts[type] > 1 ? "s" : "");
            length = strlen(text);
        }
    }
}

void push_throttles(Airframe *airframe, int push, double *throttles)
{
    const Vec3 wish = direction_vector((Direction)(push % DIRECTION_COUNT));
    allocator_mix(airframe_allocator(airframe), push < PUSH_TURN ? wish : VEC3_ZERO,
                  push < PUSH_TURN ? VEC3_ZERO : wish, throttles);
}

static PartSet thrusters_of_push(Airframe *airframe, int push)
{
    double throttles[DESIGN_MAX_PARTS];
    push_throttles(airframe, push, throttles);
    PartSet firing = {0};
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        if (throttles[i] > 0) {
            firing.has[airframe->thrusters.items[i].part] = true;
        }
    }
    return firing;
}

static void report_pushes(Airframe *airframe, ShipReport *report)
{
    for (int push = 0; push < PUSH_COUNT; push++) {
        report->acceleration[push] = airframe_agility(airframe, push);
        report->clean[push] = allocator_push(airframe_allocator(airframe), push).clean;
        if (report->acceleration[push] == 0) {
            warn(report, NULL, "cannot %s", PUSH_NAMES[push]);
        } else if (!report->clean[push]) {
            const PartSet thrusters = thrusters_of_push(airframe, push);
            warn(report, &thrusters, "cannot %s without veering", PUSH_NAMES[push]);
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
            add_blockage(&blocked, part);
        }
    }
    warn_of_blockage(airframe, report, &blocked, "exhaust");
    if (airframe->thrusters.count == 0) {
        warn(report, NULL, "no %sthrusters: cannot move or turn",
             blocked.count > 0 ? "clear " : "");
        return;
    }
    if (report->fuel == 0) {
        warn(report, NULL, "no fuel tank: the thrusters cannot fire");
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
    articulation_find(airframe.blueprint, &report->articulation);
    report_blocks(&airframe, report);
    report_thrusters(&airframe, report);
    report_forward_thrust(&airframe, report);
    report_weapons(&airframe, report);
    airframe_free(&airframe);
}
