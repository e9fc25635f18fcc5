/* A pilot that flies by what it can see, through the same inputs as a player. */
#pragma once

#include "shared/game/bot/racing_line.h"
#include "shared/game/combat.h"
#include "shared/game/input.h"
#include "shared/game/objective.h"
#include "shared/game/rules.h"
#include "shared/math/random.h"

typedef struct {
    Vec3 position; /* m, arena frame */
    Vec3 velocity; /* m/s */
    double radius; /* m */

    /* Of a ship. */
    SeatId seat;
    bool shielded;
    const Airframe *airframe;
    Quat orientation;
} Sighting;

/* Filled from a world on the server, and from snapshots by a bot that plays over the network. */
typedef struct {
    const Rules *rules;
    Airframe *airframe; /* only its allocator, a cache, is changed */
    Motion motion;      /* of its own centre of mass */
    bool landed;
    CombatStatus combat;
    const Sighting *enemies;
    uint32_t enemy_count;
    const Sighting *obstacles; /* teammates, and asteroids within bot_lookout_range */
    uint32_t obstacle_count;
    const Sighting *missiles; /* those that are guided at it */
    uint32_t missile_count;

    const Orbits *orbits;
    const GravityField *gravity;
    SeatId seat;
    Team team;
    const Round *round;
    const Objective *objectives;
    uint32_t objective_count;
} BotView;

/* m from an asteroid's centre. A large one takes longer to get round, and may hide an enemy. */
static inline double bot_lookout_range(double radius)
{
    return 220 + 6 * radius;
}

typedef enum {
    BOT_EASY,
    BOT_NORMAL,
    BOT_HARD,
    BOT_SKILL_COUNT
} BotSkill;

/* As users write them, and then NULL. */
extern const char *const BOT_SKILL_NAMES[BOT_SKILL_COUNT + 1];

/* How it means to fight its present enemy. It thinks again about once a second. */
typedef struct {
    SeatId enemy;
    uint32_t ticks_left;
    double range;      /* m to hold */
    uint16_t aim_part; /* of the enemy */

    /* The weapon that it lines up, in design axes. */
    Vec3 muzzle;
    Vec3 boresight;
    bool has_gun; /* without one it points straight at the enemy */
    uint8_t gun_type;
} BotPlan;

/* How its race is going. */
typedef struct {
    RacingLine line;
    uint32_t gate;       /* the index of the one that the line goes to first */
    uint32_t gate_ticks; /* since it last took up another */
    Vec3 chord_start;    /* m: where it did */
    double effort;       /* m/s^2 */
    bool boosting;
    uint32_t task;       /* the objective that it was last told of */
    uint32_t lost_ticks; /* since that changed */

    /* Handicaps, whatever its skill, which show what gravity is worth. */
    bool keeps_to_chords;
    bool ignores_gravity; /* in planning; it still feels it */
} Racer;

/* A sidestep from something that it was about to hit. */
typedef struct {
    Vec3 velocity; /* m/s, arena frame */
    bool boost;
    uint32_t ticks_left;
} BotDodge;

typedef struct {
    BotSkill skill;  /* may be changed at any time */
    uint32_t stride; /* ticks from one of its turns to the next */
    bool racing;     /* which takes every tick */
    Random random;
    BotPlan plan;
    bool landing;            /* on its way to the ground, or there */
    Quat aim;                /* trails the ideal aim, as a hand would */
    Vec3 tremor;             /* rad by which its aim is off */
    Vec3 enemy_velocity;     /* m/s, a stride ago */
    Vec3 enemy_acceleration; /* m/s^2, smoothed */
    Vec3 weave;
    uint32_t objective; /* that it is making for */
    BotDodge dodge;
    uint32_t pull_up_ticks;
    uint32_t weave_ticks;
    uint32_t astray_ticks;
    uint32_t stranded_ticks;
    Racer racer;
} BotPilot;

/* Of normal skill. */
BotPilot bot_create(uint64_t seed);

/* Bots may take turns to think, and each then keeps its last input until its next. This is the
 * stride for one of that many: 1 in a small match, and at most 4, which is 15 times a second. */
uint32_t bot_stride_among(uint32_t count);

/* Whether this tick is its turn at that stride. Bots differ in what they add to the tick. */
bool bot_takes_turn(BotPilot *bot, uint32_t stride, uint64_t staggered_tick);

/* Call once a tick while the bot has a ship, or at each of its turns. */
PilotInput bot_fly(BotPilot *bot, const BotView *view);
