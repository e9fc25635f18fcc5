/* How a design will fly with full tanks, for the builder and the `ship` command. */
#pragma once

#include "shared/ship/airframe.h"
#include "shared/ship/articulation.h"

enum {
    REPORT_MAX_WARNINGS = 32,
    REPORT_WARNING_SIZE = 96,
    TALLY_TEXT_SIZE = 256,
};

/* Flags for the parts that a warning is about. */
enum {
    FAULT_DETACHED = 1,
    FAULT_BLOCKED = 2, /* a weapon's line of fire, or a thruster's exhaust */
};

typedef struct {
    char text[REPORT_WARNING_SIZE];
    PartSet parts; /* that it is about; empty if it is of the whole ship, or of what that lacks */
} ShipWarning;

typedef struct {
    MassProperties mass; /* of the core's cluster */
    double fuel;         /* kg */
    double burn_time_s;  /* at full forward thrust, with no boost; 0 if there is none */
    uint32_t cost;       /* of all the parts */

    uint32_t health; /* of the attached parts together */

    /* The mean plating of the parts that can be seen along the six axes, by the area seen. */
    double outer_plating;
    uint16_t core_plating;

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
    Articulation articulation;
    uint32_t warning_count;
    ShipWarning warnings[REPORT_MAX_WARNINGS];
} ShipReport;

/* As a pilot says them: "move right", "pitch up", "roll left". */
extern const char *const PUSH_NAMES[PUSH_COUNT];

/* The design must pass design_check. */
void ship_report(const Design *design, const Catalogue *catalogue, ShipReport *report);

/* One throttle per thruster, for all of one of the twelve pushes. */
void push_throttles(Airframe *airframe, int push, double *throttles);

/* Counts of each type, in words: "2 guns, 1 cannon", or "nothing". */
void tally_words(const uint16_t counts[MAX_PART_TYPES], const Catalogue *catalogue,
                 char text[TALLY_TEXT_SIZE]);

/* A type's name as it is spoken: "point defence". */
void part_words(const PartFigures *figures, char words[PART_NAME_SIZE]);
