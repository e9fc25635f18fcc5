/* A scene for a match to play out: ships that start where they are put, do as they are told and
 * come back, as the targets of a test flight do. A plain value. */
#pragma once

#include "protocol/messages/terms.h"
#include "shared/game/bot.h"

enum {
    SCRIPT_MAX_SHIPS = 8
};

/* But for a bot, each holds its fire. Each flies by its own thrusters, and so can be crippled. */
typedef enum {
    BEHAVIOUR_STILL,    /* holds its place and its heading */
    BEHAVIOUR_PATROL,   /* swings to and fro through its place, passing it at its velocity */
    BEHAVIOUR_COASTING, /* leaves its thrusters off */
    BEHAVIOUR_BOT,
} Behaviour;

typedef struct {
    char name[NAME_SIZE];
    Design design; /* must pass design_check; the match's limits do not apply */
    Team team;
    Placement start;
    Behaviour behaviour;
    BotSkill skill; /* of a bot */
    bool rookie;    /* a bot that also flies slowly and fires in short bursts, for a first fight */

    /* It comes back when it is lost. Unless it is a bot, it also starts afresh once it is left
     * alone while damaged, short of fuel, or farther than `range` from its place. */
    bool returns;
    double range; /* m; 0 for no limit */

    double scuttles_below; /* of its health: it then blows up, and the kill is its attacker's */
} ScriptedShip;

typedef struct {
    ScriptedShip ships[SCRIPT_MAX_SHIPS];
    uint32_t ship_count;

    /* The pilot in the first seat starts each life there, and the ships start afresh with them. */
    bool places_pilot;
    Placement pilot_start;
} Script;

/* What people have done to one scripted ship, over all its lives. */
typedef struct {
    uint32_t hits;
    uint32_t damage; /* health taken, after plating */
    uint32_t kills;
    double kill_s; /* from the first hit to the kill, in the last life that they ended */
} ScriptedShipScore;

typedef struct {
    ScriptedShipScore ships[SCRIPT_MAX_SHIPS];
    uint32_t shots; /* that people have fired, point defence apart */
    uint32_t hits;  /* of those, on any of the ships */
} ScriptScore;
