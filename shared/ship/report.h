/* How a design will fly with full tanks, for the builder and the `ship` command. */
#pragma once

#include "shared/ship/airframe.h"

enum {
    REPORT_MAX_WARNINGS = 24,
    REPORT_WARNING_SIZE = 96,
};

/* Flags for the parts that a warning is about. */
enum {
    FAULT_DETACHED = 1,
    FAULT_BLOCKED = 2,
};

typedef struct {
    MassProperties mass; /* of the core's cluster */
    double fuel;         /* kg */
    double burn_time_s;  /* at full forward thrust; 0 if there is none */
    uint32_t cost;       /* of all the parts */

    /* Per push: m/s^2 for a move, rad/s^2 for a turn. */
    double acceleration[PUSH_COUNT];
    bool clean[PUSH_COUNT];

    /* rad/s: the mean rate of a half turn that starts and ends at rest, per Direction. */
    double turn_rate[DIRECTION_COUNT];

    /* All the forward-pushing thrusters at once act as this force (N) through this point (m). */
    double thrust;
    Vec3 thrust_centre;

    uint8_t faults[DESIGN_MAX_PARTS];
    uint32_t warning_count;
    char warnings[REPORT_MAX_WARNINGS][REPORT_WARNING_SIZE];
} ShipReport;

/* As a pilot says them: "move right", "pitch up", "roll left". */
extern const char *const PUSH_NAMES[PUSH_COUNT];

/* The design must pass design_check. */
void ship_report(const Design *design, const Catalogue *catalogue, ShipReport *report);
