/* How a design will fly with full tanks, for the builder and the `ship` command. */
#pragma once

#include "shared/ship/airframe.h"

enum {
    REPORT_MAX_WARNINGS = 32,
    REPORT_WARNING_SIZE = 96,
    FIRE_GROUP_TEXT_SIZE = 96,
};

/* Flags for the parts that a warning is about. */
enum {
    FAULT_DETACHED = 1,
    FAULT_BLOCKED = 2, /* a weapon's line of fire, or a thruster's exhaust */
};

typedef struct {
    MassProperties mass; /* of the core's cluster */
    double fuel;         /* kg */
    double burn_time_s;  /* at full forward thrust, with no boost; 0 if there is none */
    uint32_t cost;       /* of all the parts */

    /* Per push: m/s^2 for a move, rad/s^2 for a turn. */
    double acceleration[PUSH_COUNT];
    bool clean[PUSH_COUNT];

    /* rad/s: the mean rate of a half turn that starts and ends at rest, per Direction. */
    double turn_rate[DIRECTION_COUNT];

    /* All the forward-pushing thrusters at once act as this force (N) through this point (m). */
    double thrust;
    Vec3 thrust_centre;

    /* Of the weapons that can fire: they are attached, and not blocked. */
    uint16_t fire_groups[FIRE_GROUP_COUNT][MAX_PART_TYPES]; /* how many of each type */
    uint32_t missiles;
    uint32_t point_defences;

    uint16_t plating[DESIGN_MAX_PARTS]; /* per part; 0 if it is not attached */
    uint8_t faults[DESIGN_MAX_PARTS];
    uint32_t warning_count;
    char warnings[REPORT_MAX_WARNINGS][REPORT_WARNING_SIZE];
} ShipReport;

/* As a pilot says them: "move right", "pitch up", "roll left". */
extern const char *const PUSH_NAMES[PUSH_COUNT];

/* The design must pass design_check. */
void ship_report(const Design *design, const Catalogue *catalogue, ShipReport *report);

/* What a fire group, counted from 0, holds: "2 guns, 1 cannon", or "nothing". */
void report_fire_group(const ShipReport *report, const Catalogue *catalogue, int group,
                       char text[FIRE_GROUP_TEXT_SIZE]);

/* A type's name as it is spoken: "point defence". */
void part_words(const PartFigures *figures, char words[PART_NAME_SIZE]);
