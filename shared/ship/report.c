#include "shared/ship/report.h"

#include <stdarg.h>
#include <stdio.h>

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

static void report_guns(const Airframe *airframe, ShipReport *report)
{
    const Gun *first_blocked = NULL;
    uint32_t blocked = 0;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (gun->blocked) {
            report->faults[gun->part] |= FAULT_BLOCKED;
            first_blocked = blocked++ == 0 ? gun : first_blocked;
        }
    }
    if (first_blocked != NULL) {
        const Cell at = airframe->blueprint->parts[first_blocked->part].at;
        warn(report, "gun is blocked at [%d, %d, %d]", at.x, at.y, at.z);
    }
    if (blocked > 1) {
        warn(report, "%u more %s blocked", blocked - 1, blocked == 2 ? "gun is" : "guns are");
    }
    if (airframe->guns.count == 0) {
        warn(report, "no guns");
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
    if (airframe.thrusters.count == 0) {
        warn(report, "no thrusters: cannot move or turn");
    } else {
        if (report->fuel == 0) {
            warn(report, "no fuel tank: the thrusters cannot fire");
        }
        report_pushes(&airframe, report);
    }
    report_forward_thrust(&airframe, report);
    report_guns(&airframe, report);
    airframe_free(&airframe);
}
