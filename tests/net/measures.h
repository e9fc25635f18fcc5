/* The experiments behind the tables in docs/network.md. Those that take no link are on POOR_LINK.
 */
#pragma once

#include "tests/net/flood.h"
#include "tests/net/samples.h"

typedef struct {
    RigDef rig;
    double duration_s; /* of play that is measured */
} Trial;

/* Other ships within 500 m as they are drawn, against the server's at the same instant. */
typedef struct {
    Spread distance; /* m */
    Spread angle;    /* degrees */
    Spread jump;     /* m by which a frame moves one, beyond its true movement */
} Likeness;

#define STRIKE_TOLERANCE 1.0 /* m */

enum {
    WARNING_TICKS = 18 /* 0.3 s */
};

/* What hit a pilot, having been fired or deflected longer ago than the warning. */
typedef struct {
    uint32_t count;
    uint32_t drawn; /* within the tolerance of where it struck */
} Strikes;

typedef struct {
    Spread own_error;  /* m between the own ship as drawn and the server's, when nothing hit it */
    Spread correction; /* m by which a snapshot moved it then */
    Likeness piloting;
    Likeness spectating;
    Spread spectator_delay_s; /* behind the newest snapshot */
    double rewind_s;      /* the most by which a frame showed an earlier instant than the last */
    double missed_inputs; /* their share */
    double input_margin_s;
    Strikes shots;
    double kbit_down, kbit_up; /* means per pilot */
    double snapshots_per_second;
    uint32_t kills;
    uint32_t missiles; /* launched */
    uint32_t dropped;  /* guests that lost their connection at any time */
    size_t largest_datagram;
} Fight;

#define STALL_PERIOD_S 10.0

typedef struct {
    uint32_t pilots;  /* clients on autopilot; the trial's server may add bots */
    uint32_t watched; /* those of them whose every frame is judged */
    bool spectator;
    LinkConditions link;
    double stall_s;             /* for which the server stops, in each STALL_PERIOD_S */
    StockFleet fleet;           /* which the pilots fly in turn; with none, all fly the fighter */
    uint32_t protocol;          /* the pilots'; 0 for the newest */
    const PilotInput *controls; /* which they keep to, in place of the autopilot; or NULL */
} FightDef;

Fight measure_fight(const Trial *trial, FightDef def);

/* Frames from a key press until the own ship is drawn answering it. */
Spread measure_key_press(const Trial *trial, double frames_per_second);

/* Volleys fired at the lead marker of a ship that coasts across at 500 m. */
typedef struct {
    uint32_t volleys;
    uint32_t hit;       /* on the server */
    uint32_t seen;      /* a shot was drawn ending on the target as it was drawn */
    uint32_t confirmed; /* the pilot was told of the hit */
} Marksmanship;

Marksmanship measure_marksmanship(const Trial *trial);

/* Asteroids knocked toward a pilot, which arrive 0.3 to 0.6 s later. */
Strikes measure_asteroid_strikes(const Trial *trial);

enum {
    JOINERS = 8
};

/* From dialling a match under way, for the slowest of the joiners. Infinite for what did not happen
 * within the trial. */
typedef struct {
    double flying_s;     /* with every ship and asteroid within 500 m drawn where it is */
    double everything_s; /* when each asteroid and ship had been drawn */
} Joining;

Joining measure_joining(const Trial *trial);

/* A match of 16 that eight more join, one by one, while handshakes are begun and never finished. */
typedef struct {
    double playing_s; /* from dialling, for the slowest; infinite if one did not get in */
    Spread tick_s;    /* of the server's CPU */
    uint32_t dropped; /* players, old or new */
} Flooded;

Flooded measure_flood(const Trial *trial, FloodKind kind, double per_second);
