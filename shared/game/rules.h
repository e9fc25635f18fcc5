/* The settings that a world plays by. They are data: sent to clients and saved with the world. */
#pragma once

#include "shared/game/modes/table.h"
#include "shared/physics/physics.h"

/* Raised whenever the same state and inputs would give other bits. */
enum {
    RULES_VERSION = 3
};

typedef struct {
    Mode mode;
    uint32_t warm_up_ticks;    /* with 0 the fight begins at once, even for one pilot */
    uint32_t time_limit_ticks; /* 0 for none */
    uint32_t score_limit;      /* of one pilot, or of one team; 0 for none */
    uint32_t results_ticks;
} RoundRules;

/* Both are 1 where there is no boost. */
typedef struct {
    double thrust; /* what it multiplies thrust and the assist's top speed by */
    double thirst; /* what it multiplies the fuel for each newton by */
} BoostRules;

/* Its launcher's figures give its first speed, its life and its warhead. */
typedef struct {
    double dry_mass;      /* kg */
    double fuel;          /* kg */
    double thrust;        /* N, in any direction */
    double exhaust_speed; /* m/s */
    double closing_speed; /* m/s that it tries to close on its target at */

    double lock_range; /* m */
    double lock_cone; /* rad from the nose to begin a lock; one that is begun holds to twice that */
    uint32_t lock_ticks;
} MissileRules;

/* What the planets are like, and what is round them. */
typedef struct {
    double star_strength;   /* G M, m^3/s^2; the planets' masses are shares of it */
    double scale;           /* of the planets' distances from the star */
    double surface_gravity; /* m/s^2 */
    double pair_separation; /* m; with 0, each pair's goes with its distance from the star */
    bool belts;             /* without them every asteroid is a stray */

    /* Higher than this over every planet, the star boils a ship's fuel away. */
    double shelter_height; /* m */
    double boil_off;       /* of the tanks, each second; 0 for none */
} ArenaRules;

typedef struct {
    Catalogue catalogue;
    PhysicsRules physics;
    ArenaRules arena;
    bool damage; /* without it nothing is destroyed */
    bool match;  /* spawning, rounds, refuelling, and replacing asteroids */

    double assist_speed;     /* m/s at a full move wish */
    double assist_turn_rate; /* rad/s at a full turn wish */
    BoostRules boost;
    MissileRules missile;

    uint32_t mending_pause_ticks; /* after a hit, before the ground mends a ship again */
    uint32_t disabled_ticks;      /* until a disabled ship is lost; with 0, none is ever disabled */
    double kill_assist_share;     /* of the damage done to a ship; with 0 there are no assists */

    uint32_t max_parts;
    uint32_t max_cost;
    uint32_t respawn_ticks;
    uint32_t shield_ticks; /* how long a new ship cannot be hurt, unless it fires */
    uint32_t fragment_life_ticks;
    RoundRules round;
} Rules;

typedef enum {
    RULE_SET_STANDARD,
    RULE_SET_CLASSIC, /* the game of version 0.1, which never changes */
    RULE_SET_COUNT
} RuleSet;

/* As users write them, and then NULL. */
extern const char *const RULE_SET_NAMES[RULE_SET_COUNT + 1];

/* Those of a default match. The boundary is set when the arena is chosen. */
Rules rules_standard(void);
Rules rules_classic(void);

/* Any ship that can be built of the set's parts is welcome. */
Rules rules_without_limits(RuleSet set);

/* Changes to another set, and keeps what a host chooses apart from it: the limits on ships, and
 * the round. */
void rules_adopt(Rules *rules, RuleSet set);
