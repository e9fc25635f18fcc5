/* Everything that enters a world from outside. A seed, settings and these reproduce a match. */
#pragma once

#include "shared/game/round.h"
#include "shared/game/rules.h"
#include "shared/ship/design.h"

enum {
    WISH_FULL = 10000, /* a wish of 1 */
    AIM_FULL = 32767,  /* a component of 1 in an aim direction */
};

/* What the assist does when the pilot lets go. The numbers are on the wire. */
typedef enum {
    HOLD_STILL,     /* in the arena, over the ground, or beside the target */
    HOLD_ORBIT,     /* a round one, about the nearest planet */
    HOLD_LANDING,   /* goes down to that planet, steering as it must */
    HOLD_OBJECTIVE, /* keeps pace with one */
    HOLD_COUNT
} Hold;

/* Whole numbers, so that the client's prediction, the server and a replay step the same values.
 * Zeroed is hands off, with the assist off. Values out of range are clamped by the step. */
typedef struct {
    int16_t move[3]; /* along the design axes */
    int16_t turn[3]; /* right-handed about them: pitch up, yaw left, roll left */
    int16_t aim[3];  /* where the nose should point, in the arena; zero for no aim */
    uint16_t groups; /* bit g - 1 fires thruster group g at full throttle */
    uint16_t target; /* a seat + 1, whose velocity the assist matches; 0 for the arena */
    bool assist;
    bool fire;          /* the first fire group's trigger */
    bool self_destruct; /* acts once it has been held for SELF_DESTRUCT_TICKS; if disabled, at once
                         */
    bool fire_second;
    bool boost;
    bool standby; /* no new ship for now: its pilot is in the builder, say */

    /* Both count only with the assist on. */
    uint8_t hold;        /* a Hold */
    uint16_t hold_value; /* an orbit's height in m, with 0 for the present one; or an objective's
                            index */
} PilotInput;

static inline bool input_fires(const PilotInput *input, uint8_t fire_group)
{
    return fire_group == 0 ? input->fire : input->fire_second;
}

static inline Hold input_hold(const PilotInput *input)
{
    return input->assist && input->hold < HOLD_COUNT ? (Hold)input->hold : HOLD_STILL;
}

static inline BoostRules input_boost(const PilotInput *input, const Rules *rules)
{
    return input->boost ? rules->boost : (BoostRules){1, 1};
}

enum {
    SELF_DESTRUCT_TICKS = 90
};

void input_set_wishes(PilotInput *input, Vec3 move, Vec3 turn);

/* While there is an aim it steers pitch and yaw, assist or not. Roll stays with the turn wish. */
void input_set_aim(PilotInput *input, Vec3 direction);

Vec3 input_move(const PilotInput *input);
Vec3 input_turn(const PilotInput *input);

/* A unit vector, or zero. */
Vec3 input_aim(const PilotInput *input);

typedef enum {
    REQUEST_JOIN,   /* takes a free seat; the ship appears in this tick */
    REQUEST_LEAVE,  /* frees the seat and removes its ship */
    REQUEST_DESIGN, /* the ship for the seat's next life */
    REQUEST_TEAM,   /* changes sides, which costs the present ship */

    /* An operator's; these have no seat. */
    REQUEST_END_ROUND,
    REQUEST_ROUND_RULES, /* for the rounds after this one */

    REQUEST_SCORE,  /* adds to the seat what its pilot earned in another, earlier in this round */
    REQUEST_LAUNCH, /* a script's: a new ship at once, unshielded, in place of any that it has */

    REQUEST_REFIT,       /* a design, and at once a new ship of it in place of any that it has */
    REQUEST_SHIP_LIMITS, /* an operator's, in the step that opens a round */
    REQUEST_HOLD,        /* an operator's: a round that is waiting waits for this step too */

    REQUEST_TYPE_COUNT
} RequestType;

static inline bool request_has_design(RequestType type)
{
    return type == REQUEST_JOIN || type == REQUEST_DESIGN || type == REQUEST_REFIT;
}

static inline bool request_has_seat(RequestType type)
{
    return type != REQUEST_END_ROUND && type != REQUEST_ROUND_RULES &&
           type != REQUEST_SHIP_LIMITS && type != REQUEST_HOLD;
}

/* What a pilot has to their name in a round. */
typedef struct {
    uint32_t score;
    uint32_t kills;
    uint32_t deaths;
    uint32_t assists;
} ScoreCard;

/* How a new ship starts, in the arena's frame. It is upright, and does not spin. */
typedef struct {
    Vec3 position; /* m, of its centre of mass */
    Vec3 velocity; /* m/s */
    Vec3 heading;  /* of its nose; zero for -Z */
} Placement;

typedef struct {
    RequestType type;
    SeatId seat;
    const Design *design; /* to join or change; must pass design_check */
    Team team;            /* to join or change to */
    RoundRules round_rules;
    ScoreCard card;
    uint32_t absent_ticks; /* to leave: how long ago the pilot was last at the controls */
    Placement placement;   /* to launch at */
    uint32_t max_parts, max_cost;
} Request;

typedef struct {
    const PilotInput *pilots; /* one per seat */
    const Request *requests;  /* applied in order, before anything moves */
    uint32_t request_count;

    /* For a client's prediction, whose world holds its own ship alone: the velocity to match when
     * the input's target has no ship here. NULL means that there is none to match. */
    const Vec3 *absent_target_velocity;
} TickInputs;
